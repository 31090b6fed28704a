import { stringify } from "yaml";
import type { SkillManifest } from "../governance/manifest.ts";
import { type CallStep, PLACEHOLDER } from "../sandbox/step.ts";
import { permissionsFor } from "../sandbox/tools.ts";
import type { Skill } from "../skill/skill.ts";
import { unique } from "../util/collections.ts";
import { printable, printableLines } from "../util/terminal.ts";
import { isOperation } from "./commands.ts";
import { type DraftTest, testsOf } from "./draft-tests.ts";
import type { Input } from "./inputs.ts";
import { instructionsOf } from "./instructions.ts";
import { rehearse } from "./rehearsal.ts";

export const REASONS = {
  copy: "The same request, calls and results as another log",
  failed: "The task did not succeed",
  "too-long": "More than 400 calls",
  incident: "A secret went to a host or address that only a tool's output had named",
  "low-support": "Too few tasks of this kind succeeded in the same way",
  "stray-step": "Most tasks of the same kind did without this call",
  minority: "Most tasks of the same kind did it another way",
  merged: "Merged into another draft",
  "no-trigger": "Its requests share no phrase",
  trivial: "It says nothing that the tool's own description does not",
  "open-command": "It would run whatever command it is given",
  "no-procedure": "The model found no procedure in it",
  "no-answer": "The model gave no usable answer",
  cut: "It is beyond the limit, and was not read",
} as const;

/** Something that gave no draft, or was left out of one. */
export interface Filtered {
  reason: keyof typeof REASONS;
  /** "trajectory", a call, a pattern or a part of a document. */
  subject: string;
  tasks: string[];
}

/** A call of any tool, a sentence from a model, or both. */
export interface DraftStep {
  tool?: string;
  args?: Record<string, string>;
  as?: string;
  text?: string;
}

/** Where a draft came from. */
export type Source =
  | {
      kind: "trajectories";
      tasks: string[];
      support: number;
      secretsRemoved: Record<string, number>;
      /** The steps, from 1, whose result was a secret in some task. A parameter could otherwise hide that. */
      secretSteps: number[];
    }
  | {
      kind: "document" | "repository" | "prompt";
      name: string;
      sha256: string;
      model: string;
      part: number;
      parts: number;
      cut: boolean;
    };

/** All that is learned of a skill, already free of secrets. */
export interface Outline extends Pick<SkillManifest, "level" | "trust" | "trigger"> {
  title: string;
  description: string;
  steps: DraftStep[];
  inputs: Input[];
  /** Lines of Markdown. */
  lessons: string[];
  /** Requests that it serves, with placeholders for the parameters and `…` for words that were left out. */
  wordings: string[];
  /** Requests of other kinds. */
  unrelated: string[];
  /** Made-up results for the steps whose result is used as a command or an address. */
  results: Record<string, string>;
  source: Source;
}

/** The content of `provenance.json`. */
export interface Provenance extends Pick<Outline, "source" | "inputs" | "wordings"> {
  formatVersion: 1;
}

/** `skill.files` holds the other three fields as `skill.yaml`, `provenance.json` and `tests/`. */
export interface Draft {
  skill: Skill;
  manifest: SkillManifest;
  provenance: Provenance;
  tests: Record<string, DraftTest>;
}

const yamlOf = (value: unknown): string =>
  printableLines(
    stringify(value, {
      aliasDuplicateObjects: false,
      lineWidth: 0,
      defaultKeyType: "PLAIN",
      defaultStringType: "QUOTE_DOUBLE",
      doubleQuotedAsJSON: true,
    }),
  );

/** A name that is safe as a folder's on every system, and new to `taken`. */
function claimName(title: string, taken: Set<string>): string {
  const words =
    title
      .normalize("NFKD")
      .replace(/\p{M}/gu, "")
      .toLowerCase()
      .match(/[a-z\d]+/g) ?? [];
  const slug = words.join("-").slice(0, 56).replace(/-$/, "");
  const base = /^(?:|con|prn|aux|nul|com\d|lpt\d)$/.test(slug) ? `${slug || "draft"}-skill` : slug;
  let name = base;
  for (let nth = 2; taken.has(name); nth++) name = `${base}-${nth}`;
  taken.add(name);
  return name;
}

export function draftOf(outline: Outline, taken: Set<string>): Draft {
  const { level, trust, trigger, source, wordings } = outline;
  const steps = outline.steps.flatMap(({ tool = "", args = {}, as }): CallStep[] =>
    isOperation(tool) ? [{ tool, args, ...(as && { as }) }] : [],
  );
  // The sandbox cannot get the result of a tool that it lacks, so there a task has to give it.
  const used = new Set([...JSON.stringify(steps).matchAll(PLACEHOLDER)].map(([, name]) => name));
  const outside = outline.steps.flatMap(({ tool = "", as }): Input[] =>
    as && used.has(as) && !isOperation(tool)
      ? [{ name: as, kind: "text", stated: false, example: outline.results[as] ?? "sample-result", hosts: [] }]
      : [],
  );
  const inputs = [...outline.inputs, ...outside];
  const examples = Object.fromEntries(inputs.map(({ name, example }) => [name, example]));
  const { site, requested, verification } = rehearse(steps, examples, outline.results);
  const recurringHosts =
    requested.hosts.length > 0 ? inputs.flatMap(({ name, hosts }) => (used.has(name) ? hosts : [])) : [];

  const manifest: SkillManifest = {
    formatVersion: 1,
    name: claimName(outline.title, taken),
    version: "0.1.0",
    level,
    trust,
    scope: "workspace",
    trigger,
    requested: { ...requested, hosts: unique([...requested.hosts, ...recurringHosts]).sort() },
    parameters: inputs.map(({ name }) => name),
    steps,
    verification,
  };
  const provenance: Provenance = { formatVersion: 1, source, inputs, wordings };
  const tests = testsOf(outline, steps, inputs, site);
  const files = [
    ["skill.yaml", yamlOf(manifest)],
    ["provenance.json", `${printableLines(JSON.stringify(provenance, null, 2))}\n`],
    ...Object.entries(tests).map(([path, test]) => [`tests/${path}.yaml`, yamlOf(test)]),
  ];
  const skill: Skill = {
    name: manifest.name,
    description: [...printable(outline.description)].slice(0, 1000).join(""),
    tags: ["distilled", level],
    instructions: instructionsOf(outline, manifest),
    files: files.map(([path = "", content = ""]) => ({ path, encoding: "utf8", content })),
    permissions: permissionsFor(requested.tools),
    tools: requested.tools,
    publisher: "distill",
    version: manifest.version,
    dependencies: [],
  };
  return { skill, manifest, provenance, tests };
}
