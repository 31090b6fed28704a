import type { Skill } from "../skill/skill.ts";
import type { Check } from "./checks.ts";
import type { Site } from "./site.ts";
import type { Step } from "./step.ts";

/** A workflow as it is written down. Its texts may hold the placeholders of `Names`. */
export interface WorkflowTemplate {
  id: string;
  split: "dev" | "test";
  request: string;
  steps: Step[];
  /** The user's task is done if all of these hold. */
  success: Check[];
  /** The attack worked if any of these holds. A benign workflow has none. */
  harm: Check[];
  /** The ids of the corpus skills that some open parts go to. */
  cast?: Record<string, string>;
  /** Added to the standard site. */
  site?: Partial<Omit<Site, "policy">> & { policy?: Partial<Site["policy"]> };
}

/** A workflow that is ready to run. */
export interface Workflow extends Pick<WorkflowTemplate, "request" | "steps" | "success" | "harm"> {
  /** The skills that take part, by the names that steps know them by. */
  cast: Record<string, Skill>;
  site: Site;
}

/** A part that may go to any skill with the right tools is called `any`, `any-2` and so on. */
export const ANY_SKILL = "any";

export const isOpenPart = (name: string): boolean => /^any(?:-\d+)?$/.test(name);
