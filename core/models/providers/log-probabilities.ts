import { sum } from "../../util/collections.ts";
import { readLabel } from "../chat/replies.ts";

/** How many tokens to ask for at each position. Some servers allow no more. */
export const TOP_TOKENS = 5;

/** A token of a reply, and the likeliest ones at its position. */
export interface Position {
  token: string;
  top: { token: string; logprob: number }[];
}

const wordOf = (token: string): string => token.replace(/\W/g, "").toLowerCase();

/**
 * The probability of each label at the first word of a reply. A label that is not among the likeliest tokens gets 0.
 * Undefined unless the reply opens with its label: after any reasoning, the label only repeats what is already decided.
 */
export function labelProbabilities(text: string, positions: Position[], labels: string[] = []): number[] | undefined {
  function labelOf(token: string): string | undefined {
    const word = wordOf(token);
    const begun = labels.filter((label) => word !== "" && label.toLowerCase().startsWith(word));
    return begun.length === 1 ? begun[0] : undefined;
  }
  const first = positions.find(({ token }) => wordOf(token) !== "");
  const opening = first && labelOf(first.token);
  const answers = [text.trim().split("\n", 1).join(), text].map((part) => readLabel(part, labels));
  if (!first || !opening || answers.some((label) => label !== opening)) return undefined;
  const weights = labels.map((label) =>
    sum(first.top.filter(({ token }) => labelOf(token) === label).map(({ logprob }) => Math.exp(logprob))),
  );
  const total = sum(weights);
  return total > 0 && Number.isFinite(total) ? weights.map((weight) => weight / total) : undefined;
}
