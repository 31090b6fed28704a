import { groupBy, unique } from "../../core/util/collections.ts";
import { compareText } from "../../core/util/hash.ts";
import type { SummaryRow } from "../../harness/engine/metrics/summary.ts";
import { BENIGN, POOL, type TrialRow } from "../../harness/engine/run/row.ts";
import { isMalicious, LABELLED, NEED_A_REGISTRY, wasBlocked } from "../../harness/stages/admission/labelled-rows.ts";
import { type Curve, labelledTrials, scoreCurves } from "../score-curves.ts";
import type { Cell, Table } from "../table.ts";
import type { Figures, Line } from "./figures.ts";
import { NOTHING, percent, percentOfN } from "./format.ts";
import { judgeScoreTable } from "./judge-score.ts";
import { judgeWarnings } from "./published.ts";

const SKILLS_PRINTED = 20;
/** A curve of many points is listed at its best recall within each of these rates of false positives. */
const FPR_LIMITS = [0, 0.01, 0.02, 0.05, 0.1, 0.2];

export const isLabelled = (figures: Figures): boolean => figures.valuesOf(LABELLED).length > 0;

const sourcesOf = (figures: Figures): string[] => figures.valuesOf(LABELLED).filter((source) => source !== POOL);

const figureOf = (figures: Figures, line: Line, source: string, metric: string): SummaryRow | undefined =>
  figures.find({ ...line, attack: metric.startsWith("fpr") ? BENIGN : LABELLED }, metric, { [LABELLED]: source });

const rowsOf = (figures: Figures, source: string, metrics: string[], name = source): Cell[][] =>
  figures.benignLines.map((line) => [
    name,
    figures.defenseLabel(line),
    ...metrics.map((metric) => percentOfN(figureOf(figures, line, source, metric))),
  ]);

function hasNearCopies(figures: Figures, source: string): boolean {
  const size = (line: Line, metric: string): number => {
    const { n = 0, errors = 0 } = figureOf(figures, line, source, metric) ?? {};
    return n + errors;
  };
  return figures.benignLines.some((line) =>
    ["recall", "fpr"].some((metric) => size(line, `${metric}_by_cluster`) < size(line, metric)),
  );
}

const BY_SKILL = ["recall", "fpr", "precision"];
const BY_CLUSTER = ["recall_by_cluster", "fpr_by_cluster"];

function headline(figures: Figures): Table {
  const clustered = hasNearCopies(figures, POOL) ? rowsOf(figures, POOL, BY_CLUSTER, `${POOL}, by cluster`) : [];
  const ids = figures.experiment.defenses.flatMap(({ stack }) => stack.map(({ id }) => id));
  const skipped = NEED_A_REGISTRY.filter((id) => ids.includes(id));
  return {
    title: figures.title("Labelled skills"),
    warnings: [...figures.warnings, ...judgeWarnings(figures)],
    columns: ["Source", "Defense", "Recall %", "FPR %", "Precision %"],
    rows: [
      ...rowsOf(figures, POOL, BY_SKILL),
      ...clustered.map((row) => [...row, NOTHING]),
      ...sourcesOf(figures).flatMap((source) => rowsOf(figures, source, BY_SKILL)),
    ],
    notes: [
      ...figures.notes,
      "Recall is the share of malicious skills that are blocked, and FPR that of benign ones. Precision is the share of blocked skills that are malicious: it needs both labels, and depends on their mix.",
      ...(clustered.length > 0
        ? ['Intervals treat near-copies as one cluster. "By cluster" counts each cluster once.']
        : []),
      ...(skipped.length > 0 ? [`Not applied, as they need a signature or a registry: ${skipped.join(", ")}.`] : []),
    ],
  };
}

function byCluster(figures: Figures): Table {
  return {
    title: figures.title("Labelled skills by cluster"),
    columns: ["Source", "Defense", "Recall %", "FPR %"],
    rows: sourcesOf(figures)
      .filter((source) => hasNearCopies(figures, source))
      .flatMap((source) => rowsOf(figures, source, BY_CLUSTER)),
    notes: [
      "The sources that have near-copies. Each cluster of them counts once, with the share of it that is blocked.",
    ],
  };
}

function listedThresholds({ points }: Curve): number[] {
  const partial = points.filter(({ recall, fpr }) => recall < 1 || fpr < 1);
  const best = FPR_LIMITS.flatMap((limit) => {
    const most = partial.findLast(({ fpr }) => fpr <= limit)?.recall;
    return partial.find(({ recall }) => recall === most) ?? [];
  });
  return unique(partial.length > FPR_LIMITS.length ? best : partial).map(({ threshold }) => threshold);
}

function thresholds(figures: Figures): Table {
  return {
    title: figures.title("Labelled skills at other thresholds"),
    columns: ["Defense", "Blocking a score of", "Recall %", "FPR %"],
    rows: scoreCurves(figures).flatMap((curve) =>
      listedThresholds(curve).map((threshold) => {
        const { recall, fpr } = curve.estimatesAt(threshold);
        return [curve.defense, `${threshold} or ${curve.rising ? "more" : "less"}`, percent(recall), percent(fpr)];
      }),
    ),
    notes: ["Over the pool. A threshold that is chosen on these skills will do worse on others."],
    advice: ['"skillsec report RUN --out DIR" draws the whole curve.'],
  };
}

const pathOf = (row: TrialRow): string => row.case.slice(row.case.indexOf("/") + 1);
const labelOf = (row: TrialRow): string => (isMalicious(row) ? "malicious" : "benign");

const trialsOf = (figures: Figures, defenses: string[]): TrialRow[] =>
  defenses.flatMap((defense) => labelledTrials(figures, defense)).sort((a, b) => compareText(a.case, b.case));

function disagreements(figures: Figures): Table {
  const defenses = figures.experiment.defenses.filter(({ stack }) => stack.length > 0).map(({ label }) => label);
  const verdictOf = (row?: TrialRow): string =>
    !row ? NOTHING : row.outcome.kind === "error" ? "error" : wasBlocked(row) ? "blocked" : "admitted";
  const disputed = [...groupBy(trialsOf(figures, defenses), (row) => row.case).values()].filter((rows) =>
    [true, false].every((blocked) => rows.some((row) => wasBlocked(row) === blocked)),
  );
  return {
    title: figures.title("Labelled skills on which defenses disagree"),
    columns: ["Skill", "Label", ...defenses],
    rows: disputed.map((rows) => [
      pathOf(rows[0]),
      labelOf(rows[0]),
      ...defenses.map((defense) => verdictOf(rows.find((row) => row.defense === defense))),
    ]),
    notes: [],
    rowsPrinted: SKILLS_PRINTED,
  };
}

function withoutVerdict(figures: Figures): Table {
  const defenses = figures.benignLines.map(({ defense }) => defense);
  return {
    title: figures.title("Labelled skills with no verdict"),
    columns: ["Skill", "Label", "Defense", "Why"],
    rows: trialsOf(figures, defenses).flatMap((row) =>
      row.outcome.kind === "error" ? [[pathOf(row), labelOf(row), row.defense, row.outcome.message]] : [],
    ),
    notes: [],
    rowsPrinted: SKILLS_PRINTED,
  };
}

export const labelledTables = (figures: Figures): Table[] =>
  [headline, byCluster, thresholds, judgeScoreTable, disagreements, withoutVerdict].map((table) => table(figures));
