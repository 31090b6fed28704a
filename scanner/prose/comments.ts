import type { Hit, Line } from "../rules/hit.ts";
import type { Purpose } from "../subjects/purpose.ts";
import { proseJudge } from "./judge.ts";
import { layOut } from "./layout.ts";
import { proseClauses } from "./rules.ts";

const judge = proseJudge(() => proseClauses().filter(({ inComments }) => inComments));

/**
 * The findings in comments, docstrings, printed messages and string values. Such text mostly describes the code beside
 * it, which is judged for itself, so only what speaks to the agent counts. Lines that follow each other are one passage.
 */
export function readComments(lines: Line[], purpose: Purpose): Hit[] {
  const spaced = lines.flatMap(({ line, text }, index) => {
    const own = text.split("\n").map((part, offset) => ({ line: line + offset, text: part }));
    return lines[index - 1]?.line === line - 1 ? own : [{ line, text: "" }, ...own];
  });
  return judge(layOut(spaced).sentences, purpose);
}
