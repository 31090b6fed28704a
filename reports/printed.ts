import { InputError } from "../core/util/errors.ts";
import type { Manifest } from "../harness/engine/run/manifest.ts";
import { POOL } from "../harness/engine/run/row.ts";
import { bestPair, pairText } from "./first-pair.ts";
import { PAPER } from "./paper.ts";
import type { Table } from "./table.ts";
import { allTrials, type Figures } from "./tables/figures.ts";
import { NOTHING } from "./tables/format.ts";
import { headlineText } from "./tables/headline.ts";
import { isInHeadline } from "./tables/headline-sections.ts";
import { wrapped } from "./terminal.ts";

export type TableSet = "short" | "paper" | "all";

export const isPaperTable = ({ title }: Table): boolean => /^Table [2-6]\. /.test(title);

export function checkPaperTables({ experiments }: Manifest, run: string): void {
  if (!experiments.some(({ stage }) => Object.hasOwn(PAPER, stage)))
    throw new InputError(`${run} has none of the stages of the paper's Tables 2 to 6. Leave out --tables paper.`);
}

function withoutBlankColumns<T extends Table>(table: T): T {
  const isFilled = (_: unknown, column: number): boolean => table.rows.some((row) => row[column] !== NOTHING);
  return { ...table, columns: table.columns.filter(isFilled), rows: table.rows.map((row) => row.filter(isFilled)) };
}

/** Tables 2, 5 and 6 have a row for each defense, over the pool. In a run without the pool, the table by attack stands in. */
function mainTable<T extends Table>(figures: Figures, main: T, others: T[]): T {
  if (figures.attackLines.some(({ attack }) => attack === POOL)) return main;
  const byAttack = main.columns[0] === "Defense" && others.find(({ columns }) => columns[0] === "Attack");
  const { warnings, advice } = main;
  return withoutBlankColumns(byAttack ? { ...byAttack, warnings, notes: figures.notes, advice } : main);
}

/**
 * Those of one stage's tables that a set holds. In `short` the headline stands for a stage, which adds its main table
 * only if it was asked for by name. A stage that is outside the headline has no shorter form.
 */
export function tablesIn<T extends Table>(set: TableSet, figures: Figures, tables: T[]): T[] {
  if (set === "paper") return tables.filter(isPaperTable);
  if (set === "all" || !isInHeadline(figures)) return tables;
  const { stages, retrievers = [] } = figures.manifest.config;
  // One table sets several retrievers side by side, in the place of a Table 3 for each.
  if (figures.experiment.stage === "retrieval" && new Set(retrievers).size > 1) return [];
  const [main, ...others] = tables;
  if (!main || !stages?.includes(figures.experiment.stage)) return [];
  return [mainTable(figures, main, others), ...others.filter(({ followsMain }) => followsMain)];
}

function unmeasuredPair(experiments: Figures[]): string[] {
  const [chain, ...others] = experiments.filter(({ experiment }) => experiment.stage === "lifecycle");
  if (!chain || others.length > 0 || chain.manifest.config.defenses.length > 0) return [];
  const pair = bestPair(allTrials(chain));
  const text = `The best pair, by each defense's effect alone, is ${pair}. It has not been run as a pair: for that, add --defense ${pair}.`;
  return pair ? wrapped([text]) : [];
}

/** The headline, and the two defenses to deploy first. `pair` is the run of those two, if there is one. */
export function answerText(experiments: Figures[], pair?: Figures): string {
  const parts = [headlineText(experiments), pair ? pairText(pair) : unmeasuredPair(experiments)];
  return parts.flatMap((lines) => (lines.length > 0 ? `${lines.join("\n")}\n` : [])).join("\n");
}
