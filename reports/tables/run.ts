import { groupBy, unique } from "../../core/util/collections.ts";
import type { Comparison } from "../../harness/engine/metrics/differences.ts";
import { nameAt, withDistinctNames } from "../names.ts";
import type { Table } from "../table.ts";
import { comparisonTables } from "./comparison.ts";
import { withCounts, withCountsExplained } from "./counts.ts";
import { equalCostTable } from "./equal-cost.ts";
import type { Figures } from "./figures.ts";
import { modelTables } from "./models.ts";
import { withMarkExplained } from "./published.ts";
import { questionsTable } from "./questions.ts";
import { retrieversTable } from "./retrievers.ts";
import { experimentTables } from "./stages.ts";

export interface NamedTable extends Table {
  /** The file name. */
  name: string;
  /** The experiment, for a table of only one. */
  figures?: Figures;
  /** A stage's first table, which is the paper's where the paper has one. */
  isMain?: boolean;
  comparesModels?: boolean;
}

export const WITHOUT_TRIALS = `This run has no trials.jsonl, so its figures are read from summary.csv. These need the trials and are left out:
paired differences, flipped cases, the tables of the drift threshold and of governance gates, the names of dropped
skills, error messages, and the trials behind each figure.`;

export const UNFINISHED = "This run is unfinished: its figures are over the trials that had run, and may change.";

function nameOf({ title }: Table, figures: Figures): string {
  const { stage, sweep } = figures.experiment;
  const number = /^Table (\d+)\./.exec(title)?.[1];
  const words = title
    .replace(figures.title(""), "")
    .replace(/, (over all attempts|best first|and the tracker)|(?<=agent mode):.*|'s\b|\bthe(?= )/g, "");
  return nameAt(number ? `table${number}-${stage}` : words, sweep);
}

/**
 * Every table of a run. In a terminal a stage's tables follow its first, which gives the context. A file is
 * read alone, so here each has the models, the warnings and every n.
 */
export function runTables(experiments: Figures[], comparisons: Comparison[] = []): NamedTable[] {
  const stages = experiments.map((figures) => {
    const tables = experimentTables(figures);
    return { figures, tables, warnings: tables[0]?.warnings ?? figures.warnings };
  });
  const named = [...groupBy(stages, ({ figures }) => figures.experiment.stage)].flatMap(([stage, points]) => [
    ...points.flatMap(({ figures, tables, warnings }) =>
      tables
        .map(withCounts)
        .map(withCountsExplained)
        .map((table, nth) => ({
          ...table,
          name: nameOf(table, figures),
          figures,
          isMain: nth === 0,
          warnings: table.warnings ?? warnings,
          notes: unique([...figures.notes, ...table.notes]),
        })),
    ),
    ...modelTables(points.map(({ figures }) => figures)).map((table) => ({ ...table, comparesModels: true })),
    // One comparison covers every point of a sweep.
    ...comparisonTables(comparisons.filter((comparison) => comparison.stage === stage)).map((table) => ({
      ...table,
      name: nameAt(`${stage}-${table.kind}-${table.comparison.after}`, {}),
      warnings: unique(points.flatMap(({ warnings }) => warnings)),
      notes: unique([...points.flatMap(({ figures }) => figures.notes), ...table.notes]),
    })),
  ]);
  const questions = withCountsExplained(withMarkExplained(questionsTable(stages)));
  const equalCost = { ...withCountsExplained(equalCostTable(experiments)), name: "equal-benign-cost" };
  const retrievers = { ...retrieversTable(experiments), name: "retrievers" };
  const unfinished = experiments.some(({ manifest }) => !manifest.finished) ? [UNFINISHED] : [];
  return withDistinctNames([{ ...questions, name: "research-questions" }, equalCost, retrievers, ...named])
    .filter(({ rows }) => rows.length > 0)
    .map((table) => ({ ...table, warnings: [...unfinished, ...(table.warnings ?? [])] }));
}
