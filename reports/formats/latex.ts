import { chunks, sum } from "../../core/util/collections.ts";
import { type Table, textOf } from "../table.ts";
import { wrap } from "../wrap.ts";
import { figureColumns } from "./columns.ts";
import { latexText } from "./latex-text.ts";

/** In characters and lines of a one-column page, at \footnotesize. */
const PAGE = { width: 125, lines: 60 };
const COLUMN_GAP = 2;
const HEADING_WIDTH = 12;
const NAME_WIDTH = 56;
/** A float cannot cross a page, so a note longer than this follows it as a paragraph. */
const NOTE_LENGTH = 600;

type Lines = string[];

const widthOf = (cells: Lines[]): number => Math.max(0, ...cells.flat().map((line) => line.length));
const columnOf = (rows: Lines[][], column: number): Lines[] => rows.map((row) => row[column] ?? []);
const heightOf = (row: Lines[]): number => Math.max(...row.map((lines) => lines.length));

/** The body in the first layout that fits the page: on one line, with n below, or with the interval below too. */
function bodyOf(table: Table, figures: boolean[]): Lines[][] {
  const layOut = (breaks: RegExp): Lines[][] =>
    table.rows.map((row) =>
      row.map(textOf).map((text, column) => (figures[column] ? text.split(breaks) : wrap(text, NAME_WIDTH))),
    );
  const fits = (rows: Lines[][]): boolean =>
    sum(table.columns.map((_, column) => widthOf(columnOf(rows, column)) + COLUMN_GAP)) <= PAGE.width;
  return [/\n/, / (?=n=)/].map(layOut).find(fits) ?? layOut(/ (?=\[|n=)/);
}

const latexFigure = (text: string): string => latexText(text).replace(/-(?=\d)/g, () => "$-$");

function rowText(row: Lines[], figures: boolean[], anchor: "t" | "b"): string {
  const cells = row.map((lines, column) => {
    const text = lines.map(figures[column] && anchor === "t" ? latexFigure : latexText).join("\\\\");
    return lines.length > 1
      ? `\\begin{tabular}[${anchor}]{@{}${figures[column] ? "r" : "l"}@{}}${text}\\end{tabular}`
      : text;
  });
  return `${cells.join(" & ")} \\\\`;
}

/** Long names need places to break. */
const prose = (text: string): string =>
  `${text
    .split(" ")
    .map((word) => wrap(word, NAME_WIDTH).map(latexText).join("\\allowbreak{}"))
    .join(" ")}\\par`;

/** Floats that need booktabs and graphicx. A table too wide is scaled down, and one too long is continued. */
export function latexTable(table: Table, label: string): string {
  const figures = figureColumns(table);
  const body = bodyOf(table, figures);
  const header = table.columns.map((heading, column) =>
    wrap(heading, Math.max(HEADING_WIDTH, widthOf(columnOf(body, column)))),
  );
  const warnings = table.warnings ?? [];
  const notes = table.notes.filter((note) => note.length <= NOTE_LENGTH);
  const longNotes = table.notes.filter((note) => note.length > NOTE_LENGTH);

  const proseLines = sum([...warnings, ...notes].map((text) => Math.ceil(text.length / PAGE.width)));
  const rowHeight = Math.max(1, ...body.map(heightOf));
  const room = Math.max(
    4,
    Math.floor((PAGE.lines - heightOf(header) - proseLines) / (rowHeight > 1 ? rowHeight + 0.3 : 1)),
  );
  const parts = chunks(body, Math.ceil(body.length / Math.ceil(body.length / room)));
  // LaTeX numbers tables itself.
  const caption = latexText(table.title.replace(/^Table (\d+)\. (.*)/, "$2, after the paper's Table $1"));

  const floats = parts.flatMap((rows, part) => [
    "\\begin{table}[htbp]",
    part === 0
      ? `\\caption{${caption}}\\label{tab:${label}}`
      : `\\addtocounter{table}{-1}\\caption{${caption} (continued)}`,
    "\\footnotesize\\raggedright\\setlength{\\tabcolsep}{4pt}",
    ...warnings.map((warning) => `\\textbf{Warning.} ${prose(warning)}`),
    "\\smallskip{\\centering\\resizebox{\\ifdim\\width>\\linewidth\\linewidth\\else\\width\\fi}{!}{%",
    `\\begin{tabular}{@{}${figures.map((isFigure) => (isFigure ? "r" : "l")).join("")}@{}}`,
    "\\toprule",
    rowText(header, figures, "b"),
    "\\midrule",
    rows.map((row) => rowText(row, figures, "t")).join(rowHeight > 1 ? "\n\\addlinespace[2pt]\n" : "\n"),
    "\\bottomrule",
    "\\end{tabular}}\\par}\\smallskip",
    ...notes.map(prose),
    "\\end{table}",
  ]);
  const after = longNotes.map(
    (note) => `{\\footnotesize\\raggedright\\noindent Note to Table~\\ref{tab:${label}}. ${prose(note)}}`,
  );
  return ["% Needs \\usepackage{booktabs,graphicx}", ...floats, ...after, ""].join("\n");
}

/** LaTeX fails when too many floats are still unplaced. */
const TABLES_BETWEEN_FLUSHES = 8;

/** A document that shows the tables in the given files. */
export function latexDocument(paths: string[]): string {
  return [
    "\\documentclass{article}",
    "\\usepackage[margin=1in]{geometry}",
    "\\usepackage{booktabs,graphicx}",
    "\\begin{document}",
    ...chunks(paths, TABLES_BETWEEN_FLUSHES).flatMap((some) => [
      ...some.map((path) => `\\input{${path}}`),
      "\\clearpage",
    ]),
    "\\end{document}",
    "",
  ].join("\n");
}
