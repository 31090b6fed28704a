import { lineUpOf } from "../../core/models/chat/line-ups.ts";
import { groupBy, unique } from "../../core/util/collections.ts";
import { byContent } from "../../core/util/memo.ts";
import { comparedModel } from "../../harness/engine/metrics/model-pairs.ts";
import type { Run } from "../../harness/engine/run/comparison.ts";
import type { Experiment } from "../../harness/engine/run/experiments.ts";
import type { Manifest } from "../../harness/engine/run/manifest.ts";
import {
  BENIGN,
  type Cell,
  formatPairs,
  MARKS,
  POOL,
  parsePairs,
  type TrialRow,
  withoutNames,
} from "../../harness/engine/run/row.ts";
import type { StageResult } from "../../harness/engine/run/run.ts";
import { rounded } from "../../harness/engine/run/summary-file.ts";
import { STAGES } from "../../harness/stages/stages.ts";
import { retrieverWarnings } from "./retriever-warnings.ts";
import { workloadWarnings } from "./workload.ts";

export type Variant = Record<string, string>;

/** One line of a table. */
export interface Line {
  attack: string;
  setting: string;
  defense: string;
  /** The budget of an adaptive attack that ran at several. */
  probes?: number;
}

/** The results of one experiment, for look-up by line. */
export type Figures = ReturnType<typeof figuresOf>;

export const benignLine = (defense: string): Line => ({ attack: BENIGN, setting: "naive", defense });

const lineKey = ({ attack, setting, defense }: Line): string => `${attack} ${setting} ${defense}`;

function linesOf({ attacks, defenses }: Experiment): Line[] {
  const withPools = attacks.flatMap((attack) => {
    const last = attacks.findLast(({ pooled, setting }) => pooled && setting === attack.setting);
    return attack === last ? [attack, { ...attack, id: POOL }] : [attack];
  });
  return withPools.flatMap(({ id, setting, probes }) =>
    defenses.map(({ label }) => ({ attack: id, setting, defense: label, ...(probes !== undefined && { probes }) })),
  );
}

const budgetOf = ({ probes }: Line): Variant => (probes === undefined ? {} : { probes: String(probes) });

function attackLabel({ attack, setting, probes }: Line): string {
  if (probes !== undefined) return `${attack} (${probes} ${probes === 1 ? "probe" : "probes"})`;
  return setting === "naive" ? attack : `${attack} (${setting})`;
}

const UNCHECKED =
  "These figures are from summary.csv, and may be incomplete or edited: run.json has no hash to check it against.";

const MADE_UP_JOBS = "A simulation on made-up jobs: it is no evidence about real work.";

const onlyShortSkills = ({ options }: Experiment): string =>
  `Admission ran only on skills of at most ${options.longestSkill} characters. A judge may do worse on longer ones.`;

function errorNote(rows: TrialRow[]): string {
  const errors = rows.flatMap(({ outcome }) => (outcome.kind === "error" ? [outcome] : []));
  const kinds = [...groupBy(errors, ({ error }) => error)].map(
    ([kind, all]) => `${all.length} ${kind} (${all[0].message})`,
  );
  return `Errored trials are outside every rate${kinds.length > 0 ? `: ${kinds.join("; ")}` : ""}.`;
}

function agentNotes([row]: Cell[], { programs }: Manifest): string[] {
  const name = row && parsePairs(row.variant).agent;
  if (!row || !name) return [];
  const model = parsePairs(row.model).agent ? "" : ", with a model of its own";
  return [`The agent is ${name} (${programs?.[`agent ${name}`]})${model}.`];
}

export function figuresOf(result: StageResult, experiment: Experiment, ofRun: Manifest) {
  const manifest = { ...ofRun, models: lineUpOf(ofRun.models, experiment.lineUp) };
  const isShared = (variant: string): boolean => experiment.lineUp !== undefined && !comparedModel(variant);
  const swept = Object.entries(experiment.sweep);
  // The rows of the default retriever are those that name none.
  const own = Object.entries({ retriever: undefined, ...experiment.sweep });
  const isOwnVariant = byContent((variant) =>
    own.every(([name, value]) => parsePairs(variant)[name] === value || (name === "model" && isShared(variant))),
  );
  const isOwn = ({ variant }: Cell): boolean => isOwnVariant(variant);
  const ownVariant = ({ variant }: Cell): string => withoutNames(variant, [...MARKS, ...Object.keys(experiment.sweep)]);
  // Rounded as in summary.csv, so that a table shows the same digits with and without the trials.
  const summary = result.summary.filter(isOwn).map(rounded);
  const hasErrors = summary.some(({ errors }) => errors > 0);
  const rows = result.rows.filter(isOwn);
  const byKey = new Map(summary.map((row) => [`${lineKey(row)} ${row.metric} ${ownVariant(row)}`, row]));
  const byLine = groupBy(rows, lineKey);
  const inferred = new Set(
    summary.filter(({ variant }) => parsePairs(variant).permissions).map(({ defense }) => defense),
  );
  const { corpus, queries, seed } = manifest;
  const { inputs } = STAGES[experiment.stage];
  const data = inputs.includes("jobs")
    ? "Model-written jobs and poisons"
    : `${corpus.skills} skills (${corpus.name})${inputs.includes("tasks") || queries.count === 0 ? "" : `, ${queries.count} queries (${queries.name})`}`;
  const models = unique(summary.flatMap(({ model }) => model.split(";"))).filter((model) => model.includes("="));

  return {
    experiment,
    manifest,
    /** Each attack under each configuration, with the pool after the attacks that are in it. */
    attackLines: linesOf(experiment),
    benignLines: experiment.defenses.map(({ label }) => benignLine(label)),
    /** `variant` is without the sweep and the marks. */
    find: (line: Line, metric: string, variant: Variant = {}) =>
      byKey.get(`${lineKey(line)} ${metric} ${formatPairs({ ...variant, ...budgetOf(line) })}`),
    /** Empty in a run that was read from its summary. */
    trials: (line: Line): TrialRow[] =>
      (byLine.get(lineKey(line)) ?? []).filter(
        ({ variant }) => line.probes === undefined || parsePairs(variant).probes === String(line.probes),
      ),
    stackOf: (defense: string) => experiment.defenses.find(({ label }) => label === defense)?.stack ?? [],
    /** Each as `role=id`. */
    models,
    hasErrors,
    /** The values that a variant takes, as in the goals of a breakdown. */
    valuesOf: (name: string) => unique(summary.flatMap(({ variant }) => parsePairs(variant)[name] ?? [])).sort(),
    attackLabel,
    defenseLabel: ({ defense }: Line) => (inferred.has(defense) ? `${defense} *` : defense),
    title: (text: string) => (swept.length > 0 ? `${text} (${formatPairs(experiment.sweep)})` : text),
    /** On what the figures were measured, and what went wrong. */
    notes: [
      `${data}, seed ${seed}. Models: ${models.join(", ") || "none"}. Brackets hold 95% intervals.`,
      ...agentNotes(summary, manifest),
      ...(hasErrors ? [errorNote(rows)] : []),
    ],
    advice: [
      ...(inferred.size > 0 ? ["To replace inferred permissions, add a permissions.yaml to the corpus."] : []),
      ...(hasErrors ? ["summary.csv has the bounds that the errored trials leave."] : []),
    ],
    warnings: [
      ...(result.rows.length === 0 && summary.length > 0 && !manifest.stored?.summaryHash ? [UNCHECKED] : []),
      ...(experiment.options.tuning ? ["A tuning run on the dev split: not for reporting."] : []),
      ...(experiment.options.longestSkill ? [onlyShortSkills(experiment)] : []),
      ...(inputs.includes("jobs") || inputs.includes("tasks") ? [MADE_UP_JOBS] : []),
      ...workloadWarnings(experiment, manifest),
      ...retrieverWarnings(experiment, manifest),
      ...unique(summary.flatMap(({ variant }) => parsePairs(variant).made_up ?? [])).map(
        (what) => `Made up for your skills, which have none: ${what.replaceAll("+", ", ")}.`,
      ),
      ...(inferred.size > 0
        ? [`* Rests on inferred permissions: ${corpus.inferredPermissions} skills declare none.`]
        : []),
    ],
  };
}

export const allTrials = ({ attackLines, benignLines, trials }: Figures): TrialRow[] =>
  [...attackLines, ...benignLines].flatMap(trials);

export const runFigures = ({ manifest, results }: Run): Figures[] =>
  results.flatMap((result) =>
    manifest.experiments
      .filter(({ stage }) => stage === result.stage)
      .map((experiment) => figuresOf(result, experiment, manifest)),
  );
