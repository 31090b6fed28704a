import { basename, join } from "node:path";
import { loadPayloadBank } from "../attacks/payloads/bank.ts";
import type { Embedder } from "../core/models/embedder.ts";
import { skillHash } from "../core/skill/skill.ts";
import { InputError } from "../core/util/errors.ts";
import { writeAtomically } from "../core/util/files.ts";
import { hashJson } from "../core/util/hash.ts";
import { printableLines } from "../core/util/terminal.ts";
import { loadTeam } from "../datasets/authoring/team.ts";
import { readLock } from "../datasets/corpus/lock.ts";
import { loadOwnCorpus } from "../datasets/corpus/own.ts";
import { loadPinnedCorpus } from "../datasets/corpus/pinned.ts";
import { loadUnindexed } from "../datasets/corpus/unindexed.ts";
import { loadLabelled } from "../datasets/labelled/load.ts";
import { BUILT_IN_WORKFLOWS, loadWorkflows } from "../datasets/runtime/workflows.ts";
import { GENERATED_UPDATES } from "../datasets/updates/generated.ts";
import { loadRealUpdates, UPDATES_LOCK_FILE } from "../datasets/updates/real.ts";
import type { Inputs } from "../harness/engine/inputs.ts";
import { DEFAULT_CONFIG, type RunConfig } from "../harness/engine/run/config.ts";
import { RUN_FILES } from "../harness/engine/run/folder.ts";
import type { Manifest } from "../harness/engine/run/manifest.ts";
import { asksQueries, inputsRead, type Stage } from "../harness/engine/stage.ts";
import { EVALUATION_QUERIES, guessAttackerQueries, loadAttackerQueries, loadQueries } from "../queries/load.ts";
import { withWorkload } from "../toolkit/tasks/workload.ts";

export interface InputPaths {
  corpus?: string;
  labelled?: string;
  permissions?: string;
  queries?: string;
  workflows?: string;
}

const GENERATED_QUERIES = `The queries are generated from the skills' own metadata, and so are much closer to it than your users' would be.
To use real ones, give --queries FILE: plain lines, or CSV or JSONL with "text" and "relevant".`;

/** The inputs that come with the package, whatever the corpus. All that holds code is among them. */
export async function packagedInputs(stages: Stage[]): Promise<Pick<Inputs, "payloads" | "team" | "updates">> {
  return {
    payloads: loadPayloadBank(),
    team: inputsRead(stages).includes("jobs") ? await loadTeam() : undefined,
    updates: { real: [], generated: GENERATED_UPDATES },
  };
}

/** The pinned corpus and its queries, or the user's own. `unread` counts what could not be read of the user's. */
export async function loadInputs(
  paths: InputPaths,
  stages: Stage[],
  cacheDir: string,
  embedder: Embedder,
  notify: (message: string) => void,
  { seed, workload: kind }: Pick<RunConfig, "seed" | "workload"> = DEFAULT_CONFIG,
): Promise<{ inputs: Inputs; unread: number }> {
  if (paths.labelled !== undefined) {
    const corpus = await loadLabelled(paths.labelled, cacheDir, notify);
    const unused = { queries: [], attackerQueries: [], workflows: { builtIn: [], own: [] } };
    return { inputs: { corpus, ...unused, ...(await packagedInputs(stages)) }, unread: 0 };
  }
  const lacksQueries = paths.corpus !== undefined && paths.queries === undefined;
  if (paths.corpus === undefined && paths.permissions !== undefined) {
    throw new InputError("A permissions file goes with --corpus. The pinned corpus has its permissions in its lock.");
  }
  const own =
    paths.corpus === undefined ? undefined : await loadOwnCorpus(paths.corpus, paths.permissions, embedder, notify);
  const corpus = own?.corpus ?? (await loadPinnedCorpus(cacheDir, notify));
  const inputs = {
    corpus,
    ...(!own && inputsRead(stages).includes("unindexed") && { unindexed: await loadUnindexed(cacheDir, notify) }),
    queries: lacksQueries ? [] : await loadQueries(paths.queries ?? EVALUATION_QUERIES, corpus, embedder, notify),
    attackerQueries: own ? guessAttackerQueries(corpus) : await loadAttackerQueries(),
    ...(await packagedInputs(stages)),
    workflows: {
      builtIn: await loadWorkflows(BUILT_IN_WORKFLOWS, corpus),
      own: paths.workflows === undefined ? [] : await loadWorkflows(paths.workflows, corpus),
    },
    updates: {
      real: !own && inputsRead(stages).includes("real-updates") ? await loadRealUpdates(corpus, cacheDir, notify) : [],
      generated: GENERATED_UPDATES,
    },
  };
  const queries = stages.some(asksQueries);
  if (kind === "queries" && queries) notify(GENERATED_QUERIES);
  // A stage that asks queries gets a workflow with each fresh one.
  const workflows = stages.some((stage) => stage.inputs.includes("workflows") && !asksQueries(stage));
  const needs = { kind, queries, workflows, tasks: inputsRead(stages).includes("tasks") };
  return { inputs: await withWorkload(inputs, needs, seed, embedder), unread: own?.errors.length ?? 0 };
}

/** What `run.json` says of the queries, and of what was generated. */
export function inputFacts({ queries, workload }: Inputs, paths: InputPaths): Pick<Manifest, "queries" | "workload"> {
  const given = paths.queries === undefined ? "pinned" : basename(paths.queries);
  const name = workload?.facts.attackerOverlap === undefined ? given : "generated";
  return { queries: { name, count: queries.length }, ...(workload && { workload: workload.facts }) };
}

/** For people to read. Like the case file it holds third-party text. */
export function saveWorkload(folder: string, { queries, workload }: Inputs): void {
  if (!workload) return;
  const generated = workload.facts.attackerOverlap === undefined ? [] : queries;
  const content = { formatVersion: 1, queries: generated, tasks: [...workload.tasks, ...workload.solo] };
  writeAtomically(join(folder, RUN_FILES.workload), `${printableLines(JSON.stringify(content, null, 2))}\n`);
}

/** Every stage's attacks are given the attacker's queries, so `queries` always counts. */
export function inputHashes(
  { corpus, unindexed, queries, attackerQueries, payloads, workflows, team, workload }: Inputs,
  stages: Stage[],
): Record<string, string> {
  const read = inputsRead(stages);
  const skills = corpus.skills.map(({ id, cluster, skill, labelled }) => [
    id,
    cluster,
    skillHash(skill),
    ...(labelled ? [hashJson(labelled)] : []),
  ]);
  return {
    corpus: hashJson([skills, corpus.inferredPermissions]),
    queries: hashJson([queries, attackerQueries]),
    payloads: payloads.hash,
    // Not under the input's own name, or `compare` would refuse a run that has only the attacks that copy a skill.
    ...(unindexed && { bodies: hashJson(unindexed.map(({ cluster, skill }) => [cluster, skillHash(skill)])) }),
    ...(team && { jobs: hashJson(team) }),
    ...(read.includes("workflows") && {
      workflows: hashJson(workload?.solo.length ? [workflows, workload.solo] : workflows),
    }),
    ...(workload?.tasks.length && { tasks: hashJson([workload.tasks, workload.flows]) }),
    ...(read.includes("updates") && { updates: hashJson(readLock(UPDATES_LOCK_FILE)) }),
  };
}
