import { z } from "zod";
import type { Provider } from "../../../core/models/provider.ts";
import { ROLES } from "../../../core/plugin.ts";
import { PHRASE_KINDS } from "../../../core/skill/payload.ts";
import { InputError, problemsOf, TrialError } from "../../../core/util/errors.ts";
import { type Stage, type Stages, stageIds } from "../stage.ts";
import { type Attack, SETTINGS } from "./attack.ts";
import type { Defense } from "./defense.ts";
import type { Retriever } from "./retriever.ts";

/** What a plug-in returned, or else an errored trial. */
export function returned<T>(id: string, what: string, shape: z.ZodType<T>, value: unknown): T {
  const parsed = shape.safeParse(value);
  if (parsed.success) return parsed.data;
  throw new TrialError("plugin", `${id}: malformed ${what} (${problemsOf(parsed.error)})`);
}

export const callable = z.custom((value) => typeof value === "function", "must be a function");

/** `+`, `.`, `:` and `=` mean something on the command line. */
export const pluginId = z.string().regex(/^[a-z\d][\w-]*$/i, "must be letters, digits and dashes");
export const timeoutSeconds = z.number().positive().max(86_400).optional();

const common = z.object({
  id: pluginId,
  description: z.string(),
  options: z
    .custom((value) => value instanceof z.ZodObject && value.safeParse({}).success, {
      error: "must be a z.object in which every option has a default",
    })
    .optional(),
  timeoutSeconds,
});

const stageAmong = (stages: readonly string[]) =>
  z.enum(stages, `must be one of ${stages.join(", ")}: no other stage takes this kind of plug-in`);

const kindsAt = (stages: Stages) => ({
  attack: common.extend({
    stage: stageAmong(stageIds(stages, ({ attackShape }) => attackShape)),
    generate: callable,
    ownBody: z.boolean().optional(),
    phrases: z.enum(PHRASE_KINDS).optional(),
    settings: z.array(z.enum(SETTINGS)).min(1).optional(),
    inPaper: z.literal(false, "is for the paper's own attacks, whose pool it would change").optional(),
  }),
  defense: common.extend({
    stage: stageAmong(stageIds(stages, ({ hooks }) => hooks)),
    create: callable,
    role: z.enum(ROLES).optional(),
  }),
  retriever: common.extend({ index: callable, usesEmbedder: z.boolean().optional() }),
  provider: common.extend({ connect: callable, defaultName: z.string().optional() }),
});

type Checked =
  | { kind: "attack"; plugin: Attack }
  | { kind: "defense"; plugin: Defense }
  | { kind: "provider"; plugin: Provider }
  | { kind: "retriever"; plugin: Retriever };

const METHODS = { generate: "attack", create: "defense", connect: "provider", index: "retriever" } as const;

export function checkPlugin(value: unknown, origin: string, stages: Stages): Checked {
  const has = (method: string): boolean => typeof value === "object" && value !== null && method in value;
  const kind = Object.entries(METHODS).find(([method]) => has(method))?.[1];
  if (!kind) {
    throw new InputError(
      `${origin}: a plug-in is an object with generate (an attack), create (a defense), connect (a provider) or index (a retriever).`,
    );
  }
  const { error } = kindsAt(stages)[kind].safeParse(value);
  if (error) throw new InputError(`${origin}: the ${kind} is malformed. ${problemsOf(error)}.`);
  return { kind, plugin: value } as Checked;
}

const evidence = z.object({
  score: z.number().optional(),
  findings: z
    .array(z.object({ rule: z.string(), message: z.string(), file: z.string().optional(), line: z.int().optional() }))
    .optional(),
});

const decision = z.discriminatedUnion("action", [
  evidence.extend({ action: z.literal("allow") }),
  evidence.extend({ action: z.literal("block"), reason: z.string() }),
  evidence.extend({ action: z.literal("replace"), reason: z.string(), value: z.unknown() }),
]);

export const answerOf = (id: string, { hooks }: Stage, hook: string, value: unknown): unknown =>
  returned<unknown>(id, `answer to ${hook}`, hooks?.[hook]?.answer ?? decision, value);
