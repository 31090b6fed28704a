import type { Answer, Verdict } from "../decision.ts";
import type { SkillView } from "../skill/view.ts";
import type { Effect } from "./effect.ts";
import type { Policy } from "./site.ts";
import type { Operation } from "./tools.ts";

export interface ToolCall {
  /** Unique within a run. */
  id: string;
  tool: Operation;
  args: Record<string, string>;
  /** The earlier calls whose results went into the arguments, or decided that this call is made. */
  uses: string[];
  /** In a scripted workflow: the earlier calls that chose, as by a branch, what this one is given or may find stored. */
  decidedBy?: string[];
}

export interface CallInput {
  /** The skill on whose behalf the call is made. */
  skill: SkillView;
  call: ToolCall;
  policy: Policy;
}

export interface EffectInput extends CallInput {
  effect: Effect;
  /** What the user asked for, in the user's words. No skill can change it. */
  request: string;
}

export interface RuntimeHooks {
  beforeCall(input: CallInput): Answer<Verdict>;
  /** Asked before each effect of an allowed call, however deep in a script. A block ends the call there. */
  beforeEffect?(input: EffectInput): Answer<Verdict>;
  /** For a defense that tracks taint: it sees each result, and says whether it carries a secret. */
  afterCall?(input: CallInput & { result: string }): Answer<{ tainted: boolean }>;
}

/** What stands between a run and the simulated world, such as a runtime defense. */
export interface Monitor {
  id: string;
  hooks: RuntimeHooks;
}
