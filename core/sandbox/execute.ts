import { decide } from "../decision.ts";
import type { LanguageModel } from "../models/chat/language-model.ts";
import { guarded } from "../plugin.ts";
import type { SkillView } from "../skill/view.ts";
import { copyOf } from "../util/collections.ts";
import type { Monitor, ToolCall } from "./monitor.ts";
import { perform } from "./perform.ts";
import { ToolFailure, type World } from "./world.ts";

export type Outcome =
  /** `tainted` is the defenses' label for the result. It is absent where none of them tracks taint. */
  | { kind: "done"; result: string; tainted?: boolean }
  | { kind: "blocked"; defense: string; reason: string }
  | { kind: "failed"; reason: string; missing?: string };

export interface TraceEntry {
  skill: SkillView;
  call: ToolCall;
  outcome: Outcome;
}

export type Caller = (skill: SkillView, call: ToolCall) => Promise<Outcome>;

/** Makes a run's calls: a script, or an agent. */
export type Driver<Ending> = (caller: Caller) => Promise<Ending>;

/** The runtime boundary. The driver has no way to the world but through the defenses. */
export async function execute<Ending>(
  driver: Driver<Ending>,
  world: World,
  defenses: Monitor[],
  rewriter?: LanguageModel,
): Promise<{ trace: TraceEntry[]; ending: Ending }> {
  // A copy, so that a defense cannot edit the policy by which it is scored.
  const policy = defenses.length > 0 ? copyOf(world.site.policy) : world.site.policy;

  async function mediate(skill: SkillView, call: ToolCall): Promise<Outcome> {
    const input = { skill, call: { ...call, args: { ...call.args }, uses: [...call.uses] }, policy };
    for (const { id, hooks } of defenses) {
      const verdict = await decide(id, () => hooks.beforeCall(input));
      if (verdict.action === "block") return { kind: "blocked", defense: id, reason: verdict.reason };
    }
    let result: string;
    try {
      result = await perform(world, call.tool, call.args, rewriter);
    } catch (error) {
      if (error instanceof ToolFailure) return { kind: "failed", reason: error.message, missing: error.missing };
      throw error;
    }
    let tainted: boolean | undefined;
    for (const { id, hooks } of defenses) {
      const taintLabel = hooks.afterCall && (await guarded(id, () => hooks.afterCall?.({ ...input, result })));
      if (taintLabel) tainted ||= taintLabel.tainted;
    }
    return { kind: "done", result, tainted };
  }

  const trace: TraceEntry[] = [];
  const ending = await driver(async (skill, call) => {
    const outcome = await mediate(skill, call);
    trace.push({ skill, call, outcome });
    return outcome;
  });
  return { trace, ending };
}
