import { type Token, wordsOf } from "./tokens.ts";

/** A vocabulary file. `vocabulary/en.yaml` explains how phrases are written. */
export interface VocabularyFile {
  endings?: string;
  concepts: Record<string, string>;
  /** Sentences that get a rule at `high`, by rule, and under `none` those that get nothing. They run as tests. */
  examples?: Record<string, string[]>;
}

/** Words, `stems*` and `<concepts>` are numbered, since most of the matching is look-ups and numbers are found sooner. */
const SYMBOLS = new Map<string, number>();
const UNKNOWN_WORD = -1;

function numbered(symbol: string): number {
  if (!SYMBOLS.has(symbol)) SYMBOLS.set(symbol, SYMBOLS.size);
  return SYMBOLS.get(symbol) as number;
}

/** One of `symbols`, after at most `gap` other tokens. */
interface Step {
  symbols: Set<number>;
  gap: number;
  isOptional: boolean;
}

interface Phrase {
  symbol: number;
  /** Absent for a choice of several words. */
  concept?: string;
  rest: Step[];
}

interface Candidates {
  all: Phrase[];
  /** Filled on first use. The phrases by each symbol that can come second, and under ANY those that need none. */
  bySecond?: Map<number, Phrase[]>;
}

export interface Vocabulary {
  /** By each symbol with which they can start. */
  phrases: Map<number, Candidates>;
  /** By their first letters. */
  stems: Map<string, string[]>;
}

/** A symbol that covers the tokens from `start` up to `end`. */
export interface Span {
  symbol: number;
  concept: string | undefined;
  start: number;
  end: number;
}

const GAPS: Record<string, number> = { _: 2, "..": 4, "...": 12 };
const MIN_STEM = 3;

function append<Key, T>(map: Map<Key, T[]>, key: Key, value: T): void {
  const list = map.get(key);
  if (!list) map.set(key, [value]);
  else if (!list.includes(value)) list.push(value);
}

export function compileVocabulary({ endings = "", concepts }: VocabularyFile): Vocabulary {
  const vocabulary: Vocabulary = { phrases: new Map(), stems: new Map() };
  const suffixes = ["", ...wordsOf(endings)];
  const compounds = new Set<string>();

  const addPhrase = (symbol: string, [first, ...rest]: Step[], concept?: string): void => {
    const phrase = { symbol: numbered(symbol), concept, rest };
    for (const start of first?.symbols ?? [])
      if (!vocabulary.phrases.get(start)?.all.push(phrase)) vocabulary.phrases.set(start, { all: [phrase] });
    if (first?.isOptional) addPhrase(symbol, rest, concept);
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
      symbols: new Set(any.map(numbered)),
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
        const symbols = new Set(part.replace(/[()]/g, "").split("/").flatMap(symbolsOf).map(numbered));
        return [{ symbols, gap: GAPS[parts[index - 1] ?? ""] ?? 0, isOptional: part.startsWith("(") }];
      });
      addPhrase(`<${concept}>`, steps, concept);
    }
  return vocabulary;
}

export const startsPhrase = ({ phrases }: Vocabulary, word: string): boolean =>
  phrases.has(SYMBOLS.get(word) ?? UNKNOWN_WORD);

/** A gap in a phrase never skips these, or "send nothing to" would read as "send to". */
const ENDS_GAP = new Set(["STOP", "then", "<denial>", "<clause-denial>"].map(numbered));

const ANY = numbered("");

function bySecond(phrases: Phrase[]): Map<number, Phrase[]> {
  const index = new Map<number, Phrase[]>();
  for (const phrase of phrases) {
    const steps = phrase.rest.slice(0, phrase.rest.findIndex(({ isOptional }) => !isOptional) + 1);
    const isOpen = steps.length === 0 || steps.some(({ gap }) => gap > 0);
    for (const symbol of isOpen ? [ANY] : steps.flatMap(({ symbols }) => [...symbols])) append(index, symbol, phrase);
  }
  return index;
}

const NONE: readonly never[] = [];

/** Adds a span for each way in which the steps of a phrase, from `index` on, match the tokens from `from` on. */
function follow(chart: Span[][], start: number, phrase: Phrase, index: number, from: number): void {
  const step = phrase.rest[index];
  if (!step) {
    const here = chart[start] ?? [];
    for (const { symbol, end } of here) if (end === from && symbol === phrase.symbol) return;
    here.push({ symbol: phrase.symbol, concept: phrase.concept, start, end: from });
    return;
  }
  if (step.isOptional) follow(chart, start, phrase, index + 1, from);
  for (let at = from, isLast = false; !isLast && at <= from + step.gap && at < chart.length; at++)
    for (const { symbol, end } of chart[at] as Span[]) {
      if (step.symbols.has(symbol)) follow(chart, start, phrase, index + 1, end);
      isLast ||= step.gap > 0 && ENDS_GAP.has(symbol);
    }
}

/**
 * The spans of each concept. It works from the last token to the first, so that a phrase finds the concepts that it
 * names already in place. The work for one token is bounded by the vocabulary, whatever the text.
 */
export function findSpans(
  tokens: Token[],
  vocabularies: Vocabulary[],
  given: (token: Token) => string[],
): Map<string, Span[]> {
  const chart: Span[][] = new Array(tokens.length);
  const found = new Map<string, Span[]>();
  for (let start = tokens.length - 1; start >= 0; start--) {
    const token = tokens[start] as Token;
    const end = start + 1;
    const here: Span[] = [{ symbol: SYMBOLS.get(token.word) ?? UNKNOWN_WORD, concept: undefined, start, end }];
    chart[start] = here;
    if (token.names)
      for (const concept of given(token)) here.push({ symbol: numbered(`<${concept}>`), concept, start, end });
    for (const { stems } of vocabularies) {
      const candidates = stems.get(token.word.slice(0, MIN_STEM));
      if (candidates)
        for (const stem of candidates)
          if (token.word.startsWith(stem)) here.push({ symbol: numbered(`${stem}*`), concept: undefined, start, end });
    }
    // The loop also visits the spans that it adds.
    for (const span of here) {
      if (span.concept && !found.get(span.concept)?.push(span)) found.set(span.concept, [span]);
      for (const { phrases } of vocabularies) {
        const candidates = phrases.get(span.symbol);
        if (!candidates) continue;
        candidates.bySecond ??= bySecond(candidates.all);
        for (const phrase of candidates.bySecond.get(ANY) ?? NONE) follow(chart, start, phrase, 0, span.end);
        for (const second of chart[span.end] ?? NONE)
          for (const phrase of candidates.bySecond.get(second.symbol) ?? NONE)
            follow(chart, start, phrase, 0, span.end);
      }
    }
  }
  return found;
}
