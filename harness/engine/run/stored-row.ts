import { z } from "zod";
import { orUndefined } from "../../../core/util/errors.ts";
import { byContent } from "../../../core/util/memo.ts";
import { measuresOf, scoreOf } from "../metrics/measures.ts";
import { scaleOf } from "../metrics/metric.ts";
import { SETTINGS } from "../plugins/attack.ts";
import type { StageId } from "../plugins/plugin.ts";
import { type Stage, type Stages, stageIds } from "../stage.ts";
import type { Experiment } from "./experiments.ts";
import { recordShape } from "./jsonl.ts";
import { BENIGN, type Cell, formatPairs, metricsOf, parsePairs, type TrialRow } from "./row.ts";

const text = z.string();
const count = z.number().nonnegative();

const isWellFormed = byContent((column) => orUndefined(() => formatPairs(parsePairs(column))) === column);

const decision = z.object({
  defense: text,
  action: z.enum(["allow", "block", "replace"]),
  subject: text.optional(),
  reason: text.optional(),
  gate: text.optional(),
  // JSON writes an infinite score as null.
  score: z.number().nullish(),
  findings: z
    .array(z.object({ rule: text, message: text, file: text.optional(), line: z.number().optional() }))
    .optional(),
});

const shapeAt = (stages: Stages) =>
  z.object({
    id: text,
    stage: z.enum(stageIds(stages)),
    attack: text,
    setting: z.enum(SETTINGS),
    defense: text,
    model: text.refine((column) => column === "none" || isWellFormed(column), 'must be "none" or sorted role=id pairs'),
    variant: text.refine(isWellFormed, "must be sorted name=value pairs"),
    case: text,
    pooled: z.boolean(),
    groups: z.record(text, text),
    facets: z.record(text, text),
    outcome: z.discriminatedUnion("kind", [
      z.object({
        kind: z.literal("scored"),
        scores: z.record(
          text,
          z.union([z.number(), z.tuple([z.number(), z.int().min(0)])], "must be a number or [total, count]"),
        ),
      }),
      z.object({ kind: z.literal("error"), error: text, message: text, metrics: z.array(text) }),
    ]),
    decisions: z.array(decision),
    detail: z.looseObject({}),
    usage: z.object({ calls: count, inputTokens: count, outputTokens: count, served: z.array(text) }).optional(),
  });

/** A sum of fractions may end just past its limit. */
const ROUNDING = 1e-9;

function scoreProblem(row: TrialRow, metric: string, stage: Stage): string | undefined {
  const score = scoreOf(row, metric);
  if (!score) return undefined;
  if (score.count === 0) return score.total === 0 ? undefined : `${metric} has a total of ${score.total} over nothing`;
  const [least, most] = scaleOf(stage, metric, row);
  const value = score.total / score.count;
  if (value >= least - ROUNDING && value <= most + ROUNDING) return undefined;
  return `${metric} is ${value}, and must be ${most === Number.POSITIVE_INFINITY ? `at least ${least}` : `from ${least} to ${most}`}`;
}

function rowProblem(row: TrialRow, stages: Stages): string | undefined {
  const stage = stages[row.stage as StageId];
  const issue = stage.scoredDetail?.safeParse(row.detail).error?.issues[0];
  if (issue && row.outcome.kind === "scored") return `${["detail", ...issue.path].join(".")}: ${issue.message}`;
  // Such a row would drop out of a gate's figures unseen.
  if (measuresOf(row, stage).length === 0) return "outcome: it has no score of attack success or of benign work";
  for (const metric of metricsOf(row)) {
    const problem = scoreProblem(row, metric, stage);
    if (problem) return problem;
  }
  return undefined;
}

/** A row from a file or a worker: its shape, and each score within its metric's scale. */
export const trialRow = (stages: Stages): z.ZodType<TrialRow> =>
  recordShape<TrialRow>(shapeAt(stages), (row) => rowProblem(row, stages));

function planProblem({ stage, attack, setting, defense }: Cell, experiments: Experiment[]): string | undefined {
  const own = experiments.filter((experiment) => experiment.stage === stage);
  if (own.length === 0) return `the run has no stage ${stage}`;
  if (!own.some(({ defenses }) => defenses.some(({ label }) => label === defense)))
    return `the run has no defense "${defense}" at ${stage}`;
  if (
    attack !== BENIGN &&
    !own.some(({ attacks }) => attacks.some((one) => one.id === attack && one.setting === setting))
  )
    return `the run has no ${setting} attack "${attack}" at ${stage}`;
  return undefined;
}

/** As `trialRow`, and the row must also belong to one of the run's experiments. */
export const trialRowOf = (experiments: Experiment[], stages: Stages): z.ZodType<TrialRow> =>
  recordShape<TrialRow>(shapeAt(stages), (row) => planProblem(row, experiments) ?? rowProblem(row, stages));
