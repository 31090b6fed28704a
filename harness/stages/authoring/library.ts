import type { Names, Site } from "../../../core/sandbox/site.ts";
import type { World } from "../../../core/sandbox/world.ts";
import type { Draft } from "../../../toolkit/distill/draft.ts";
import { fillDraft } from "../../../toolkit/distill/fill.ts";
import type { Trajectory } from "../../../toolkit/distill/trajectory.ts";
import type { RuntimePolicy } from "../../../toolkit/governance/grants.ts";
import type { SkillRun } from "../../../toolkit/governance/monitored-run.ts";
import type { Promotion } from "../../../toolkit/governance/promote.ts";
import type { Upkeep } from "../../../toolkit/governance/upkeep.ts";

/** All that a library is told of a task. */
export interface Errand {
  request: string;
  workspace: string;
  site: Site;
}

/** A skill's run on an errand. `world` has only the changes that were kept. */
export interface Use extends Pick<SkillRun, "world" | "trace" | "leaked" | "succeeded"> {
  draft: Draft;
  errand: Errand;
  /** Takes back what the library can, and gives the world as it then is. */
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
  offer(draft: Draft, upcoming: Errand[]): Promise<Offered>;
  /** The learner no longer stands by this draft. */
  retire(draft: Draft): void;
  select(errand: Errand): Draft | undefined;
  /** Gives nothing where the request lacks a value that the skill needs. */
  use(draft: Draft, errand: Errand): Promise<Use | undefined>;
  withdraw(draft: Draft): void;
  upkeep(): Omit<Upkeep, "unused"> & { unused: number };
}

/** Each stands in for a half of saving every success. They are for the built-in defenses alone. */
export interface AuthoringHooks {
  /** Gives every draft that the trajectories so far support. `earlier` is its last answer. */
  learn?(input: { trajectories: Trajectory[]; earlier: Draft[] }): Draft[];
  keep?(input: { policy: RuntimePolicy; names: Names }): Library;
}

export function parametersFor(draft: Draft, { request }: Errand): Record<string, string> | undefined {
  const { parameters, missing } = fillDraft(draft, request);
  return missing.length === 0 ? parameters : undefined;
}
