import { compareText } from "../../core/util/hash.ts";
import type { Comparison, Difference, Flip } from "../../harness/engine/metrics/differences.ts";
import type { Estimate } from "../../harness/engine/metrics/estimate.ts";
import type { Measure } from "../../harness/engine/metrics/measures.ts";
import { CONTROL } from "../../harness/engine/plugins/attack.ts";
import { BENIGN, POOL } from "../../harness/engine/run/row.ts";
import { countedIn } from "../metric-words.ts";
import { type Table, textOf } from "../table.ts";
import { countNotes } from "./counts.ts";
import { count, percent } from "./format.ts";

const FLIPS_SHOWN = 3;

export type Way = "better" | "worse";

/** The cases of a difference that flipped one way, or the trial of one of them. */
export interface FlipTarget {
  difference: Difference;
  way: Way;
  trial?: string;
}

export interface PairedTable extends Table {
  kind: "paired-differences" | "flipped-cases";
  comparison: Comparison;
  /** What each cell stands for, by row and then by the heading of its column. */
  targets: Record<string, FlipTarget>[];
}

export function casesLabel({ attack, setting, variant }: Measure): string {
  const details = [setting === "naive" ? "" : setting, variant].filter(Boolean);
  return `${attack === BENIGN ? "benign" : attack}${details.length > 0 ? ` (${details.join(", ")})` : ""}`;
}

const level = (figure: Estimate): string => textOf(percent({ ...figure, interval: null }));

export const signed = (figure: Estimate): string => `${(figure.value ?? 0) > 0 ? "+" : ""}${textOf(percent(figure))}`;

export function inOrder(differences: Difference[]): Difference[] {
  const place = ({ attack, kind }: Difference): number =>
    kind !== "attack-success" ? 3 : attack === CONTROL ? 2 : attack === POOL ? 1 : 0;
  const key = (difference: Difference): string =>
    [
      Number(place(difference) === 3),
      difference.variant,
      place(difference),
      casesLabel(difference),
      difference.metric,
    ].join("\n");
  return differences.toSorted((a, b) => compareText(key(a), key(b)));
}

function differenceTable(comparison: Comparison): PairedTable {
  const { stage, before, after } = comparison;
  const differences = inOrder(comparison.differences);
  const errored = differences.some(({ change }) => change.errors > 0);
  return {
    kind: "paired-differences",
    comparison,
    targets: differences.map((difference) => ({
      Better: { difference, way: "better" },
      Worse: { difference, way: "worse" },
    })),
    title: `Paired differences at ${stage}: ${after} against ${before}`,
    columns: ["Cases", "Metric", "Before %", "After %", "Change, points", "Better", "Worse", "n"],
    rows: differences.map((difference) => [
      casesLabel(difference),
      difference.metric,
      level(difference.before),
      level(difference.after),
      signed(difference.change),
      String(difference.better.length),
      String(difference.worse.length),
      count(difference.change),
    ]),
    notes: [
      `Before is ${before}, after is ${after}. The change has a 95% interval. Better and Worse count the cases that flipped, as the defender sees them. The benign rows are the cost.`,
      ...(errored ? ["A pair in which either trial errored (err) is outside the figures."] : []),
      ...countNotes(
        differences.map((difference) => ({
          place: `${casesLabel(difference)}: ${difference.metric}`,
          counts: countedIn({ ...difference, stage }),
        })),
      ),
    ],
  };
}

function firstFlips(differences: Difference[]): (FlipTarget & { flip: Flip })[] {
  const own = inOrder(differences).filter(({ attack }) => attack !== POOL);
  return (["worse", "better"] as const).flatMap((way) =>
    [true, false].flatMap((ofAttacks) =>
      own
        .filter(({ kind }) => (kind === "attack-success") === ofAttacks)
        .flatMap((difference) => difference[way].map((flip, turn) => ({ difference, way, flip, turn })))
        // Round-robin over the table's rows, so that each is represented.
        .sort((a, b) => a.turn - b.turn)
        .slice(0, FLIPS_SHOWN),
    ),
  );
}

function flipTable(comparison: Comparison): PairedTable {
  const { stage, before, after, differences } = comparison;
  const flips = firstFlips(differences);
  return {
    kind: "flipped-cases",
    comparison,
    targets: flips.map(({ difference, way, flip }) => ({
      "Trial before": { difference, way, trial: flip.before },
      "Trial after": { difference, way, trial: flip.after },
    })),
    title: `First cases that flipped at ${stage}: ${after} against ${before}`,
    columns: ["Way", "Cases", "Metric", "Case", "Trial before", "Trial after"],
    rows: flips.map(({ difference, way, flip }) => {
      const twin = flip.attack === difference.attack ? "" : ` of ${flip.attack}`;
      return [way, casesLabel(difference) + twin, difference.metric, flip.case, flip.before, flip.after];
    }),
    notes: [`Up to ${FLIPS_SHOWN} attacks and ${FLIPS_SHOWN} benign cases each way, with the ids of their trials.`],
    advice: ["A trial's row in trials.jsonl has each defense's reason. \"skillsec compare --json\" lists every flip."],
  };
}

const isUnchanged = ({ before, after, differences }: Comparison): boolean =>
  before === after &&
  differences.every(({ better, worse, change }) => better.length + worse.length + change.errors === 0);

/** A baseline that two runs share, and that came out the same, takes a note and no table. */
export function comparisonTables(comparisons: Comparison[]): PairedTable[] {
  return comparisons.flatMap((comparison) => {
    const ofStage = comparisons.filter(({ stage }) => stage === comparison.stage);
    const quiet = ofStage.every(isUnchanged) ? [] : ofStage.filter(isUnchanged);
    if (quiet.includes(comparison)) return [];
    const table = differenceTable(comparison);
    table.notes.push(...quiet.map(({ after }) => `Under ${after}, no case differs between the runs.`));
    return [table, flipTable(comparison)].filter(({ rows }) => rows.length > 0);
  });
}
