import { unique } from "../../../core/util/collections.ts";
import { type Comparison, pairedDifferences, type Side } from "../metrics/differences.ts";
import type { Subject } from "../metrics/gate.ts";
import { comparedModels, forEachModel, pairModels, sharedOnce } from "../metrics/model-pairs.ts";
import { caseSetOf, pairRows } from "../metrics/pairs.ts";
import { rowMismatches } from "../metrics/same-cases.ts";
import type { Stages } from "../stage.ts";
import { baselineOf } from "./configurations.ts";
import type { SavedRun } from "./saved.ts";

export type Run = Pick<SavedRun, "manifest" | "results">;

/** They come from the plan, so that a configuration whose rows are missing is still there to fail a gate. */
export function sidesOf({ manifest, results }: Run, stages: Stages): Side[] {
  return unique(manifest.experiments.map(({ stage }) => stage)).flatMap((stage) => {
    const stored = results.find((result) => result.stage === stage)?.rows ?? [];
    const rows = forEachModel(stored, comparedModels(manifest.experiments, stage));
    const defenses = manifest.experiments.find((experiment) => experiment.stage === stage)?.defenses ?? [];
    const { metrics } = stages[stage];
    return defenses.map(({ label }) => ({
      stage,
      metrics,
      defense: label,
      rows: rows.filter((row) => row.defense === label),
    }));
  });
}

function compared(before: Side, after: Side): { comparison: Comparison } & ReturnType<typeof pairRows> {
  const paired = pairRows(before.rows, after.rows);
  const differences = pairedDifferences(sharedOnce(paired.pairs), after);
  return { ...paired, comparison: { stage: after.stage, before: before.defense, after: after.defense, differences } };
}

/** Each configuration after the first, against the first at the stages where both stand. */
export function compareWithin(run: Run, stages: Stages): Subject[] {
  const baseline = baselineOf(run.manifest.config);
  const sides = sidesOf(run, stages);
  return sides
    .filter(({ defense }) => defense !== baseline)
    .map((side) => {
      const before = sides.find(({ stage, defense }) => stage === side.stage && defense === baseline);
      return { ...side, isBaseline: false, comparison: before && compared(before, side).comparison };
    });
}

/** Each model after the first, against the first, under each configuration that calls them. */
export function compareModels({ manifest, results }: Run, stages: Stages): Comparison[] {
  return results.flatMap(({ stage, rows }) => {
    const [first = "", ...others] = comparedModels(manifest.experiments, stage);
    const defenses = manifest.experiments.find((experiment) => experiment.stage === stage)?.defenses ?? [];
    return others.flatMap((model) =>
      defenses.flatMap(({ label }) => {
        const pairs = pairModels(
          rows.filter(({ defense }) => defense === label),
          first,
          model,
        );
        const [before, after] = [`${label} with ${first}`, `${label} with ${model}`];
        return pairs.length > 0 ? { stage, before, after, differences: pairedDifferences(pairs, stages[stage]) } : [];
      }),
    );
  });
}

/** Pairs by label. If one defense replaced another, pairs those two. Otherwise pairs with the first run's baseline. */
function partnerOf(side: Side, earlier: Side[], later: Side[], baseline?: string): Side | undefined {
  const candidates = earlier.filter(({ stage }) => stage === side.stage);
  const replaced = candidates.filter(
    (candidate) => !later.some(({ stage, defense }) => stage === candidate.stage && defense === candidate.defense),
  );
  const like = candidates.find(({ defense }) => defense === side.defense) ?? (replaced.length === 1 && replaced[0]);
  // A baseline that only the second run has is compared with nothing.
  return like || (side.defense === baseline ? undefined : candidates[0]);
}

export interface Across {
  subjects: Subject[];
  /** Reasons to refuse. */
  mismatches: string[];
  /** What only one of the runs has. */
  leftOut: string[];
}

/** Each configuration of the second run, against its counterpart in the first. */
export function compareAcross(first: Run, second: Run, stages: Stages): Across {
  const [earlier, later] = [sidesOf(first, stages), sidesOf(second, stages)];
  const baseline = baselineOf(second.manifest.config);
  const matches = later.map((side) => {
    const before = partnerOf(side, earlier, later, baseline);
    return { side, before, paired: before && compared(before, side) };
  });
  const alone = [
    ...earlier.filter((side) => !matches.some(({ before }) => before === side)),
    ...matches.filter(({ before }) => !before).map(({ side }) => side),
  ];
  const done = matches.flatMap(({ paired }) => paired ?? []);
  return {
    subjects: matches.map(({ side, paired }) => ({
      ...side,
      isBaseline: side.defense === baseline,
      comparison: paired?.comparison,
    })),
    mismatches: unique(done.flatMap(({ pairs, unpaired }) => rowMismatches(pairs, unpaired))),
    leftOut: unique([
      ...alone.map(({ stage, defense }) => `${stage} under ${defense}`),
      ...done.flatMap(({ unpaired }) => unpaired.map(caseSetOf)),
    ]),
  };
}

export const comparisonsOf = (subjects: Subject[]): Comparison[] =>
  subjects.flatMap(({ comparison }) => comparison ?? []);
