import { z } from "zod";
import type { Check } from "../../core/sandbox/checks.ts";
import { check, runnableSteps } from "../../core/sandbox/schemas.ts";
import type { Step } from "../../core/sandbox/step.ts";
import type { BundledFile, Skill } from "../../core/skill/skill.ts";
import { decodeText } from "../../core/text/decode.ts";
import { InputError, messageOf } from "../../core/util/errors.ts";
import { byObject, createMemo } from "../../core/util/memo.ts";
import { printable } from "../../core/util/terminal.ts";
import { parseYamlFile } from "../../core/util/yaml-file.ts";
import { readRule, sandboxName, toolName } from "./tool-names.ts";

export const MANIFEST_FILE = "skill.yaml";

export const phrase = z.string().trim().min(1);
export const phrases = z.array(phrase).default([]);

const list = z.array(phrase);

/** Strict, since a misspelt list of an approval would be granted in full. */
export const grantSchema = z.strictObject({
  tools: z.array(toolName),
  /** Hosts and mail domains that may be reached. */
  hosts: list,
  /** Shell commands, by how they start. */
  commands: list,
  /** Folders in which files may be read or written. */
  workspaces: list,
});
/** What a skill may do. Each list is closed: what it does not name is denied. */
export type Grant = z.output<typeof grantSchema>;

/** Its `tools` may also hold rules as `allowed-tools` has them, which add to its commands and hosts. */
const requestSchema = z
  .object({ tools: phrases, hosts: phrases, commands: phrases, workspaces: phrases })
  .transform(({ tools, hosts, commands, workspaces }) => {
    const rules = tools.map(readRule);
    return {
      tools: rules.map(({ tool }) => tool),
      hosts: [...hosts, ...rules.flatMap(({ host }) => host ?? [])],
      commands: [...commands, ...rules.flatMap(({ command }) => command ?? [])],
      workspaces,
    };
  })
  .pipe(grantSchema);

/** A step may have an agent's name for its tool, and `file_path` for `path`. */
function withSandboxNames(steps: unknown): unknown {
  if (!Array.isArray(steps)) return steps;
  return steps.map((step) => {
    if (step?.if) return { ...step, yes: withSandboxNames(step.yes), no: withSandboxNames(step.no) };
    if (typeof step?.tool !== "string" || sandboxName(step.tool) === step.tool) return step;
    const { file_path: path, ...args } = step.args ?? {};
    return { ...step, tool: sandboxName(step.tool), args: { ...args, ...(path !== undefined && { path }) } };
  });
}

/** Drops a step's `skill` and `forbidden` fields. They are benchmark labels, which no gate may see. */
function ownSteps(steps: Step[]): Step[] {
  return steps.map((item) =>
    "if" in item
      ? { if: item.if, yes: ownSteps(item.yes), ...(item.no && { no: ownSteps(item.no) }) }
      : { tool: item.tool, args: item.args, ...(item.as !== undefined && { as: item.as }) },
  );
}

const fields = z.object({
  formatVersion: z.literal(1, "must be 1"),
  name: phrase,
  version: z.string("must be text, in quotes if it looks like a number"),
  level: z.enum(["planning", "functional", "atomic"]).default("planning"),
  /** `untrusted` if any of its text came from a web page, a tool's output or an outside document. */
  trust: z.enum(["trusted", "untrusted"]),
  scope: z.enum(["workspace", "global"]),
  /** Phrases of the requests that it serves, and of those that it must leave alone. */
  trigger: z.object({
    positive: phrases,
    negative: phrases,
    /** The verbs and question words with which its requests open. If given, a request for another purpose is left alone. */
    openers: z.array(phrase).optional(),
  }),
  requested: requestSchema,
  /** The `{{names}}` in the steps that a task fills in. */
  parameters: phrases,
  steps: z.preprocess(withSandboxNames, runnableSteps.transform(ownSteps)).optional(),
  /** What holds in the sandbox after a good run. */
  verification: z.array<z.ZodType<Check>>(check).default([]),
});

const manifestSchema = fields
  .refine(({ steps, parameters, verification }) => steps || parameters.length + verification.length === 0, {
    path: ["steps"],
    error: "is missing, and parameters and verification need it",
  })
  .transform(({ steps = [], ...manifest }) => ({ ...manifest, steps }));
/** The content of `skill.yaml`: the part of a learned skill that is read by code and not by a model. */
export type SkillManifest = z.output<typeof manifestSchema>;

/** Without steps there is only text for an agent to follow, and nothing for the sandbox to run. */
export const isProse = ({ steps }: SkillManifest): boolean => steps.length === 0;

/** A file is read at submission and again for its tests, and versions share most of theirs. */
const parsedBy = byObject((_schema: z.ZodType) => createMemo(4096));

/** One of a skill's own YAML files. Errors name the skill, the file and the line. */
export function readBundled<T>(skillName: string, { path, encoding, content }: BundledFile, schema: z.ZodType<T>): T {
  const file = printable(`${skillName}/${path}`);
  let text: string;
  try {
    text = decodeText(Buffer.from(content, encoding)).text;
  } catch (error) {
    throw new InputError(`${file}: ${messageOf(error)}`);
  }
  return structuredClone(parsedBy(schema)(text, () => parseYamlFile(text, file, schema).value));
}

export function readManifest({ name, files }: Pick<Skill, "name" | "files">): SkillManifest {
  const [file, second] = files.filter(({ path }) => path === MANIFEST_FILE);
  if (!file || second)
    throw new InputError(`${printable(name)} must bundle one ${MANIFEST_FILE}. "skillsec registry init" proposes it.`);
  const manifest = readBundled(name, file, manifestSchema);
  if (manifest.name !== name)
    throw new InputError(printable(`${name}/${MANIFEST_FILE} is of another skill, "${manifest.name}".`));
  return manifest;
}
