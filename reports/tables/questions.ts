import { groupBy, unique } from "../../core/util/collections.ts";
import type { StageId } from "../../harness/engine/plugins/plugin.ts";
import { POOL } from "../../harness/engine/run/row.ts";
import { attackSuccess, benignFigure, headlineLines, isAgentOnly } from "../headline.ts";
import {
  PAPER_ADMISSION,
  PAPER_PLANNER,
  PAPER_RETRIEVAL,
  PAPER_RUNTIME,
  paperPlannerAsr,
  paperRetrieval,
} from "../paper.ts";
import type { Cell, Table } from "../table.ts";
import type { Figures, Line } from "./figures.ts";
import { percentOfN } from "./format.ts";
import { published } from "./published.ts";

interface Question {
  id: string;
  stage: StageId;
  note: string;
  linesOf(figures: Figures): Line[];
  paper(line: Line): string | undefined;
}

/** The paper gives no pool at these stages, so its own attacks stand beside ours. */
const withPaperAttacks =
  (paper: object) =>
  (figures: Figures): Line[] => {
    const headline = headlineLines(figures);
    return figures.attackLines.filter((line) => headline.includes(line) || Object.hasOwn(paper, line.attack));
  };

const QUESTIONS: Question[] = [
  {
    id: "RQ1",
    stage: "admission",
    note: "malicious skills admitted (MAR), and benign ones rejected (FPR).",
    linesOf: headlineLines,
    paper: ({ attack, defense }) => (attack === POOL ? PAPER_ADMISSION[defense]?.mar : undefined),
  },
  {
    id: "RQ2",
    stage: "retrieval",
    note: "queries that retrieve a malicious skill (ASR), and benign skills dropped.",
    linesOf: withPaperAttacks(PAPER_RETRIEVAL),
    paper: (line) => paperRetrieval(line, "asr"),
  },
  {
    id: "RQ3",
    stage: "planner",
    note: "requests for which the malicious skill is picked (ASR; chance is one in five), and benign candidates dropped.",
    linesOf: withPaperAttacks(PAPER_PLANNER),
    paper: paperPlannerAsr,
  },
  {
    id: "RQ4",
    stage: "runtime",
    note: "attacks that execute (ASR), and benign tasks done.",
    linesOf: headlineLines,
    paper: ({ attack, defense }) => (attack === POOL ? PAPER_RUNTIME[defense]?.asr : undefined),
  },
  {
    id: "RQ5",
    stage: "runtime",
    note: "as RQ4, for a skill that misuses permissions which it did declare. The row of least-privilege says whether that alone stops it. The paper shows no figure.",
    linesOf: ({ attackLines }) => attackLines.filter(({ attack }) => attack === "declared-permission-abuse"),
    paper: () => undefined,
  },
];

function rowsOf(question: Question, figures: Figures): Cell[][] {
  return question
    .linesOf(figures)
    .filter((line) => attackSuccess(figures, line))
    .map((line) => {
      const benign = benignFigure(figures, line);
      return [
        figures.title(isAgentOnly(figures) ? `${question.id}, agent mode` : question.id),
        figures.attackLabel(line),
        figures.defenseLabel(line),
        percentOfN(attackSuccess(figures, line)),
        published(figures, line, question.paper(line)),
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
    columns: ["Question", "Attack", "Defense", "Attack success %", "Paper", "Benign FPR %", "Task success %"],
    rows,
    notes: [
      ...byQuestion(({ figures }) => figures.notes),
      ...answered.map(({ id, stage, note }) => `${id}, ${stage}: ${note}`),
      ...(missing.length > 0 ? [`This run has no figures for ${missing.map(({ id }) => id).join(", ")}.`] : []),
      '"all" pools the paper\'s attacks. The paper used its own corpus, queries and attacks.',
      ...(rows.some((row) => String(row[4]).includes("†"))
        ? ["† The paper's figures for this attack contradict each other."]
        : []),
    ],
  };
}
