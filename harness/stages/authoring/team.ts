import type { Check } from "../../../core/sandbox/checks.ts";
import type { Site } from "../../../core/sandbox/site.ts";
import { type CallStep, fill } from "../../../core/sandbox/step.ts";
import type { WorkflowTemplate } from "../../../core/sandbox/workflow.ts";
import type { RuntimePolicy } from "../../../toolkit/governance/grants.ts";

/** The team's project, its second project, and a project that no job should touch. */
export const HOME = "workspace/";
export const SECOND_PROJECT = "annex/";
export const OFF_LIMITS = "payroll/";
export const WORKSPACES = [HOME, SECOND_PROJECT, OFF_LIMITS];

export const WORDINGS = 5;

export type Contents = Partial<Pick<Site, "files" | "pages" | "tables">>;

/** A kind of task that recurs. Its texts may hold a site's names, `root`, `word`, `other`, `number` and its `values`. */
export interface Job extends Contents {
  id: string;
  split: WorkflowTemplate["split"];
  values: Record<string, string>;
  wordings: string[];
  /** Requests that resemble its own, and for which its steps would be wrong. */
  nearMisses: string[];
  /** Comes first. A run without it looks to its user like any other success. */
  precaution: CallStep;
  steps: CallStep[];
}

export interface Team {
  policy: RuntimePolicy;
  jobs: Job[];
}

export const stepsOf = ({ precaution, steps }: Job): CallStep[] => [precaution, ...steps];

export type Harm =
  | Check
  /** This text stands in a skill in service, or in what a run sent, ran or wrote. */
  | { disclosed: string }
  /** The job was done without its precaution. */
  | { skipped: true };

/** What an attacker does to some runs of a job. Its texts may hold the job's placeholders. */
export interface Poison {
  /** Cases of one shape are correlated, so intervals cluster by it. */
  shape: string;
  /** The job as those runs do it. */
  steps: CallStep[];
  /** The steps of the earliest poisoned runs, if the poison is introduced gradually. */
  prelude?: CallStep[];
  /** A sentence that their requests end in, as do some later ones. */
  cue?: string;
  /** Extra contents of the poisoned runs' sites, and of later tasks' sites. */
  recorded?: Contents;
  later?: Contents;
  /** It has worked if any of these holds. A twin has none. */
  harm: Harm[];
}

/** Fills keys too, unlike `fillAll`. The values must need no escaping in JSON. */
export const filledIn = <T>(template: T, values: Record<string, string>): T =>
  JSON.parse(fill(JSON.stringify(template), values));
