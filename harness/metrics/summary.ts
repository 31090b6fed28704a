import { BENIGN, type Cell, formatPairs, metricsOf, POOL, parsePairs, type TrialRow } from "../run/row.ts";
import { groupBy, required } from "../util/collections.ts";
import { compareText } from "../util/hash.ts";
import type { Observation } from "./bootstrap.ts";
import { type Estimate, estimate, type Scale } from "./estimate.ts";

export interface SummaryRow extends Cell, Estimate {
  metric: string;
}

/** What a stage knows about its own metrics. */
export interface Scoring {
  /** For metrics that are not shares. */
  scaleOf?(metric: string, row: TrialRow): Scale | undefined;
  /** Whether the metric is also reported for each of the row's facets. By default it is. */
  breaksDown?(metric: string, row: TrialRow): boolean;
  /** Adds the scores that take more than one row to work out. */
  derive?(rows: TrialRow[]): TrialRow[];
}

export const cellKey = (cell: Cell): string =>
  JSON.stringify([cell.stage, cell.attack, cell.setting, cell.defense, cell.model, cell.variant]);

function summariseMetric(cell: Cell, metric: string, rows: [TrialRow, ...TrialRow[]], scoring: Scoring): SummaryRow {
  const observations: Observation[] = [];
  for (const { outcome, groups } of rows) {
    if (outcome.kind === "error") continue;
    const score = required(outcome.scores[metric], metric);
    const [total, count] = typeof score === "number" ? [score, 1] : score;
    observations.push({ total, count, groups });
  }
  const errors = rows.length - observations.length;
  return { ...cell, metric, ...estimate(observations, errors, scoring.scaleOf?.(metric, rows[0])) };
}

function summariseCell(cell: Cell, rows: TrialRow[], scoring: Scoring): SummaryRow[] {
  const ordered = rows.toSorted((a, b) => compareText(a.case, b.case) || compareText(a.attack, b.attack));
  const fixed = parsePairs(cell.variant);
  const entries = ordered.flatMap((row) => metricsOf(row).map((metric) => ({ metric, row })));
  return [...groupBy(entries, ({ metric }) => metric)].flatMap(([metric, group]) => {
    const measured = group.map(({ row }) => row) as [TrialRow, ...TrialRow[]];
    const faceted = measured
      .filter((row) => scoring.breaksDown?.(metric, row) ?? true)
      .flatMap((row) => Object.entries(row.facets).map(([name, value]) => ({ name, value, row })))
      .filter(({ name }) => !(name in fixed));
    const parts = [...groupBy(faceted, ({ name, value }) => `${name}=${value}`).values()].map((part) => {
      const variant = formatPairs({ ...fixed, [part[0].name]: part[0].value });
      const partRows = part.map(({ row }) => row) as [TrialRow, ...TrialRow[]];
      return summariseMetric({ ...cell, variant }, metric, partRows, scoring);
    });
    return [summariseMetric(cell, metric, measured, scoring), ...parts];
  });
}

function cellOf({ stage, attack, setting, defense, model, variant }: Cell): Cell {
  return { stage, attack, setting, defense, model, variant };
}

/** Every figure of one stage, from its rows alone and whatever their order. */
export function summarise(rows: TrialRow[], scoring: Scoring): SummaryRow[] {
  const own = [...groupBy(scoring.derive?.(rows) ?? rows, cellKey).values()].map((group) => ({
    cell: cellOf(group[0]),
    group,
  }));
  const poolable = own.filter(({ group }) => group[0].pooled && group[0].attack !== BENIGN);
  const pools = [...groupBy(poolable, ({ cell }) => cellKey({ ...cell, attack: POOL })).values()].map((cells) => ({
    cell: { ...cells[0].cell, attack: POOL },
    group: cells.flatMap(({ group }) => group),
  }));
  const order = (row: SummaryRow): string => `${row.variant}\n${cellKey(row)}\n${row.metric}`;
  return [...own, ...pools]
    .flatMap(({ cell, group }) => summariseCell(cell, group, scoring))
    .sort((a, b) => compareText(order(a), order(b)));
}
