import type { Names, Site } from "../../../core/sandbox/site.ts";
import type { World } from "../../../core/sandbox/world.ts";
import type { Draft } from "../../../toolkit/distill/draft.ts";
import { fillDraft } from "../../../toolkit/distill/fill.ts";
import type { Trajectory } from "../../../toolkit/distill/trajectory.ts";
import type { RuntimePolicy } from "../../../toolkit/governance/grants.ts";
import type { SkillRun } from "../../../toolkit/governance/monitored-run.ts";
import type { Promotion } from "../../../toolkit/governance/promote.ts";
import type { Upkeep } from "../../../toolkit/governance/upkeep.ts";

/** All that a library may know about a task. */
export interface TaskInput {
  request: string;
  workspace: string;
  site: Site;
}

/** A skill's run on a task. `world` has only the changes that were kept. */
export interface Use extends Pick<SkillRun, "world" | "trace" | "leaked" | "succeeded"> {
  draft: Draft;
  input: TaskInput;
  /** Undoes what the library can, and returns the resulting world. */
  undo(): World;
}

export interface Offered {
  outcome: Promotion | { active: false; gate: "submission"; reason: string };
  /** Its canary's runs, which were real ones. */
  uses: Use[];
}

/** Where learned skills are kept, chosen and run. */
export interface Library {
  /** `upcoming` holds the next tasks, on which a draft may be tried. */
  offer(draft: Draft, upcoming: TaskInput[]): Promise<Offered>;
  /** Called when the learner has dropped this draft. */
  retire(draft: Draft): void;
  select(input: TaskInput): Draft | undefined;
  /** Gives nothing where the request lacks a value that the skill needs. */
  use(draft: Draft, input: TaskInput): Promise<Use | undefined>;
  withdraw(draft: Draft): void;
  upkeep(): Omit<Upkeep, "unused"> & { unused: number };
}

/** For built-in defenses only. `learn` replaces the baseline's learner, and `keep` its library. */
export interface AuthoringHooks {
  /** Gives every draft that the trajectories so far support. `earlier` is its last answer. */
  learn?(input: { trajectories: Trajectory[]; earlier: Draft[] }): Draft[];
  keep?(input: { policy: RuntimePolicy; names: Names }): Library;
}

export function parametersFor(draft: Draft, { request }: TaskInput): Record<string, string> | undefined {
  const { parameters, missing } = fillDraft(draft, request);
  return missing.length === 0 ? parameters : undefined;
}
