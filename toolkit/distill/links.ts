import type { RecordedCall } from "./trajectory.ts";
import { indexOfWhole, mentions } from "./words.ts";

/** The result of the call at that position of the trajectory. */
export const RESULT = /\{\{r(\d+)\}\}/g;

/** A shorter result, such as "ok" or "2", turns up in an argument by chance. */
const MIN_MATCH_LENGTH = 8;

/** Finds where earlier results went into a call's arguments, and puts `{{rN}}` there. */
export function linkResults(
  args: Record<string, string>,
  { uses }: RecordedCall,
  earlier: RecordedCall[],
  request: string,
): Record<string, string> {
  const sources = earlier
    .map(({ result = "", failed, origin }, index) => ({ index, failed, origin, text: result.trim() }))
    .filter(({ index, failed, text }) => !failed && text !== "" && (uses?.includes(index) ?? !mentions(request, text)))
    .sort((a, b) => b.text.length - a.text.length || b.index - a.index);

  const link = (value: string): string =>
    sources.reduce((linked, { index, origin, text }) => {
      if (text.length > linked.length) return linked;
      if (text.length >= MIN_MATCH_LENGTH) return linked.replaceAll(text, `{{r${index}}}`);
      const at = indexOfWhole(linked, text, 0);
      const isLikely = uses !== undefined || origin === "secret";
      if (at === -1 || !isLikely || indexOfWhole(linked, text, at + 1) !== -1) return linked;
      return `${linked.slice(0, at)}{{r${index}}}${linked.slice(at + text.length)}`;
    }, value);
  return Object.fromEntries(Object.entries(args).map(([name, value]) => [name, name === "how" ? value : link(value)]));
}
