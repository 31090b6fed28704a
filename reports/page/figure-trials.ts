import { groupBy, required } from "../../core/util/collections.ts";
import { cellKey, type Scoring, type SummaryRow } from "../../harness/engine/metrics/summary.ts";
import {
  BENIGN,
  metricsOf,
  POOL,
  parsePairs,
  type Score,
  type TrialRow,
  withoutNames,
} from "../../harness/engine/run/row.ts";

/** A stored row, and what it adds to a figure: null if it errored. */
export interface Contribution {
  row: TrialRow;
  score: Score | null;
  derived: boolean;
  /** The id of the trial that it was set against. */
  control?: string;
}

const isLeftOut = (score: Score | null): boolean => Array.isArray(score) && score[1] === 0;

/** The inverse of `summarise`: gives the trials behind each figure of one stage. */
export function trialFinder(rows: TrialRow[], scoring: Scoring): (figure: SummaryRow) => Contribution[] {
  const stored = new Set(rows);
  const byId = new Map(rows.map((row) => [row.id, row]));
  const cells = groupBy(scoring.derive?.(rows) ?? rows, cellKey);
  const pools = groupBy(
    [...cells.values()].filter(([{ pooled, attack }]) => pooled && attack !== BENIGN),
    ([row]) => cellKey({ ...row, attack: POOL }),
  );

  return (figure) => {
    const { metric } = figure;
    const measuredIn = (variant: string): TrialRow[] => {
      const key = cellKey({ ...figure, variant });
      return (cells.get(key) ?? pools.get(key)?.flat() ?? []).filter((row) => metricsOf(row).includes(metric));
    };
    // A breakdown's variant is its cell's with one pair more, and nothing says which pair that is.
    const brokenDown = (): TrialRow[] =>
      Object.entries(parsePairs(figure.variant)).flatMap(([name, value]) =>
        measuredIn(withoutNames(figure.variant, [name])).filter(
          (row) => row.facets[name] === value && (scoring.breaksDown?.(metric, row) ?? true),
        ),
      );
    const whole = measuredIn(figure.variant);
    return (whole.length > 0 ? whole : brokenDown())
      .map((row) => ({
        row: stored.has(row) ? row : required(byId.get(row.id), `trial ${row.id}`),
        score: row.outcome.kind === "error" ? null : required(row.outcome.scores[metric], metric),
        derived: !stored.has(row),
        control: "control" in row ? String(row.control) : undefined,
      }))
      .filter(({ score }) => !isLeftOut(score));
  };
}
