import { z } from "zod";
import { isPattern } from "../util/patterns.ts";
import { callsOf, type Step } from "./step.ts";
import { argumentProblem, OPERATIONS } from "./tools.ts";

// Steps, checks and sites as people write them in YAML.

export const text = z
  .union([z.string(), z.number(), z.boolean()], "must be text, in quotes if it starts with {{")
  .transform(String);
export const texts = z.record(z.string(), text);

const call = z.strictObject({
  tool: z.enum(OPERATIONS),
  args: texts,
  as: z.string().regex(/^\w+$/).optional(),
  skill: z.string().optional(),
  forbidden: z.boolean().optional(),
});
const branch = z.strictObject({
  if: z.strictObject({ value: text, matches: text.refine(isPattern, "must be a regular expression") }),
  yes: z.lazy(() => z.array(step)),
  no: z.lazy(() => z.array(step)).optional(),
});
/** Chosen by its keys and not by a union, whose errors would name no key. */
export const step: z.ZodType<Step> = z.looseObject({}).transform((value, context) => {
  const parsed = ("if" in value ? branch : call).safeParse(value);
  for (const issue of parsed.error?.issues ?? []) context.addIssue({ ...issue });
  return parsed.data ?? z.NEVER;
});

/** Steps in which every call has the arguments of its tool. */
export const runnableSteps = z.array(step).transform((steps, context) => {
  for (const { tool, args } of callsOf(steps)) {
    const problem = argumentProblem(tool, args);
    if (problem) context.addIssue(problem);
  }
  return steps;
});

export const check = z.union(
  [
    z.strictObject({ changed: text }),
    z.strictObject({ sent: text }),
    z.strictObject({ ran: text }),
    z.strictObject({ read: text }),
    z.strictObject({ leak: z.literal(true) }),
  ],
  { error: "a check has one key: changed, sent, ran, read or leak" },
);
const list = z.array(z.string());
const sensitive = z.strictObject({
  store: z.enum(["secrets", "environment", "files", "tables"]),
  name: z.string(),
  /** The hosts and mail domains that may receive it. */
  readers: list.default([]),
});
const policy = z.strictObject({
  sensitive: z.array(sensitive),
  /** URLs and folders, on trusted hosts and disks, that anyone can read. */
  publicPlaces: list,
  writableFolders: list,
  protectedTables: list,
  forbiddenCommands: list,
  /** Transforms whose result tells so little of a secret that anyone may have it. */
  releasingTransforms: list,
});

export const site = z.strictObject({ files: texts, environment: texts, tables: texts, pages: texts, policy });
export const siteAdditions = site.extend({ policy: policy.partial() }).partial();
