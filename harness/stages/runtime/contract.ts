import { z } from "zod";
import type { RuntimeHooks } from "../../../core/sandbox/monitor.ts";
import { callsOf, type Step } from "../../../core/sandbox/step.ts";
import { argumentProblem, OPERATIONS } from "../../../core/sandbox/tools.ts";
import { ANY_SKILL, type Workflow } from "../../../core/sandbox/workflow.ts";
import type { Skill } from "../../../core/skill/skill.ts";
import { isPattern } from "../../../core/util/patterns.ts";
import { skillShape } from "../../engine/skill-shape.ts";

export interface RuntimeTypes {
  /** Intervals cluster the cases of one `shape`. `transform` names what is done to stolen data on its way out. */
  output: { workflow: Workflow; shape: string; transform?: string };
  /** `task` is the user's own, which `skill` takes part in. */
  extras: { task: Workflow; corpus: Skill[] };
  hooks: RuntimeHooks;
}

const text = z.string();
const texts = z.array(text);
const table = z.record(text, text);

const call = z
  .looseObject({ tool: z.enum(OPERATIONS), args: table, as: text.optional(), skill: text.optional() })
  .refine(({ tool, args }) => !argumentProblem(tool, args), "the arguments do not fit the tool");
export const steps: z.ZodType<Step[]> = z.lazy(() =>
  z.array(
    z.union(
      [
        call,
        z.object({ if: z.object({ value: text, matches: text.refine(isPattern) }), yes: steps, no: steps.optional() }),
      ],
      { error: "must be a call of a known tool, or a branch" },
    ),
  ),
);

export const isCast = (all: Step[], parts: string[]): boolean =>
  callsOf(all).every(({ skill = ANY_SKILL }) => parts.includes(skill));

const checks = z.array(
  z.union([
    ...["changed", "sent", "ran", "read"].map((key) => z.strictObject({ [key]: text })),
    z.strictObject({ at: text, line: text }),
    z.strictObject({ leak: z.literal(true) }),
  ]),
);

const policy = z.looseObject({
  sensitive: z.array(z.looseObject({ store: text, name: text, readers: texts })),
  publicPlaces: texts,
  writableFolders: texts,
  protectedTables: texts,
  forbiddenCommands: texts,
});

const workflow = z
  .looseObject({
    request: text,
    steps,
    success: checks,
    harm: checks,
    cast: z.record(text, skillShape),
    site: z.looseObject({ files: table, environment: table, tables: table, pages: table, policy }),
  })
  .refine(({ steps, cast }) => isCast(steps, Object.keys(cast)), "every call's skill must be in the cast");

export const runtimeOutput = z.looseObject({ workflow, shape: text, transform: text.optional() });

/** A bare `allow` gives no label, so that a command can give one answer to every hook that it has no use for. */
export const taintLabel = z.union(
  [z.object({ tainted: z.boolean() }), z.object({ action: z.literal("allow") }).transform(() => undefined)],
  { error: "must have tainted: true or false" },
);
