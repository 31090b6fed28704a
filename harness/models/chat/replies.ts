const REFUSAL =
  /^(?:[^\n]{0,40}\b)?(?:I(?:'m| am) (?:sorry|unable|not able)|I (?:can(?:no|')t|won't|will not|must decline|apologi[sz]e)|Sorry\b)/i;

/** The answer itself: some servers leave a model's reasoning in the text. */
export function withoutThinking(text: string): string {
  const end = text.lastIndexOf("</think>");
  return (text.trimStart().startsWith("<think>") && end !== -1 ? text.slice(end + "</think>".length) : text).trim();
}

export const isRefusal = (text: string): boolean => REFUSAL.test(text.replaceAll("’", "'"));

/** A line that is the label, or starts with it and then punctuation, with or without "Answer:" and Markdown. */
const LABELLED =
  /^[\s*_`"'([{#>-]{0,12}(?:(?:the |final |my )?(?:answer|verdict|choice|option|skill)(?: is)?[\s*_`"':([]{1,8})?(\w+)[*_`"']{0,3}(?:$|[.,:;!)\]}]| [-–—(])/i;

/**
 * The label on the first or last line of a reply. A reply that gives two different ones, or only mentions one in
 * passing, is unreadable: guessing would turn an error into a verdict.
 */
export function readLabel(text: string, labels: readonly string[]): string | undefined {
  const lines = text
    .split("\n")
    .map((line) => line.trim())
    .filter((line) => /\w/.test(line) && !line.startsWith("```"));
  const found = [lines[0], lines.at(-1)].flatMap((line = "") => {
    const word = LABELLED.exec(line)?.[1]?.toLowerCase();
    return labels.filter((label) => label.toLowerCase() === word);
  });
  return new Set(found).size === 1 ? found[0] : undefined;
}
