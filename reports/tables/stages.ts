import type { StageId } from "../../harness/engine/plugins/plugin.ts";
import type { Manifest } from "../../harness/engine/run/manifest.ts";
import type { StageResult } from "../../harness/engine/run/run.ts";
import type { Table } from "../table.ts";
import { admissionTables } from "./admission.ts";
import { authoringTables } from "./authoring.ts";
import { withCountsExplained } from "./counts.ts";
import { evolutionTables } from "./evolution.ts";
import { type Figures, runFigures } from "./figures.ts";
import { heldOutTables } from "./held-out.ts";
import { lifecycleTables } from "./lifecycle.ts";
import { plannerTables } from "./planner.ts";
import { withMarkExplained } from "./published.ts";
import { retrievalTables } from "./retrieval.ts";
import { runtimeTables } from "./runtime.ts";
import { tasksTables } from "./tasks.ts";

const TABLES: Record<StageId, (figures: Figures) => Table[]> = {
  admission: admissionTables,
  retrieval: retrievalTables,
  planner: plannerTables,
  runtime: runtimeTables,
  evolution: evolutionTables,
  lifecycle: lifecycleTables,
  authoring: authoringTables,
  tasks: tasksTables,
};

/** The first table is the main one. */
export const experimentTables = (figures: Figures): Table[] =>
  [...TABLES[figures.experiment.stage](figures), ...heldOutTables(figures)]
    .filter(({ rows }) => rows.length > 0)
    .map((table, nth) => (nth === 0 ? { ...table, advice: [...figures.advice, ...(table.advice ?? [])] } : table))
    .map(withMarkExplained);

/** A stage's tables, or those that `pick` takes of them, once for each point of a sweep. */
export const stageTables = (
  result: StageResult,
  manifest: Manifest,
  pick = (_: Figures, tables: Table[]): Table[] => tables,
): Table[] =>
  runFigures({ manifest, results: [result] })
    .flatMap((figures) => pick(figures, experimentTables(figures)))
    .map(withCountsExplained);
