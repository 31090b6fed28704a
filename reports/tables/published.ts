import type { Role } from "../../core/plugin.ts";
import type { StageId } from "../../harness/engine/plugins/plugin.ts";
import { BENIGN, POOL } from "../../harness/engine/run/row.ts";
import { isPaperModel, PAPER } from "../paper.ts";
import { NOT_TESTABLE, type Table, textOf } from "../table.ts";
import type { Field } from "./by-attack.ts";
import type { Figures, Line } from "./figures.ts";
import { NOTHING } from "./format.ts";
import { hasOtherRetriever } from "./retriever-warnings.ts";
import { judgeOf, whyClaimNotTestable } from "./testable.ts";

const NOT_COMPARABLE = "§";

/** The roles of a language model that the paper's figure for a line rests on. */
const ROLES: Partial<Record<StageId, (line: Line) => Role[]>> = {
  admission: ({ defense }) => (defense === "rules" ? [] : ["judge"]),
  retrieval: ({ setting }) => (setting === "llm" ? ["attacker"] : []),
  planner: ({ defense }) => (defense === "none" ? ["planner"] : ["planner", "sanitiser"]),
  runtime: () => ["agent"],
  evolution: ({ defense }) => (defense === "none" ? [] : ["judge"]),
};

/** A figure of the paper's, marked unless this run had the paper's model in every role that the figure rests on. */
export function published(figures: Figures, line: Line, metric: string): string {
  const { experiment, manifest } = figures;
  const figure = PAPER[experiment.stage]?.[line.attack === BENIGN ? POOL : line.attack]?.[line.defense]?.[metric];
  if (!figure || hasOtherRetriever(experiment, manifest)) return NOTHING;
  if (whyClaimNotTestable(figures, line)) return NOT_TESTABLE;
  const roles = ROLES[experiment.stage]?.(line) ?? [];
  return roles.every((role) => isPaperModel(manifest.models[role]?.id)) ? figure : figure + NOT_COMPARABLE;
}

export const paperColumn = (figures: Figures, metric: string): Field => [
  "Published",
  (line) => published(figures, line, metric),
];

export const MARK_MEANINGS = {
  "†": "The paper's figures for this attack contradict each other.",
  [NOT_COMPARABLE]: "Not comparable: the paper's figure rests on its language model, which this run did not use.",
};

/** Adds a note for each mark that a published figure has. */
export function withMarkExplained(table: Table): Table {
  const cells = table.rows.flatMap((row) => row.filter((_, column) => table.columns[column] === "Published"));
  const marks = Object.entries(MARK_MEANINGS).filter(([mark]) => cells.some((cell) => textOf(cell).includes(mark)));
  return { ...table, notes: [...table.notes, ...marks.map(([mark, meaning]) => `${mark} ${meaning}`)] };
}

/** Says what stood in for the paper's model in a role. `standIn` describes what does so where the run has none. */
export function modelWarnings({ manifest }: Figures, role: Role, standIn: string): string[] {
  const model = manifest.models[role];
  if (!model) return [`No language model ran as the ${role}: ${standIn}`];
  return isPaperModel(model.id) ? [] : [`The ${role} is ${model.id}, which is not the paper's model.`];
}

export const modelAdvice = ({ manifest }: Figures, role: Role): string[] =>
  manifest.models[role]
    ? []
    : [
        `For a language model as the ${role}, add --model local. For the paper's, set GEMINI_API_KEY and use --config paper.yaml.`,
      ];

/** Says what judged, and where `paper` ran without its judge. */
export function judgeWarnings(figures: Figures): string[] {
  const judges = figures.benignLines.map((line) => judgeOf(figures, line));
  const standIn = "the embedding model measured how well passages agree with the description.";
  return [
    ...(judges.includes("left out") ? ["With no language model, paper ran its rules and no judge."] : []),
    ...(judges.includes("model") || judges.includes("stand-in") ? modelWarnings(figures, "judge", standIn) : []),
  ];
}
