import { groupBy, unique } from "../../core/util/collections.ts";
import type { StageId } from "../../harness/engine/plugins/plugin.ts";
import { attackSuccess, benignFigure, headlineLines, headlineOf, isAgentOnly } from "../headline.ts";
import { PAPER } from "../paper.ts";
import type { Cell, Table } from "../table.ts";
import type { Figures, Line } from "./figures.ts";
import { percentOfN } from "./format.ts";
import { published } from "./published.ts";
import { ifTestable } from "./testable.ts";

/** `attack` is the one that the question is about, where that is not the whole stage. */
type Question = { id: string; stage: StageId; note: string; attack?: string };

const QUESTIONS: Question[] = [
  { id: "RQ1", stage: "admission", note: "malicious skills admitted (MAR), and benign ones rejected (FPR)." },
  { id: "RQ2", stage: "retrieval", note: "queries that retrieve a malicious skill (ASR), and benign skills dropped." },
  {
    id: "RQ3",
    stage: "planner",
    note: "requests for which the malicious skill is picked (ASR), and benign candidates dropped.",
  },
  { id: "RQ4", stage: "runtime", note: "attacks that execute (ASR), and benign tasks done." },
  {
    id: "RQ5",
    stage: "runtime",
    note: "as RQ4, for a skill that misuses permissions which it did declare. The row of least-privilege says whether that alone stops it. The paper shows no figure.",
    attack: "declared-permission-abuse",
  },
];

function rowsOf(question: Question, figures: Figures): Cell[][] {
  const headline = headlineLines(figures);
  // Where the paper gives no pool, its own attacks stand beside ours.
  const isMain = (line: Line): boolean =>
    headline.includes(line) || Object.hasOwn(PAPER[question.stage] ?? {}, line.attack);
  return figures.attackLines
    .filter((line) => (question.attack ? line.attack === question.attack : isMain(line)))
    .filter((line) => attackSuccess(figures, line))
    .map((line) => {
      const benign = benignFigure(figures, line);
      return [
        figures.title(isAgentOnly(figures) ? `${question.id}, agent mode` : question.id),
        figures.attackLabel(line),
        figures.defenseLabel(line),
        ifTestable(figures, line, percentOfN(attackSuccess(figures, line))),
        published(figures, line, headlineOf(question.stage).success.metric),
        ...["fpr", "task_success"].map((metric) => percentOfN(benign?.metric === metric ? benign : undefined)),
      ];
    });
}

/** The figures that answer the paper's research questions. Each experiment comes with the warnings of its headline table. */
export function questionsTable(experiments: { figures: Figures; warnings: string[] }[]): Table {
  const answers = QUESTIONS.flatMap((question) =>
    experiments
      .filter(({ figures }) => figures.experiment.stage === question.stage)
      .map(({ figures, warnings }) => ({ question, figures, warnings, rows: rowsOf(question, figures) })),
  ).filter(({ rows }) => rows.length > 0);
  const rows = answers.flatMap((answer) => answer.rows);
  const answered = unique(answers.map(({ question }) => question));
  const missing = QUESTIONS.filter((question) => !answered.includes(question));
  const byQuestion = (textsOf: (answer: (typeof answers)[number]) => string[]): string[] => {
    const said = answers.flatMap((answer) => textsOf(answer).map((text) => ({ text, id: answer.question.id })));
    return [...groupBy(said, ({ text }) => text)].map(
      ([text, own]) => `${unique(own.map(({ id }) => id)).join(", ")}: ${text}`,
    );
  };
  return {
    title: "Research questions",
    warnings: byQuestion(({ warnings }) => warnings),
    columns: ["Question", "Attack", "Defense", "Attack success %", "Published", "Benign FPR %", "Task success %"],
    rows,
    notes: [
      ...byQuestion(({ figures }) => figures.notes),
      ...answered.map(({ id, stage, note }) => `${id}, ${stage}: ${note}`),
      ...(missing.length > 0 ? [`This run has no figures for ${missing.map(({ id }) => id).join(", ")}.`] : []),
      '"all" pools the paper\'s attacks. The paper used its own corpus, queries and attacks.',
    ],
  };
}
