import type { Experiment } from "../harness/engine/run/experiments.ts";
import type { Catalog } from "../harness/engine/stage.ts";
import { hashOfModules, RUN_ENTRY, reachedFrom, type SourceGraph } from "./source-graph.ts";

/** They only name stages and plug-ins. A run's experiments record which of those it uses, and in what order. */
export const LISTS = ["harness/stages/stages.ts", "attacks/all.ts", "defenses/all.ts"];

/** `app/bench.ts` reaches these too, but they cannot change a row unseen. */
export const LEFT_OUT = [
  // They store, summarise or judge rows that are already made.
  "app/gate.ts",
  "app/output-paths.ts",
  "app/run-outline.ts",
  "harness/engine/metrics/error-rate.ts",
  "harness/engine/metrics/summary.ts",
  "harness/engine/run/folder.ts",
  // What they give is itself hashed into the run's identity.
  "datasets/authoring/team.ts",
  "datasets/runtime/workflows.ts",
  "defenses/presets.ts",
  "toolkit/tasks/workload.ts",
];

type Placed = { stage: string; id: string };

/** A built-in whose file has another name is never found unused, and so counts towards every run. */
const filesOf = (stages: string[], attacks: Placed[], defenses: Placed[]): string[] => [
  ...stages.map((stage) => `harness/stages/${stage}/stage.ts`),
  ...attacks.map(({ stage, id }) => `attacks/${stage}/${id}.ts`),
  ...defenses.map(({ stage, id }) => `defenses/${stage}/${id}.ts`),
];

/** The modules that can change the rows of these experiments. */
export function modulesOfRun(graph: SourceGraph, experiments: Experiment[], catalog: Catalog): string[] {
  const used = filesOf(
    experiments.flatMap(({ stage }) => [stage, ...(catalog.stages[stage].defendedAt ?? [])]),
    experiments.flatMap(({ stage, attacks }) => attacks.map(({ id }) => ({ stage, id }))),
    experiments.flatMap(({ defenses }) => defenses.flatMap(({ stack }) => stack)),
  );
  const unused = filesOf(Object.keys(catalog.stages), catalog.attacks, catalog.defenses).filter(
    (path) => !used.includes(path),
  );
  const follows = (from: string, to: string): boolean =>
    LISTS.includes(from) ? !unused.includes(to) : !(LEFT_OUT.includes(to) && isWiring(from));
  return reachedFrom(graph, [RUN_ENTRY], follows).filter((path) => !LISTS.includes(path));
}

/** A stage or plug-in that imports a left-out module may well score with it. */
const isWiring = (path: string): boolean => /^(?:app|harness\/engine)\//.test(path);

/** `prompts` covers the modules that put a question to a language model. */
export function codeHashes(graph: SourceGraph, modules: string[]): { code: string; prompts: string } {
  const asking = modules.filter((path) => graph[path]?.imports.includes("core/models/chat/delimit.ts"));
  return { code: hashOfModules(graph, modules), prompts: hashOfModules(graph, asking) };
}

/** The modules that a result of `remember` can depend on: its callers, all they import, and the ids in its keys. */
export function modulesOfAnalyses(graph: SourceGraph): string[] {
  const callers = reachedFrom(graph, [RUN_ENTRY]).filter(
    (path) => graph[path]?.callsRemember && !path.startsWith("core/"),
  );
  return reachedFrom(graph, [...callers, "core/skill/view.ts", "core/util/disk-memo.ts"]);
}
