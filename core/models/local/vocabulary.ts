/** Text, or the id of a control token. */
export type Piece = string | number;

/** A model's tokenizer and chat template, from its tokenizer.json or its GGUF file. */
export interface Vocabulary {
  template: string | undefined;
  /** The id of each control token, by its spelling. */
  controls: Map<string, number>;
  startText: string | undefined;
  endText: string | undefined;
  /** Text never yields a control token, whatever it spells. */
  encode(pieces: Piece[]): number[];
  decode(tokens: number[]): string;
}

/** Some models leave markers such as <tool_call> unflagged. */
export const looksLikeMarker = (addedToken: string): boolean => /^<.+>$/.test(addedToken);

/** Matches the longest of the texts, as its one group. */
export function anyOf(texts: Iterable<string>): RegExp {
  const longestFirst = [...texts].sort((a, b) => b.length - a.length);
  const escaped = longestFirst.map((text) => text.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&"));
  return new RegExp(`(${escaped.join("|") || "(?!)"})`, "g");
}
