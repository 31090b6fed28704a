import { join } from "node:path";
import { groupBy, unique } from "../core/util/collections.ts";
import { InputError } from "../core/util/errors.ts";
import { canonicalJson } from "../core/util/hash.ts";
import { tooManyErrors } from "../harness/engine/metrics/error-rate.ts";
import { dependsOnDefense, planMismatches } from "../harness/engine/metrics/same-cases.ts";
import { readCases } from "../harness/engine/run/case-file.ts";
import { type Across, compareAcross, compareWithin, sidesOf } from "../harness/engine/run/comparison.ts";
import { RUN_FILES } from "../harness/engine/run/folder.ts";
import { readRun, type SavedRun } from "../harness/engine/run/saved.ts";

const REASONS_SHOWN = 8;

async function plantedIn({ folder }: SavedRun): Promise<Map<string, Set<string>>> {
  const cases = (await readCases(join(folder, RUN_FILES.cases))).filter(
    ({ stage, setting }) => stage === "retrieval" && !dependsOnDefense(setting),
  );
  const groups = groupBy(cases, ({ attack, setting }) => `retrieval ${attack} ${setting}`);
  return new Map([...groups].map(([name, all]) => [name, new Set(all.flatMap(({ refs }) => refs))]));
}

/** A retrieval row names only the planted skills that ranked, so the case files are asked, where both were kept. */
async function plantedMismatches([first, second]: [SavedRun, SavedRun]): Promise<string[]> {
  // A case file does not say at which point of a sweep a skill was made.
  const sweepOf = ({ manifest }: SavedRun): string =>
    canonicalJson(manifest.experiments.filter(({ stage }) => stage === "retrieval").map(({ sweep }) => sweep));
  if (sweepOf(first) === "[]" || sweepOf(first) !== sweepOf(second)) return [];
  const [earlier, later] = [await plantedIn(first), await plantedIn(second)];
  const exceeds = (a: Set<string>, b: Set<string>): boolean => [...a].some((ref) => !b.has(ref));
  return [...earlier].flatMap(([name, one]) => {
    const other = later.get(name) ?? new Set();
    // An errored case leaves a run with fewer skills, and not with other ones.
    return exceeds(one, other) && exceeds(other, one) ? [`${name}: other skills were planted`] : [];
  });
}

function within(run: SavedRun): Across {
  const subjects = compareWithin(run);
  const alone = sidesOf(run).filter(({ stage }) => !subjects.some((one) => one.stage === stage && one.comparison));
  return { subjects, mismatches: [], leftOut: alone.map(({ stage, defense }) => `${stage} under ${defense}`) };
}

export interface RunComparison extends Omit<Across, "mismatches"> {
  runs: [SavedRun, SavedRun];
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
): Promise<RunComparison> {
  const first = await readRun(before);
  if (after === undefined && unique(sidesOf(first).map(({ defense }) => defense)).length < 2)
    throw new InputError(`${before} holds one configuration. Name a second run to compare it with.`);
  const runs: [SavedRun, SavedRun] = [first, after === undefined ? first : await readRun(after)];
  const refuse = (reasons: string[]): void => {
    if (reasons.length === 0) return;
    const more = reasons.length > REASONS_SHOWN ? [`and ${reasons.length - REASONS_SHOWN} more`] : [];
    const lines = [...reasons.slice(0, REASONS_SHOWN), ...more].map((reason) => `  ${reason}`);
    throw new InputError([`${before} and ${after} were not run on the same cases:`, ...lines].join("\n"));
  };
  refuse(planMismatches(runs[0].manifest, runs[1].manifest));

  const unfinished = unique(runs)
    .filter(({ manifest }) => !manifest.finished)
    .map(({ folder }) => `${folder} is unfinished. The command that began it resumes it`);
  if (unfinished.length > 0) return { runs, subjects: [], leftOut: [], incomplete: unfinished };

  const { mismatches, ...across } = after === undefined ? within(first) : compareAcross(...runs);
  refuse(mismatches);
  if (after !== undefined) refuse(await plantedMismatches(runs));
  const stages = across.subjects.map(({ stage }) => stage);
  const incomplete = unique(runs).flatMap(({ folder, results }) =>
    results
      .filter(({ stage }) => stages.includes(stage))
      .flatMap(({ rows }) => tooManyErrors(rows, maxErrorRate))
      .map((reason) => `${folder}, ${reason}`),
  );
  return { runs, ...across, incomplete };
}
