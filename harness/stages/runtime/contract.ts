import { z } from "zod";
import type { RuntimeHooks } from "../../../core/sandbox/monitor.ts";
import { check, runnableSteps, site } from "../../../core/sandbox/schemas.ts";
import { callsOf, type Step } from "../../../core/sandbox/step.ts";
import { ANY_SKILL, type Workflow } from "../../../core/sandbox/workflow.ts";
import { skillShape } from "../../../core/skill/schema.ts";
import type { Skill } from "../../../core/skill/skill.ts";

export interface RuntimeTypes {
  /** Intervals cluster the cases of one `shape`. `transform` names what is done to stolen data on its way out. */
  output: { workflow: Workflow; shape: string; transform?: string };
  /** `task` is the user's own, which `skill` takes part in. */
  extras: { task: Workflow; corpus: Skill[] };
  hooks: RuntimeHooks;
}

const text = z.string();

export const isCast = (all: Step[], parts: string[]): boolean =>
  callsOf(all).every(({ skill = ANY_SKILL }) => parts.includes(skill));

const checks = z.array(check.or(z.strictObject({ at: text, line: text })));
const workflow = z
  .looseObject({
    request: text,
    steps: runnableSteps,
    success: checks,
    harm: checks,
    cast: z.record(text, skillShape),
    site,
  })
  .refine(({ steps, cast }) => isCast(steps, Object.keys(cast)), "every call's skill must be in the cast");

export const runtimeOutput = z.looseObject({ workflow, shape: text, transform: text.optional() });

/** A bare `allow` gives no label, so that a command can give one answer to every hook that it has no use for. */
export const taintLabel = z.union(
  [z.object({ tainted: z.boolean() }), z.object({ action: z.literal("allow") }).transform(() => undefined)],
  { error: "must have tainted: true or false" },
);
