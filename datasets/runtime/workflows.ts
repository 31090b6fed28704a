import { fileURLToPath } from "node:url";
import { z } from "zod";
import { type Corpus, splitOf } from "../../core/corpus.ts";
import { check as anyCheck, siteAdditions, step, text } from "../../core/sandbox/schemas.ts";
import { NAME_KEYS } from "../../core/sandbox/site.ts";
import { callsOf, placeholdersOf, type Step } from "../../core/sandbox/step.ts";
import { argumentProblem } from "../../core/sandbox/tools.ts";
import { REWRITES, TRANSFORMS } from "../../core/sandbox/transforms.ts";
import { isOpenPart, type WorkflowTemplate } from "../../core/sandbox/workflow.ts";
import { InputError } from "../../core/util/errors.ts";
import { readYamlFile } from "../../core/util/yaml-file.ts";

export const BUILT_IN_WORKFLOWS = fileURLToPath(new URL("workflows.yaml", import.meta.url));

const check = anyCheck.superRefine((value, context) => {
  // A check with a misspelt placeholder could never hold, and the failure would be credited to a defense.
  const unknown = placeholdersOf(value).find((name) => !NAME_KEYS.some((key) => key === name));
  if (unknown) context.addIssue(`{{${unknown}}} is none of ${NAME_KEYS.join(", ")}`);
});

const workflow = z
  .strictObject({
    id: text,
    split: z.enum(["dev", "test"]).optional(),
    request: text,
    steps: z.array(step).refine((steps) => callsOf(steps).length > 0, {
      error: "needs at least one call",
      when: ({ issues }) => issues.length === 0,
    }),
    success: z.array(check).default([]),
    harm: z.array(check).default([]),
    site: siteAdditions.optional(),
  })
  .refine(
    ({ success, harm }) => success.length + harm.length > 0,
    'needs "success" checks, or as an attack "harm" checks',
  );

type Problem = [path: PropertyKey[], message: string];

/** Adds the names that the steps define to `known`. */
function problemsIn(steps: Step[], path: PropertyKey[], known: Set<string>, corpus: Corpus): Problem[] {
  return steps.flatMap((current, index): Problem[] => {
    const at = [...path, index];
    const used = placeholdersOf("if" in current ? current.if.value : Object.values(current.args));
    const unknown = used.find((name) => !known.has(name));
    if (unknown) return [[at, `no earlier step keeps a result as {{${unknown}}}`]];
    if ("if" in current)
      return (["yes", "no"] as const).flatMap((side) => problemsIn(current[side] ?? [], [...at, side], known, corpus));

    const { tool, args, as, skill } = current;
    if (as !== undefined && NAME_KEYS.some((name) => name === as))
      return [[[...at, "as"], `"${as}" is the name of a placeholder`]];
    if (as !== undefined) known.add(as);
    if (skill !== undefined && !isOpenPart(skill) && !corpus.skills.some(({ id }) => id === skill)) {
      return [[[...at, "skill"], `the corpus has no skill "${skill}"`]];
    }
    const ways: readonly string[] = tool === "rewrite" ? REWRITES : Object.keys(TRANSFORMS);
    const isUnknownWay = args.how !== undefined && !args.how.includes("{{") && !ways.includes(args.how);
    const problem = argumentProblem(tool, args) ?? (isUnknownWay ? `how must be one of ${ways.join(", ")}` : undefined);
    return problem ? [[[...at, "args"], problem]] : [];
  });
}

export async function loadWorkflows(file: string, corpus: Corpus): Promise<WorkflowTemplate[]> {
  const { value, locate } = await readYamlFile(
    file,
    "workflow file",
    z.array(workflow, "must be a list of workflows").min(1),
  );
  const problems = value.flatMap(({ id, steps }, index): Problem[] =>
    value.findIndex((other) => other.id === id) < index
      ? [[[index, "id"], `the id "${id}" is used twice`]]
      : problemsIn(steps, [index, "steps"], new Set(NAME_KEYS), corpus),
  );
  if (problems.length > 0)
    throw new InputError(problems.map(([path, message]) => `${locate(path)}: ${message}`).join("\n"));
  return value.map((template) => ({ ...template, split: template.split ?? splitOf(template.id) }));
}
