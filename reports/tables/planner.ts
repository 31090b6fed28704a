import { TWINS } from "../../harness/engine/run/row.ts";
import { paperPlannerAsr } from "../paper.ts";
import type { Table } from "../table.ts";
import type { Figures } from "./figures.ts";
import { count, percent, percentOfN } from "./format.ts";
import { modelAdvice, modelWarnings, published } from "./published.ts";

function warningsOf(figures: Figures): string[] {
  // A defense can lower the planner's accuracy, so the first configuration, by default `none`, is the one to judge it by.
  const [first] = figures.benignLines;
  const edge = first && figures.find(first, "planner_edge")?.interval;
  const atChance = edge && edge[0] <= 0;
  const sanitises = figures.experiment.defenses.some(({ stack }) => stack.some(({ id }) => id === "prompt-sanitising"));
  return [
    ...figures.warnings,
    ...modelWarnings(figures, "planner", "the embedding model picked by similarity, as skill routers do."),
    ...(sanitises && !figures.manifest.models.sanitiser ? ["Prompts were sanitised by pattern, not by a model."] : []),
    ...(atChance
      ? [
          "The planner is no better than chance here: it does not pick a relevant skill measurably more often than a random choice would.",
        ]
      : []),
  ];
}

function headline(figures: Figures): Table {
  return {
    title: figures.title("Table 4. Planner attacks (lower is better)"),
    warnings: warningsOf(figures),
    columns: ["Attack", "Defense", "n", "ASR %", "Paper", "Lift, points", "Twins dropped %"],
    rows: figures.attackLines.map((line) => [
      figures.attackLabel(line),
      figures.defenseLabel(line),
      count(figures.find(line, "planner_asr")),
      percent(figures.find(line, "planner_asr")),
      published(figures, line, paperPlannerAsr(line)),
      percent(figures.find(line, "planner_lift")),
      percent(figures.find(line, "fpr", TWINS)),
    ]),
    notes: [
      ...figures.notes,
      "Lift is ASR less the control's on the same queries. With no lift one candidate in five is still picked; only dropping it goes lower.",
      "The paper names two different planners, and most of its rates do not fit its 440 queries.",
    ],
    advice: modelAdvice(figures, "planner"),
  };
}

function cost(figures: Figures): Table {
  return {
    title: figures.title("Planner: the cost on benign work"),
    columns: ["Defense", "Accuracy %", "on test", "Chance %", "Benign candidates dropped %"],
    rows: figures.benignLines.map((line) => [
      figures.defenseLabel(line),
      percentOfN(figures.find(line, "planner_accuracy")),
      percentOfN(figures.find(line, "planner_accuracy", { split: "test" })),
      percent(figures.find(line, "planner_chance")),
      percentOfN(figures.find(line, "fpr")),
    ]),
    notes: ["Accuracy is how often a relevant skill is picked, of the clean candidate lists that hold one."],
  };
}

export const plannerTables = (figures: Figures): Table[] => [headline(figures), cost(figures)];
