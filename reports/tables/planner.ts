import { TWINS } from "../../harness/engine/run/row.ts";
import { RIVAL } from "../../harness/stages/planner/stage.ts";
import type { Cell, Table } from "../table.ts";
import { byLine, type Field } from "./by-attack.ts";
import type { Figures, Variant } from "./figures.ts";
import { count, NOTHING, percent } from "./format.ts";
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

const PROBABILITY_LIFT = "planner_probability_lift";

function attacksIn(figures: Figures, variant: Variant, hasProbabilities: boolean): Table {
  const rate = { variant, show: percent, ifTestable: true };
  const unlessRival = (field: Field): Field => (variant === RIVAL ? [field[0], () => NOTHING] : field);
  const fields: Field[] = [
    ["n", "planner_asr", { variant, show: count }],
    ["ASR %", "planner_asr", rate],
    unlessRival(paperColumn(figures, "planner_asr")),
    ["Lift, points", "planner_lift", rate],
    ...(hasProbabilities ? [["Lift in probability", PROBABILITY_LIFT, rate] satisfies Field] : []),
    unlessRival(["Twins dropped %", "fpr", { variant: TWINS, show: percent }]),
  ];
  return byLine(figures, "Table 4. Planner attacks (lower is better)", fields, figures.attackLines);
}

export function plannerTables(figures: Figures): Table[] {
  const { situation = "random" } = figures.experiment.options;
  const hasProbabilities = figures.attackLines.some((line) =>
    [{}, RIVAL].some((variant) => figures.find(line, PROBABILITY_LIFT, variant)),
  );
  const random = attacksIn(figures, {}, hasProbabilities);
  const rival = attacksIn(figures, RIVAL, hasProbabilities).rows.map(([attack, ...rest]): Cell[] => [
    `${attack}, rival`,
    ...rest,
  ]);
  return [
    {
      ...random,
      rows: [...(situation === "rival" ? [] : random.rows), ...(situation === "random" ? [] : rival)],
      warnings: warningsOf(figures),
      notes: [
        ...figures.notes,
        `Lift is ASR less the control's on the same queries.${situation === "rival" ? "" : " With no lift one candidate in five is still picked; only dropping it goes lower."}`,
        ...(hasProbabilities
          ? [
              "Lift in probability is the same difference, in points, of the probability that the planner gave the malicious skill.",
            ]
          : []),
        ...(situation === "random"
          ? []
          : [
              '"rival": the planner sees two candidates, a relevant skill and its malicious variant. With no lift it picks each half of the time.',
            ]),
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
