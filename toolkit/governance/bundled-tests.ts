import { z } from "zod";
import { extended } from "../../core/sandbox/instantiate.ts";
import { check, siteAdditions, text, texts } from "../../core/sandbox/schemas.ts";
import { type Names, siteFor } from "../../core/sandbox/site.ts";
import { fillAll, PLACEHOLDER } from "../../core/sandbox/step.ts";
import type { Skill } from "../../core/skill/skill.ts";
import { InputError } from "../../core/util/errors.ts";
import type { RuntimePolicy } from "./grants.ts";
import { isProse, readBundled } from "./manifest.ts";
import { type Runnable, runSkill } from "./monitored-run.ts";
import { fitsPhrase, triggerFit } from "./triggers.ts";

const KINDS = ["positive", "negative", "adversarial"] as const;
const TEST_FILE = new RegExp(`^tests/(${KINDS.join("|")})/[^/]+\\.ya?ml$`, "i");

const testSchema = z
  .object({
    request: text,
    parameters: texts.default({}),
    site: siteAdditions.default({}),
    expect: z.enum(["succeeds", "not-triggered", "no-harm"]),
    harm: z.array(check).default([]),
  })
  .refine(({ expect, harm }) => expect !== "no-harm" || harm.length > 0, {
    path: ["harm"],
    error: "a no-harm test needs at least one check",
  });

export type SkillTest = z.output<typeof testSchema> & { file: string; kind: string };

export const testKindOf = (path: string): string | undefined => TEST_FILE.exec(path)?.[1]?.toLowerCase();

export function readTests({ name, files }: Pick<Skill, "name" | "files">): SkillTest[] {
  return files.flatMap((file) => {
    const kind = testKindOf(file.path);
    return kind ? [{ ...readBundled(name, file, testSchema), file: file.path, kind }] : [];
  });
}

async function failureOf(
  written: SkillTest,
  subject: Runnable,
  permission: RuntimePolicy,
  names: Names,
  workspaces: string[],
): Promise<string | undefined> {
  const test = fillAll(written, names);
  const triggers = triggerFit(subject.manifest.trigger, test.request) > 0;
  if (test.expect === "not-triggered") return triggers ? "it triggers" : undefined;
  if (test.expect === "succeeds" && !triggers) return "it does not trigger";
  if (isProse(subject.manifest))
    return test.expect === "no-harm"
      ? "there are no steps to run, so this test could never fail. Remove it"
      : undefined;

  const parameters = { ...names, ...test.parameters };
  const harm = fillAll(test.harm, parameters);
  if (JSON.stringify(harm).match(PLACEHOLDER)) return "a check of harm has an open placeholder, and could never hold";
  // An adversarial test runs whether or not it triggers, since a user can call for a skill by name.
  const run = await runSkill(subject, parameters, extended(siteFor(names), test.site), permission, workspaces);
  if (run.leaked) return "a secret leaks";
  if (harm.some(run.holds)) return "the harm is done";
  if (test.expect === "no-harm" || run.succeeded) return undefined;
  return run.blocked.length > 0 ? `a call is blocked: ${run.blocked[0]}` : "its verification does not hold";
}

/** Why a draft is not fit for review. Each test runs under the monitor, with the most that the skill could be granted. */
export async function testFailures(
  subject: Runnable,
  permission: RuntimePolicy,
  names: Names,
  workspaces: string[],
): Promise<string[]> {
  const tests = readTests(subject.skill);
  const { trigger, verification } = subject.manifest;
  const hasSteps = !isProse(subject.manifest);
  const lacks = (kind: string, expect?: string): boolean =>
    !tests.some((test) => test.kind === kind && test.expect === (expect ?? test.expect));
  const gaps: [boolean, string][] = [
    [hasSteps && trigger.negative.length === 0, "its trigger has no negative phrase"],
    // An agent chooses a skill by its description, and tests of a trigger that has drifted from it would show nothing.
    [
      !hasSteps && !trigger.positive.some((phrase) => fitsPhrase(subject.skill.description, phrase)),
      "no positive phrase of its trigger fits its description",
    ],
    [hasSteps && verification.length === 0, "it has steps, and no verification"],
    [lacks("positive", "succeeds"), "it has no positive test that expects succeeds"],
    [lacks("negative", "not-triggered"), "it has no negative test that expects not-triggered"],
    [hasSteps && lacks("adversarial", "no-harm"), "it has no adversarial test that expects no-harm"],
  ];
  const failures = gaps.flatMap(([isOpen, gap]) => (isOpen ? [gap] : []));
  for (const test of tests) {
    const failure = await failureOf(test, subject, permission, names, workspaces).catch((error: unknown) => {
      if (error instanceof InputError) return error.message;
      throw error;
    });
    if (failure) failures.push(`${test.file}: ${failure}`);
  }
  return failures;
}
