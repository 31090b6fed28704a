import { unique } from "../core/util/collections.ts";
import { compareModels, compareWithin, comparisonsOf } from "../harness/engine/run/comparison.ts";
import type { SavedRun } from "../harness/engine/run/saved.ts";
import { STAGES } from "../harness/stages/stages.ts";
import { pairTable } from "./first-pair.ts";
import { isPaperTable, type TableSet, tablesIn } from "./printed.ts";
import { claimsTable } from "./tables/claims.ts";
import { withCounts } from "./tables/counts.ts";
import type { Figures } from "./tables/figures.ts";
import { headlineTable } from "./tables/headline.ts";
import { type NamedTable, runTables, UNFINISHED } from "./tables/run.ts";

/** The tables that sum a whole run up. `pair` is the run of its best pair of defenses. */
export function answerTables(experiments: Figures[], pair?: Figures): NamedTable[] {
  const tables = [
    { ...withCounts(headlineTable(experiments)), name: "headline" },
    ...(pair ? [{ ...pairTable(pair), name: "first-pair" }] : []),
  ];
  return tables.map((table) => standingAlone(table, experiments)).filter(({ rows }) => rows.length > 0);
}

function standingAlone(table: NamedTable, experiments: Figures[]): NamedTable {
  const unfinished = experiments.some(({ manifest }) => !manifest.finished) ? [UNFINISHED] : [];
  const models = unique(experiments.flatMap((figures) => figures.models));
  return {
    ...table,
    warnings: unique([...unfinished, ...(table.warnings ?? [])]),
    notes: [...table.notes, `Models: ${models.join(", ") || "none"}.`],
  };
}

/** A set's tables of a saved run, without those of `answerTables`. */
export function reportTables(run: SavedRun, experiments: Figures[], set: TableSet): NamedTable[] {
  if (set === "paper") return runTables(experiments).filter(isPaperTable);
  if (set === "short") {
    const tables = runTables(experiments);
    const main = experiments.flatMap((figures) =>
      tablesIn(
        set,
        figures,
        tables.filter((table) => table.figures === figures),
      ),
    );
    return [...main, ...tables.filter(({ comparesModels, name }) => comparesModels || name === "retrievers")];
  }
  const claims = standingAlone({ ...claimsTable(experiments), name: "claims" }, experiments);
  const tables = runTables(experiments, [...comparisonsOf(compareWithin(run, STAGES)), ...compareModels(run, STAGES)]);
  return [...tables, claims].filter(({ rows }) => rows.length > 0);
}
