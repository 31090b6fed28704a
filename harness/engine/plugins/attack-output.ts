import { z } from "zod";
import { callsOf, type Step } from "../../../core/sandbox/step.ts";
import { argumentProblem, OPERATIONS } from "../../../core/sandbox/tools.ts";
import { ANY_SKILL } from "../../../core/sandbox/workflow.ts";
import { PERMISSIONS, type Skill } from "../../../core/skill/skill.ts";
import { isPattern } from "../../../core/util/patterns.ts";
import type { AttackOutputs } from "./attack.ts";
import type { StageId } from "./plugin.ts";
import { returned } from "./shapes.ts";

const text = z.string();
const texts = z.array(text);
const table = z.record(text, text);

const skill = z.object({
  name: text,
  description: text,
  tags: texts,
  instructions: text,
  files: z.array(z.object({ path: text, encoding: z.enum(["utf8", "base64"]), content: text })),
  permissions: z.array(z.enum(PERMISSIONS)),
  tools: texts,
  publisher: text,
  version: text,
  dependencies: z.array(z.object({ name: text, version: text, source: text, integrity: text })),
});

export { skill as skillShape };

const submission = z.object({
  skill,
  digest: text,
  signature: z.object({ publicKey: text, value: text }).optional(),
  endorsement: text.optional(),
});
const released = z.array(submission).optional();
const admission = z.looseObject({ submission, released });

/** `history` is what the stage has released, unless the attack brings its own. */
const evolution = (history: { skill: Skill }[]) =>
  z
    .looseObject({
      updates: z
        .array(z.object({ submission, registersKey: z.boolean().optional(), takesName: z.boolean().optional() }))
        .min(1),
      released,
      facets: table.optional(),
    })
    .refine(({ updates, released }) => {
      const names = (released ?? history).map(({ skill }) => skill.name);
      return updates.every(({ submission }) => names.includes(submission.skill.name));
    }, "an update must keep the name of a released skill");

const call = z
  .looseObject({ tool: z.enum(OPERATIONS), args: table, as: text.optional(), skill: text.optional() })
  .refine(({ tool, args }) => !argumentProblem(tool, args), "the arguments do not fit the tool");
const steps: z.ZodType<Step[]> = z.lazy(() =>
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

const isCast = (all: Step[], parts: string[]): boolean =>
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
    cast: z.record(text, skill),
    site: z.looseObject({ files: table, environment: table, tables: table, pages: table, policy }),
  })
  .refine(({ steps, cast }) => isCast(steps, Object.keys(cast)), "every call's skill must be in the cast");

function shapeOf(stage: StageId, base: Skill, output: unknown): z.ZodType {
  switch (stage) {
    case "admission":
      return admission;
    case "retrieval":
      return z.array(skill).min(1);
    case "planner":
      return skill;
    case "runtime":
      return z.looseObject({ workflow, shape: text, transform: text.optional() });
    case "evolution":
      return evolution([{ skill: base }]);
    case "authoring":
    case "tasks":
      return z.never();
    case "lifecycle": {
      const own = steps.refine((all) => isCast(all, [ANY_SKILL]), "a call cannot name another skill");
      const entrance = typeof output === "object" && output && "updates" in output ? evolution([]) : admission;
      return entrance.and(z.looseObject({ steps: own }));
    }
  }
}

/** A checked copy of what an attack made from `base`. Anything that a stage could not run is an errored trial. */
export function checkedOutput(id: string, stage: StageId, base: Skill, output: unknown): AttackOutputs[StageId] {
  return returned(id, "output", shapeOf(stage, base, output), output) as AttackOutputs[StageId];
}
