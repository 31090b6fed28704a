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

/** The trials that count towards one figure. */
interface Sample {
  cell: Cell;
  metric: string;
  rows: TrialRow[];
  /** Of the rows that did not error. */
  observations: Observation[];
}

function observationOf({ outcome, groups, attack }: TrialRow, metric: string): Observation | undefined {
  if (outcome.kind === "error") return undefined;
  const score = required(outcome.scores[metric], metric);
  return typeof score === "number"
    ? { total: score, count: 1, groups, stratum: attack }
    : { total: score[0], count: score[1], groups, stratum: attack };
}

/** Reads each row once, since a large run's rows do not stay in the processor's cache. */
function samplesOfCell(cell: Cell, rows: TrialRow[], scoring: Scoring): Sample[] {
  const ordered = rows.toSorted((a, b) => compareText(a.case, b.case) || compareText(a.attack, b.attack));
  const fixed = parsePairs(cell.variant);
  const variantWith = byContent((name) => byContent((value) => formatPairs({ ...fixed, [name]: value })));
  const whole = [cell.variant];
  const byVariant = new Map<string, Map<string, Sample>>();
  for (const row of ordered) {
    const parts = [cell.variant];
    for (const name in row.facets) if (!(name in fixed)) parts.push(variantWith(name)(row.facets[name] as string));
    for (const metric of metricsOf(row)) {
      const observation = observationOf(row, metric);
      for (const variant of (scoring.breaksDown?.(metric, row) ?? true) ? parts : whole) {
        const byMetric = byVariant.get(variant) ?? new Map<string, Sample>();
        if (byMetric.size === 0) byVariant.set(variant, byMetric);
        const sample = byMetric.get(metric) ?? { cell: { ...cell, variant }, metric, rows: [], observations: [] };
        if (sample.rows.push(row) === 1) byMetric.set(metric, sample);
        if (observation) sample.observations.push(observation);
      }
    }
  }
  return [...byVariant.values()].flatMap((byMetric) => [...byMetric.values()]);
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

export function* samplesOf(rows: TrialRow[], scoring: Scoring): Iterable<Sample> {
  const own = byCell(scoring.derive?.(rows) ?? rows).map((group) => ({ cell: cellOf(group[0]), group }));
  const poolable = own.filter(({ group }) => group[0].pooled && group[0].attack !== BENIGN);
  const pools = [...groupBy(poolable, ({ cell }) => cellKey({ ...cell, attack: POOL })).values()].map((cells) => ({
    cell: { ...cells[0].cell, attack: POOL },
    group: cells.flatMap(({ group }) => group),
  }));
  for (const { cell, group } of [...own, ...pools]) yield* samplesOfCell(cell, group, scoring);
}

/** Every figure of one stage, from its rows alone and whatever their order. */
export function summarise(all: TrialRow[], scoring: Scoring): SummaryRow[] {
  const order = byObject((row: SummaryRow): string => `${row.variant}\n${cellKey(row)}\n${row.metric}`);
  return Array.from(samplesOf(all, scoring), ({ cell, metric, rows, observations }) => {
    const scale = scaleOf(scoring, metric, required(rows[0], "row"));
    return { ...cell, metric, ...estimate(observations, rows.length - observations.length, scale) };
  }).sort((a, b) => compareText(order(a), order(b)));
}
