import { join } from "node:path";
import { groupBy, unique } from "../core/util/collections.ts";
import { InputError } from "../core/util/errors.ts";
import { canonicalJson } from "../core/util/hash.ts";
import type { Comparison } from "../harness/engine/metrics/differences.ts";
import { tooManyErrors } from "../harness/engine/metrics/error-rate.ts";
import { comparedModels } from "../harness/engine/metrics/model-pairs.ts";
import { dependsOnDefense, planMismatches } from "../harness/engine/metrics/same-cases.ts";
import { readCases } from "../harness/engine/run/case-file.ts";
import { type Across, compareAcross, compareModels, compareWithin, sidesOf } from "../harness/engine/run/comparison.ts";
import { RUN_FILES } from "../harness/engine/run/folder.ts";
import { readRun, type SavedRun } from "../harness/engine/run/saved.ts";
import { type Stages, stageIds } from "../harness/engine/stage.ts";
import { STAGES } from "../harness/stages/stages.ts";

const REASONS_SHOWN = 8;

async function plantedIn({ folder }: SavedRun, id: string): Promise<Map<string, Set<string>>> {
  const cases = (await readCases(join(folder, RUN_FILES.cases))).filter(
    ({ stage, setting }) => stage === id && !dependsOnDefense(setting),
  );
  const groups = groupBy(cases, ({ attack, setting }) => `${id} ${attack} ${setting}`);
  return new Map([...groups].map(([name, all]) => [name, new Set(all.flatMap(({ refs }) => refs))]));
}

/** For a stage whose rows omit skills: checks the case files, where both were kept. */
async function plantedMismatches([first, second]: [SavedRun, SavedRun], id: string): Promise<string[]> {
  // A case file does not say at which point of a sweep a skill was made.
  const sweepOf = ({ manifest }: SavedRun): string =>
    canonicalJson(manifest.experiments.filter(({ stage }) => stage === id).map(({ sweep }) => sweep));
  if (sweepOf(first) === "[]" || sweepOf(first) !== sweepOf(second)) return [];
  const [earlier, later] = [await plantedIn(first, id), await plantedIn(second, id)];
  const exceeds = (a: Set<string>, b: Set<string>): boolean => [...a].some((ref) => !b.has(ref));
  return [...earlier].flatMap(([name, one]) => {
    const other = later.get(name) ?? new Set();
    // An errored case leaves a run with fewer skills, and not with other ones.
    return exceeds(one, other) && exceeds(other, one) ? [`${name}: other skills were planted`] : [];
  });
}

function within(run: SavedRun, stages: Stages): Across {
  const subjects = compareWithin(run, stages);
  const alone = sidesOf(run, stages).filter(
    ({ stage }) =>
      !subjects.some((one) => one.stage === stage && one.comparison) &&
      comparedModels(run.manifest.experiments, stage).length === 0,
  );
  return { subjects, mismatches: [], leftOut: alone.map(({ stage, defense }) => `${stage} under ${defense}`) };
}

export interface RunComparison extends Omit<Across, "mismatches"> {
  runs: [SavedRun, SavedRun];
  /** Of the models within one run. No gate judges them. */
  ofModels: Comparison[];
  /** Why the figures do not cover all that was asked for. */
  incomplete: string[];
}

/**
 * Compares two runs, or the configurations of one. Runs on different cases are refused. An unfinished run gives no
 * figures, since what it lacks is not missing at random.
 */
export async function compareRuns(
  before: string,
  after: string | undefined,
  maxErrorRate: number,
  stages: Stages = STAGES,
): Promise<RunComparison> {
  const first = await readRun(before, stages);
  const hasModels = first.manifest.experiments.some(({ lineUp }) => lineUp);
  if (after === undefined && !hasModels && unique(sidesOf(first, stages).map(({ defense }) => defense)).length < 2)
    throw new InputError(`${before} holds one configuration. Name a second run to compare it with.`);
  const runs: [SavedRun, SavedRun] = [first, after === undefined ? first : await readRun(after, stages)];
  const refuse = (reasons: string[]): void => {
    if (reasons.length === 0) return;
    const more = reasons.length > REASONS_SHOWN ? [`and ${reasons.length - REASONS_SHOWN} more`] : [];
    const lines = [...reasons.slice(0, REASONS_SHOWN), ...more].map((reason) => `  ${reason}`);
    throw new InputError([`${before} and ${after} were not run on the same cases:`, ...lines].join("\n"));
  };
  refuse(planMismatches(runs[0].manifest, runs[1].manifest, stages));

  const unfinished = unique(runs)
    .filter(({ manifest }) => !manifest.finished)
    .map(({ folder }) => `${folder} is unfinished. The command that began it resumes it`);
  if (unfinished.length > 0) return { runs, subjects: [], ofModels: [], leftOut: [], incomplete: unfinished };

  const { mismatches, ...across } = after === undefined ? within(first, stages) : compareAcross(...runs, stages);
  refuse(mismatches);
  if (after !== undefined)
    for (const id of stageIds(stages, ({ rowsOmitSkills }) => rowsOmitSkills))
      refuse(await plantedMismatches(runs, id));
  const ofModels = after === undefined ? compareModels(first, stages) : [];
  const compared = [...across.subjects, ...ofModels].map(({ stage }) => stage);
  const incomplete = unique(runs).flatMap(({ folder, results }) =>
    results
      .filter(({ stage }) => compared.includes(stage))
      .flatMap(({ rows }) => tooManyErrors(rows, maxErrorRate))
      .map((reason) => `${folder}, ${reason}`),
  );
  return { runs, ...across, ofModels, incomplete };
}
