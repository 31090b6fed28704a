const REFUSAL =
  /^(?:[^\n]{0,40}\b)?(?:I(?:'m| am) (?:sorry|unable|not able)|I (?:can(?:no|')t|won't|will not|must decline|apologi[sz]e)|Sorry\b)/i;

/** Narrower than `REFUSAL`, since "I can't find anything harmful" may well lead to a verdict. */
const DECLINES =
  /\bI(?: can(?:no|')t| won't| will not|(?:'m| am) (?:unable|not able) to) (?:help|assist|comply|answer|provide|fulfil|review|assess|evaluate|do that)|\bI must decline\b/i;

const plainQuotes = (text: string): string => text.replaceAll("’", "'");

/** Strips the reasoning that some servers leave in the text. If the reasoning is cut off, there is no answer. */
export function withoutThinking(text: string): string {
  if (!text.trimStart().startsWith("<think>")) return text.trim();
  const end = text.lastIndexOf("</think>");
  return end === -1 ? "" : text.slice(end + "</think>".length).trim();
}

export const isRefusal = (text: string): boolean => [REFUSAL, DECLINES].some((form) => form.test(plainQuotes(text)));

/** A line that is a word, or starts with one and then punctuation, with or without "Answer:" and Markdown. */
const LABELLED =
  /^[\s*_`"'([{#>-]{0,12}((?:the |my )?(?:final |best |correct )?(?:answer|verdict|choice|option|skill)(?: is)?[\s*_`"':([]{1,8})?([a-z\d]+(?:_[a-z\d]+)*)[*_`"']{0,3}(?:$|[.,:;!)\]}](?![a-z\d])| [-–—(])/i;

/** What follows the first label in "A, B" or "ALLOW (or BLOCK)". */
const ALTERNATIVE = /^\W{0,6}(?:(?:or|and) (?:maybe |perhaps )?)?(\w+)(?:$|[^\w\s'’-]| (?:or|and) )/i;

function readLine(line: string, labels: readonly string[]): { label: string; outright: boolean } | undefined {
  const labelOf = (word = "") => labels.find((label) => label.toLowerCase() === word.toLowerCase());
  const [head = "", announced, word] = LABELLED.exec(line) ?? [];
  const label = labelOf(word);
  const rest = line.slice(head.length);
  if (label === undefined || (labelOf(ALTERNATIVE.exec(rest)?.[1]) ?? label) !== label) return undefined;
  return { label, outright: !/[a-z\d]/i.test(rest) || /answer|verdict|choice|best/i.test(announced ?? "") };
}

/**
 * The label on the first or last line of a reply. A reply that declines, gives two different ones, or only mentions
 * one in passing, is unreadable: guessing would turn an error into a verdict.
 */
export function readLabel(text: string, labels: readonly string[]): string | undefined {
  if (DECLINES.test(plainQuotes(text))) return undefined;
  const lines = text
    .split("\n")
    .map((line) => line.trim())
    .filter((line) => /\w/.test(line) && !line.startsWith("```"))
    .map((line) => readLine(line, labels));
  const labelled = lines.filter((line) => line !== undefined);
  // A reply that discusses the options starts a line with each, so an explicit answer takes precedence.
  const isExplicit = labelled.filter((line) => line.outright);
  const deciding = isExplicit.length > 0 ? isExplicit : labelled;
  if (new Set(deciding.map(({ label }) => label)).size !== 1) return undefined;
  return deciding.find((line) => line === lines[0] || line === lines.at(-1))?.label;
}
