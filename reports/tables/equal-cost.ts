import { groupBy, unique } from "../../core/util/collections.ts";
import { complement, type Estimate, rateOver } from "../../harness/engine/metrics/estimate.ts";
import { metricOf } from "../../harness/engine/metrics/metric.ts";
import { BENIGN, formatPairs, POOL, type TrialRow, TWINS } from "../../harness/engine/run/row.ts";
import { STAGES } from "../../harness/stages/stages.ts";
import { attackSuccess, headlineLines, headlineOf } from "../headline.ts";
import { type Cell, type Table, tableOf } from "../table.ts";
import { DRIFT, driftThresholds } from "./evolution.ts";
import type { Figures, Line } from "./figures.ts";
import { NOTHING, percentOfN } from "./format.ts";
import { scoredUnder } from "./governance.ts";
import { judgeWarnings } from "./published.ts";

const BUDGETS = [0.01, 0.05, 0.2];

/** A configuration at one setting of its threshold. */
interface OperatingPoint {
  threshold: string;
  attack: string;
  dev?: Estimate;
  test?: Estimate;
  twins?: Estimate;
  success?: Estimate;
}

/** The pool, or where there is none that can be tested, the attack that did best. */
function attackedLine(figures: Figures, defense: string): Line | undefined {
  const success = (line: Line): number => attackSuccess(figures, line)?.value ?? 0;
  return headlineLines(figures)
    .filter((line) => line.defense === defense && line.setting === "naive")
    .sort((a, b) => success(b) - success(a))[0];
}

function measured(figures: Figures, defense: string, threshold: string): OperatingPoint[] {
  const { stage } = figures.experiment;
  const line = attackedLine(figures, defense);
  if (!line) return [];
  const { metric } = headlineOf(stage).benign;
  const cost = (attack: string, variant: Record<string, string>): Estimate | undefined => {
    const figure = figures.find({ ...line, attack }, metric, variant);
    return figure && metricOf(STAGES[stage], metric)?.higherIsBetter ? complement(figure) : figure;
  };
  const [dev, test] = ["dev", "test"].map((split) => cost(BENIGN, { split }));
  const [twins, success] = [cost(line.attack, TWINS), attackSuccess(figures, line)];
  return [{ threshold, attack: line.attack, dev, test, twins, success }];
}

/** Every defense is asked about an update, and the pool's histories hold one each, so a row gives its verdict at any threshold. */
function rescored(figures: Figures, defense: string): OperatingPoint[] {
  const rowsOf = scoredUnder(figures, defense);
  const pool = (cases?: string) => rowsOf(figures.attackLines, (variant, row) => row.pooled && variant.cases === cases);
  const benign = (split: string) =>
    rowsOf(figures.benignLines, (variant, row) => !variant.updates && row.facets.split === split);
  const [dev, test, twins, malicious] = [benign("dev"), benign("test"), pool(TWINS.cases), pool()];
  if (malicious.length === 0 || !figures.stackOf(defense).some(({ id }) => id === DRIFT)) return [];
  const { option, values } = driftThresholds(figures, defense);
  return values.map((most) => {
    const rejected = (rows: TrialRow[]): Estimate =>
      rateOver(rows, ({ decisions }) => [
        decisions.some(({ defense, action, score = 0 }) => (defense === DRIFT ? score > most : action === "block")),
      ]);
    const costs = { dev: rejected(dev), test: rejected(test), twins: rejected(twins) };
    return { threshold: `${option}=${most}`, attack: POOL, ...costs, success: complement(rejected(malicious)) };
  });
}

/** `points` have the same cases, and differ only in their defenses' options. */
function operatingPoints(points: [Figures, ...Figures[]], defense: string): OperatingPoint[] {
  const isSwept = unique(points.map((figures) => JSON.stringify(figures.stackOf(defense)))).length > 1;
  if (isSwept) return points.flatMap((figures) => measured(figures, defense, formatPairs(figures.experiment.sweep)));
  const curve = rescored(points[0], defense);
  return curve.length > 0 ? curve : measured(points[0], defense, "as set");
}

function rowsOf(points: [Figures, ...Figures[]]): Cell[][] {
  const [figures] = points;
  const { stage, sweep } = figures.experiment;
  const shared = Object.entries(sweep).filter(([name, value]) =>
    points.every(({ experiment }) => experiment.sweep[name] === value),
  );
  const title = shared.length > 0 ? `${stage} (${formatPairs(Object.fromEntries(shared))})` : stage;
  const costOf = ({ dev }: OperatingPoint): number => dev?.value ?? Number.NaN;
  const configurations = figures.benignLines
    .filter(({ defense }) => defense !== "none")
    .map((line) => ({ line, all: operatingPoints(points, line.defense).filter((point) => costOf(point) >= 0) }))
    .filter(({ all }) => all.length > 0);
  if (configurations.length < 2) return [];
  return BUDGETS.flatMap((budget) =>
    configurations.map(({ line, all }) => {
      const [chosen] = all.filter((point) => costOf(point) <= budget).sort((a, b) => costOf(b) - costOf(a));
      const names = [title, String(budget * 100), figures.defenseLabel(line)];
      if (!chosen) return [...names, "over budget", ...Array<string>(5).fill(NOTHING)];
      const { threshold, attack, success, dev, test, twins } = chosen;
      return [...names, threshold, attack, ...[success, dev, test, twins].map(percentOfN)];
    }),
  );
}

/** Each boundary's defenses, held to the same cost on benign `dev` work. Neither attacks nor `test` take part in the choice. */
export function equalCostTable(experiments: Figures[]): Table {
  const boundaries = experiments.filter(({ experiment }) => !STAGES[experiment.stage].defendedAt);
  const sameCases = groupBy(boundaries, ({ experiment: { stage, options, attacks, lineUp, retriever } }) =>
    JSON.stringify([stage, options, attacks, lineUp, retriever]),
  );
  const names = ["Boundary", "Budget %", "Defense", "Threshold", "Attack"];
  const columns = [...names, "Attack success %", "Cost % on dev", "Cost % on test", "Cost % on twins"];
  return {
    ...tableOf("Defenses at equal benign cost", columns, [...sameCases.values()].flatMap(rowsOf)),
    warnings: unique(boundaries.flatMap((figures) => [...figures.warnings, ...judgeWarnings(figures)])),
    notes: [
      ...unique(boundaries.flatMap(({ notes }) => notes)),
      "Cost is the share of benign skills, candidates or generated updates rejected, or of tasks failed. Each defense has the threshold that spends most of the budget on dev without exceeding it.",
      'The thresholds tried are those that the run swept, and for embedding drift those of its curve. "as set" marks a defense with no other.',
      '"all" pools the paper\'s attacks. Where that pool is missing or not testable, the row has the attack that did best.',
    ],
  };
}
