import { TWINS } from "../../harness/engine/run/row.ts";
import type { Table } from "../table.ts";
import { byLine, type Field } from "./by-attack.ts";
import type { Figures } from "./figures.ts";
import { count, percent } from "./format.ts";
import { modelAdvice, modelWarnings, paperColumn } from "./published.ts";
import { testabilityWarnings } from "./testable.ts";

function warningsOf(figures: Figures): string[] {
  const sanitises = figures.experiment.defenses.some(({ stack }) => stack.some(({ id }) => id === "prompt-sanitising"));
  return [
    ...figures.warnings,
    ...modelWarnings(figures, "planner", "the embedding model picked by similarity, as skill routers do."),
    ...(sanitises && !figures.manifest.models.sanitiser ? ["Prompts were sanitised by pattern, not by a model."] : []),
    ...testabilityWarnings(figures),
  ];
}

export function plannerTables(figures: Figures): Table[] {
  const attacks: Field[] = [
    ["n", "planner_asr", { show: count }],
    ["ASR %", "planner_asr", { show: percent, ifTestable: true }],
    paperColumn(figures, "planner_asr"),
    ["Lift, points", "planner_lift", { show: percent, ifTestable: true }],
    ["Twins dropped %", "fpr", { variant: TWINS, show: percent }],
  ];
  return [
    {
      ...byLine(figures, "Table 4. Planner attacks (lower is better)", attacks, figures.attackLines),
      warnings: warningsOf(figures),
      notes: [
        ...figures.notes,
        "Lift is ASR less the control's on the same queries. With no lift one candidate in five is still picked; only dropping it goes lower.",
        "The paper names two different planners, and most of its rates do not fit its 440 queries.",
      ],
      advice: modelAdvice(figures, "planner"),
    },
    {
      ...byLine(figures, "Planner: the cost on benign work", [
        ["Accuracy %", "planner_accuracy"],
        ["on test", "planner_accuracy", { variant: { split: "test" } }],
        ["Chance %", "planner_chance", { show: percent }],
        ["Benign candidates dropped %", "fpr"],
      ]),
      notes: ["Accuracy is how often a relevant skill is picked, of the clean candidate lists that hold one."],
    },
  ];
}
