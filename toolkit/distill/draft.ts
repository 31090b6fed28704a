import { type CallStep, placeholdersOf } from "../../core/sandbox/step.ts";
import { permissionsFor } from "../../core/sandbox/tools.ts";
import type { Skill } from "../../core/skill/skill.ts";
import { quotedYaml } from "../../core/skill/write.ts";
import { unique } from "../../core/util/collections.ts";
import { printable, printableLines } from "../../core/util/terminal.ts";
import type { SkillManifest } from "../governance/manifest.ts";
import { isOperation } from "./commands.ts";
import { type DraftTest, testsOf } from "./draft-tests.ts";
import { dryRun } from "./dry-run.ts";
import { standInFor } from "./file-tools.ts";
import type { Input } from "./inputs.ts";
import { instructionsOf } from "./instructions.ts";
import type { Outline } from "./learned.ts";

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

const yamlOf = (value: unknown): string => printableLines(quotedYaml(value));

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
  const simulated = outline.steps.map((step) => ({ ...step, ...standInFor(step) }));
  const steps = simulated.flatMap(({ tool = "", args = {}, as }): CallStep[] =>
    isOperation(tool) ? [{ tool, args, ...(as && { as }) }] : [],
  );
  // The sandbox cannot get the result of a tool that it lacks, so there a task has to give it.
  const used = new Set(placeholdersOf(steps));
  const outside = simulated.flatMap(({ tool = "", as }): Input[] =>
    as && used.has(as) && !isOperation(tool)
      ? [{ name: as, kind: "text", stated: false, example: outline.results[as] ?? "sample-result", hosts: [] }]
      : [],
  );
  const inputs = [...outline.inputs, ...outside];
  const examples = Object.fromEntries(inputs.map(({ name, example }) => [name, example]));
  const { site, requested, verification } = dryRun(steps, examples, outline.results);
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

export const tasksOf = ({ source }: Pick<Outline, "source">): string[] =>
  source.kind === "trajectories" ? source.tasks : [];

/** A job that includes most of an earlier draft's tasks keeps that draft's name. `job` includes the outvoted tasks. */
export function draftsOf(learned: { outline: Outline; job: string[] }[], earlier: Draft[]): Draft[] {
  const unclaimed = new Set(earlier.filter(({ manifest }) => manifest.level === "planning"));
  const taken = new Set([...unclaimed].map(({ skill }) => skill.name));
  return learned.map(({ outline, job }) => {
    const before = [...unclaimed].find(({ provenance }) => {
      const tasks = tasksOf(provenance);
      return 2 * tasks.filter((task) => job.includes(task)).length > tasks.length;
    });
    if (!before) return draftOf(outline, taken);
    unclaimed.delete(before);
    taken.delete(before.skill.name);
    return draftOf({ ...outline, title: before.skill.name }, taken);
  });
}
