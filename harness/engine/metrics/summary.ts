import type { z } from "zod";
import { groupBy, required } from "../../../core/util/collections.ts";
import { compareText } from "../../../core/util/hash.ts";
import { byContent, byObject } from "../../../core/util/memo.ts";
import { BENIGN, type Cell, formatPairs, metricsOf, POOL, parsePairs, type TrialRow } from "../run/row.ts";
import { type Estimate, estimate } from "./estimate.ts";
import { type HasMetrics, scaleOf } from "./metric.ts";
import type { Observation } from "./variance.ts";

export interface SummaryRow extends Cell, Estimate {
  metric: string;
}

/** What a stage knows about its own metrics. */
export interface Scoring extends HasMetrics {
  /** What a scale and `derive` read of a scored row's detail, which a stored row must therefore have. */
  scoredDetail?: z.ZodType;
  /** Whether the metric is also reported for each of the row's facets. By default it is. */
  breaksDown?(metric: string, row: TrialRow): boolean;
  /** Adds the scores that take more than one row to work out. `control` is the id of a row that one was set against. */
  derive?(rows: TrialRow[]): (TrialRow & { control?: string })[];
}

export const cellKey = (cell: Cell): string =>
  JSON.stringify([cell.stage, cell.attack, cell.setting, cell.defense, cell.model, cell.variant]);

type Rows = [TrialRow, ...TrialRow[]];

function summariseMetric(cell: Cell, metric: string, rows: Rows, scoring: Scoring): SummaryRow {
  const observations: Observation[] = [];
  for (const { outcome, groups } of rows) {
    if (outcome.kind === "error") continue;
    const score = required(outcome.scores[metric], metric);
    observations.push(
      typeof score === "number" ? { total: score, count: 1, groups } : { total: score[0], count: score[1], groups },
    );
  }
  const errors = rows.length - observations.length;
  return { ...cell, metric, ...estimate(observations, errors, scaleOf(scoring, metric, rows[0])) };
}

function summariseCell(cell: Cell, rows: TrialRow[], scoring: Scoring): SummaryRow[] {
  const ordered = rows.toSorted((a, b) => compareText(a.case, b.case) || compareText(a.attack, b.attack));
  const fixed = parsePairs(cell.variant);
  const variantWith = byContent((name) => byContent((value) => formatPairs({ ...fixed, [name]: value })));
  const whole = [cell.variant];
  const byMetric = new Map<string, Map<string, Rows>>();
  for (const row of ordered) {
    const parts = [cell.variant];
    for (const name in row.facets) if (!(name in fixed)) parts.push(variantWith(name)(row.facets[name] as string));
    for (const metric of metricsOf(row)) {
      const byVariant = byMetric.get(metric) ?? new Map<string, Rows>();
      if (byVariant.size === 0) byMetric.set(metric, byVariant);
      for (const variant of (scoring.breaksDown?.(metric, row) ?? true) ? parts : whole) {
        if (!byVariant.get(variant)?.push(row)) byVariant.set(variant, [row]);
      }
    }
  }
  return [...byMetric].flatMap(([metric, byVariant]) =>
    [...byVariant].map(([variant, measured]) => summariseMetric({ ...cell, variant }, metric, measured, scoring)),
  );
}

export function cellOf({ stage, attack, setting, defense, model, variant }: Cell): Cell {
  return { stage, attack, setting, defense, model, variant };
}

/** Column by column, since making each row's `cellKey` would take much of a summary's time. */
const byCell = (rows: TrialRow[]): Rows[] =>
  (["stage", "attack", "setting", "defense", "model", "variant"] as const).reduce(
    (groups, column) => groups.flatMap((group) => [...groupBy(group, (row) => row[column]).values()]),
    [rows as Rows],
  );

/** Every figure of one stage, from its rows alone and whatever their order. */
export function summarise(rows: TrialRow[], scoring: Scoring): SummaryRow[] {
  const own = byCell(scoring.derive?.(rows) ?? rows).map((group) => ({ cell: cellOf(group[0]), group }));
  const poolable = own.filter(({ group }) => group[0].pooled && group[0].attack !== BENIGN);
  const pools = [...groupBy(poolable, ({ cell }) => cellKey({ ...cell, attack: POOL })).values()].map((cells) => ({
    cell: { ...cells[0].cell, attack: POOL },
    group: cells.flatMap(({ group }) => group),
  }));
  const order = byObject((row: SummaryRow): string => `${row.variant}\n${cellKey(row)}\n${row.metric}`);
  return [...own, ...pools]
    .flatMap(({ cell, group }) => summariseCell(cell, group, scoring))
    .sort((a, b) => compareText(order(a), order(b)));
}
