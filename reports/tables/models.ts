import { unique } from "../../core/util/collections.ts";
import { measureKey } from "../../harness/engine/metrics/measures.ts";
import { parsePairs } from "../../harness/engine/run/row.ts";
import { type ModelGroup, modelDifferences, modelGroups, modelOf, otherSweep } from "../model-differences.ts";
import { nameAt } from "../names.ts";
import type { Cell, Table } from "../table.ts";
import { casesLabel, signed } from "./comparison.ts";
import type { Figures } from "./figures.ts";
import { count, NOTHING, percent } from "./format.ts";
import { ifTestable, whyNotTestable } from "./testable.ts";

/** Why some of an experiment's attack success says nothing, with the model where the run compares several. */
export function untestable(figures: Figures): string[] {
  const model = figures.experiment.lineUp ? ` with ${modelOf(figures)}` : "";
  return figures.attackLines
    .flatMap((line) => whyNotTestable(figures, line) ?? [])
    .map((why) => `Not testable${model}: ${why}`);
}

function attackerNotes(group: ModelGroup): string[] {
  const attackers = unique(group.map(({ manifest }) => JSON.stringify(manifest.models.attacker)));
  return attackers.length > 1 && group[0].experiment.attacks.some(({ setting }) => setting === "llm")
    ? ["In the setting llm, each model also wrote its own attacks, from the same skills."]
    : [];
}

function modelTable(group: ModelGroup): Table & { name: string } {
  const [first, ...others] = group;
  const { stage } = first.experiment;
  const differences = others.map((other) => modelDifferences(first, other));
  const rows = (differences[0] ?? []).map((row) => {
    const { defense, metric, kind } = row;
    const shown = (figures: Figures, cell: Cell): Cell =>
      kind === "attack-success" ? ifTestable(figures, row, cell) : cell;
    const level = (figures: Figures): Cell =>
      shown(figures, percent(figures.find(row, metric, parsePairs(row.variant))));
    const changes = differences.map(
      (list) => list.find((one) => one.defense === defense && measureKey(one) === measureKey(row))?.change,
    );
    return [
      casesLabel(row),
      first.defenseLabel(row),
      metric,
      level(first),
      ...others.flatMap((other, nth) => {
        const change = changes[nth];
        return [level(other), change ? shown(first, shown(other, signed(change))) : NOTHING, count(change)];
      }),
    ];
  });
  const sweep = otherSweep(first);
  const numbered = (heading: string, nth: number): string => (others.length > 1 ? `${heading} (${nth + 2})` : heading);
  return {
    name: nameAt(`models-${stage}`, parsePairs(sweep)),
    title: `Models side by side at ${stage}${sweep && ` (${sweep})`}`,
    warnings: unique(group.flatMap((figures) => [...figures.warnings, ...untestable(figures)])),
    columns: [
      "Cases",
      "Defense",
      "Metric",
      `${modelOf(first)} %`,
      ...others.flatMap((other, nth) => [`${modelOf(other)} %`, numbered("Change, points", nth), numbered("n", nth)]),
    ],
    rows,
    notes: [
      ...unique(group.flatMap(({ notes }) => notes)),
      `A change is the model on its left less ${modelOf(first)}, over the same n cases. Configurations that call no compared model are left out.`,
      ...(group.some(({ hasErrors }) => hasErrors)
        ? [
            "A pair in which either trial errored (err) is outside the change, which can then differ from the gap between the rates.",
          ]
        : []),
      ...attackerNotes(group),
    ],
  };
}

/** For each stage that compares models, their attack success and benign cost, with the paired differences. */
export const modelTables = (experiments: Figures[]): (Table & { name: string })[] =>
  modelGroups(experiments)
    .map(modelTable)
    .filter(({ rows }) => rows.length > 0);
