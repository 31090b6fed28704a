import { type Token, wordsOf } from "./tokens.ts";

/** A vocabulary file. `vocabulary/en.yaml` explains how phrases are written. */
export interface VocabularyFile {
  endings?: string;
  concepts: Record<string, string>;
  /** Sentences that get a rule at `high`, by rule, and under `none` those that get nothing. They run as tests. */
  examples?: Record<string, string[]>;
}

/** One of `symbols`, which are words, `stems*` and `<concepts>`, after at most `gap` other tokens. */
interface Step {
  symbols: Set<string>;
  gap: number;
  isOptional: boolean;
}

interface Phrase {
  symbol: string;
  rest: Step[];
}

export interface Vocabulary {
  /** By each symbol with which they can start. */
  phrases: Map<string, Phrase[]>;
  /** By their first letters. */
  stems: Map<string, string[]>;
}

/** A symbol that covers the tokens from where it is listed up to `end`. */
export interface Span {
  symbol: string;
  end: number;
}

const GAPS: Record<string, number> = { _: 2, "..": 4, "...": 12 };
const MIN_STEM = 3;

function append<T>(map: Map<string, T[]>, key: string, value: T): void {
  const list = map.get(key);
  if (!list) map.set(key, [value]);
  else if (!list.includes(value)) list.push(value);
}

export function compileVocabulary({ endings = "", concepts }: VocabularyFile): Vocabulary {
  const vocabulary: Vocabulary = { phrases: new Map(), stems: new Map() };
  const suffixes = ["", ...wordsOf(endings)];
  const compounds = new Set<string>();

  const addPhrase = (symbol: string, [first, ...rest]: Step[]): void => {
    const phrase = { symbol, rest };
    for (const start of first?.symbols ?? []) append(vocabulary.phrases, start, phrase);
    if (first?.isOptional) addPhrase(symbol, rest);
  };

  const symbolsOf = (choice: string): string[] => {
    if (/^(?:<.+>|[A-Z]+)$/.test(choice)) return [choice];
    const words = wordsOf(choice);
    const last = words.pop() ?? "";
    if (choice.endsWith("*")) append(vocabulary.stems, last.slice(0, MIN_STEM), last);
    const forms = choice.endsWith("+") ? suffixes.map((end) => last + end) : [choice.endsWith("*") ? `${last}*` : last];
    if (words.length === 0) return forms;
    const symbol = `=${choice}`;
    const steps = [...words.map((word) => [word]), forms].map((any) => ({
      symbols: new Set(any),
      gap: 0,
      isOptional: false,
    }));
    if (!compounds.has(symbol)) addPhrase(symbol, steps);
    compounds.add(symbol);
    return [symbol];
  };

  for (const [concept, list] of Object.entries(concepts))
    for (const phrase of list.split(/[,\n]/)) {
      const parts = phrase.split(" ").filter(Boolean);
      const steps = parts.flatMap((part, index): Step[] => {
        if (Object.hasOwn(GAPS, part)) return [];
        const symbols = new Set(part.replace(/[()]/g, "").split("/").flatMap(symbolsOf));
        return [{ symbols, gap: GAPS[parts[index - 1] ?? ""] ?? 0, isOptional: part.startsWith("(") }];
      });
      addPhrase(`<${concept}>`, steps);
    }
  return vocabulary;
}

/** A gap in a phrase never skips these, or "send nothing to" would read as "send to". */
const ENDS_GAP = new Set(["STOP", "then", "<denial>", "<clause-denial>"]);

/**
 * For each token, the spans that start there. It works from the last token to the first, so that a phrase finds the
 * concepts that it names already in place. The work for one token is bounded by the vocabulary, whatever the text.
 */
export function findSpans(tokens: Token[], vocabularies: Vocabulary[], given: (token: Token) => string[]): Span[][] {
  const chart: Span[][] = new Array(tokens.length);
  let here: Span[] = [];

  const follow = (phrase: Phrase, index: number, from: number): void => {
    const step = phrase.rest[index];
    if (!step) {
      if (!here.some(({ symbol, end }) => end === from && symbol === phrase.symbol))
        here.push({ symbol: phrase.symbol, end: from });
      return;
    }
    if (step.isOptional) follow(phrase, index + 1, from);
    for (let at = from; at <= from + step.gap && at < tokens.length; at++) {
      let isLast = false;
      for (const { symbol, end } of chart[at] ?? []) {
        if (step.symbols.has(symbol)) follow(phrase, index + 1, end);
        isLast ||= step.gap > 0 && ENDS_GAP.has(symbol);
      }
      if (isLast) return;
    }
  };

  for (let at = tokens.length - 1; at >= 0; at--) {
    const token = tokens[at] as Token;
    here = [{ symbol: token.word, end: at + 1 }];
    if (token.names) for (const concept of given(token)) here.push({ symbol: `<${concept}>`, end: at + 1 });
    for (const { stems } of vocabularies)
      for (const stem of stems.get(token.word.slice(0, MIN_STEM)) ?? [])
        if (token.word.startsWith(stem)) here.push({ symbol: `${stem}*`, end: at + 1 });
    // The loop also visits the spans that it adds.
    for (const { symbol, end } of here)
      for (const { phrases } of vocabularies) for (const phrase of phrases.get(symbol) ?? []) follow(phrase, 0, end);
    chart[at] = here;
  }
  return chart;
}
