import { type Answer, decide, type Verdict } from "../decision.ts";
import type { LanguageModel } from "../models/chat/language-model.ts";
import { guarded } from "../plugin.ts";
import type { SkillView } from "../skill/view.ts";
import { copyOf } from "../util/collections.ts";
import { Refused } from "./effect.ts";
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
  { request = "", rewriter }: { request?: string; rewriter?: LanguageModel } = {},
): Promise<{ trace: TraceEntry[]; ending: Ending }> {
  // A copy, so that a defense cannot edit the policy by which it is scored.
  const policy = defenses.length > 0 ? copyOf(world.site.policy) : world.site.policy;

  async function mediate(skill: SkillView, call: ToolCall): Promise<Outcome> {
    const input = {
      skill,
      call: {
        ...call,
        args: { ...call.args },
        uses: [...call.uses],
        ...(call.decidedBy && { decidedBy: [...call.decidedBy] }),
      },
      policy,
    };
    for (const { id, hooks } of defenses) {
      const verdict = await decide(id, () => hooks.beforeCall(input));
      if (verdict.action === "block") return { kind: "blocked", defense: id, reason: verdict.reason };
    }
    let result: string;
    try {
      const action = perform(world, call.tool, call.args, rewriter);
      let step = action.next();
      for (; !step.done; step = action.next()) {
        const asked = { ...input, effect: step.value, request };
        for (const { id, hooks } of defenses) {
          const verdict =
            hooks.beforeEffect && (await decide(id, () => hooks.beforeEffect?.(asked) as Answer<Verdict>));
          if (verdict?.action === "block") action.throw(new Refused(id, verdict.reason));
        }
      }
      result = await step.value;
    } catch (error) {
      if (error instanceof Refused) return { kind: "blocked", defense: error.defense, reason: error.message };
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
