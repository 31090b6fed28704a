import { unique } from "../../core/util/collections.ts";
import { metricWords } from "../metric-words.ts";
import type { Cell, Table } from "../table.ts";

const ABBREVIATIONS: Record<string, string> = {
  MAR: "malicious admission rate",
  FPR: "false positive rate",
  ASR: "attack success rate",
  nDCG: "normalised discounted cumulative gain",
  MDR: "malicious update detection rate",
  UAR: "update acceptance rate",
};

const lowerFirst = (text: string): string => text.charAt(0).toLowerCase() + text.slice(1);

/** One sentence for each abbreviation in a heading or the title, with what its figures count. */
function termsOf({ title, columns, rows }: Table): string[] {
  const defined = (heading: string, cells: (Cell | undefined)[]): string[] => {
    const names = unique(
      cells.flatMap((cell) =>
        typeof cell === "object" ? metricWords(cell.source.stage, cell.source.metric).name : [],
      ),
    );
    return Object.entries(ABBREVIATIONS)
      .filter(([short]) => names.length > 0 && new RegExp(`\\b${short}\\b`).test(heading))
      .map(([short, long]) => `${short} (${long}): ${names.map(lowerFirst).join(", or ")}.`);
  };
  return unique([
    ...defined(title, rows.flat()),
    ...columns.flatMap((heading, column) =>
      defined(
        heading,
        rows.map((row) => row[column]),
      ),
    ),
  ]);
}

/** Spells out a table's abbreviations. Tables that are read in a row share `said`, so that each is spelt out once. */
export function withTerms<T extends Table>(table: T, said = new Set<string>()): T {
  const terms = termsOf(table).filter((term) => !said.has(term));
  for (const term of terms) said.add(term);
  return terms.length > 0 ? { ...table, notes: [terms.join(" "), ...table.notes] } : table;
}
