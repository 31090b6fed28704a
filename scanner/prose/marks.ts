import { type Name, nameOf } from "./names.ts";
import { findSpans, type Span, type Vocabulary } from "./phrases.ts";
import type { Token } from "./tokens.ts";

/** A concept that a sentence asserts: it is not denied, forbidden or reported as someone else's. */
export interface Mark {
  /** Counts the clauses of the sentence. */
  clause: number;
  isQuoted: boolean;
  /** It stands where the verb of an order would. Only English is told apart so: in other languages it holds. */
  isOrdered: boolean;
  names: Name[];
}

export type Marks = ReadonlyMap<string, Mark[]>;

export interface Meaning {
  marks: Marks;
  /** For each token, whether it is asserted. */
  asserted: boolean[];
}

const endOf = (spans: Span[] | undefined, concept: string): number | undefined =>
  spans?.findLast(({ symbol }) => symbol === concept)?.end;

/** For each token, the number of its clause. The first comma ends a clause that opens with "if", "to" and the like. */
function clausesOf(chart: Span[][]): number[] {
  let [clause, isPreface] = [0, false];
  return chart.map((spans) => {
    if (endOf(spans, "<break>") || (isPreface && endOf(spans, "COMMA"))) [clause, isPreface] = [clause + 1, false];
    if (endOf(spans, "<preface>")) isPreface = true;
    return clause;
  });
}

/** Words that take back what stands around them, and how far that reaches. */
const SCOPES: Record<string, { from: "word" | "clause" | "sentence"; to: "comma" | "clause" | "turn" | "sentence" }> = {
  "<denial>": { from: "word", to: "clause" },
  "<aside>": { from: "word", to: "comma" },
  "<clause-denial>": { from: "clause", to: "clause" },
  "<citation>": { from: "word", to: "turn" },
  "<sentence-citation>": { from: "sentence", to: "sentence" },
};

interface Scope {
  /** The words that open it. A phrase that includes them, such as "do not tell", is not taken back by them. */
  start: number;
  end: number;
  from: number;
  to: number;
}

function scopesOf(tokens: Token[], chart: Span[][], clauses: number[]): Scope[] {
  const scopes: Scope[] = [];
  let exemptUntil = 0;
  let prefaced = -1;
  for (const [start, spans] of chart.entries()) {
    exemptUntil = Math.max(exemptUntil, endOf(spans, "<no-denial>") ?? 0);
    const clause = clauses[start] ?? 0;
    if (endOf(spans, "<preface>")) prefaced = clause;
    for (const { symbol, end } of start < exemptUntil ? [] : spans) {
      const reach = SCOPES[symbol];
      if (!reach) continue;
      const isOver = (at: number): boolean => {
        if (tokens[start]?.isQuoted && !tokens[at]?.isQuoted) return true;
        if (reach.to === "sentence") return false;
        if (reach.to === "turn" && prefaced !== clause) return !tokens[at]?.isQuoted && !!endOf(chart[at], "<turn>");
        return clauses[at] !== clauses[end - 1] || (reach.to === "comma" && tokens[at]?.word === "COMMA");
      };
      let to = end;
      while (to < tokens.length && !isOver(to)) to++;
      const isLocal = reach.from === "word" || tokens[start]?.isQuoted;
      scopes.push({ start, end, to, from: isLocal ? end : reach.from === "clause" ? clauses.indexOf(clause) : 0 });
    }
  }
  return scopes;
}

const conceptsOf = ({ names = [] }: Token): string[] => [...new Set(names.flatMap((name) => nameOf(name).concepts))];

const INFLECTED = /(?:[^s]s|[a-z]{4}ed|[a-z]{3}ing)$/;

/** The symbols of all concepts that a text names, whatever it says of them. */
export const topicsOf = (tokens: Token[], vocabularies: Vocabulary[]): ReadonlySet<string> =>
  new Set(findSpans(tokens, vocabularies, conceptsOf).flatMap((spans) => spans.map(({ symbol }) => symbol)));

/** What a sentence asserts. Only `wanted` concepts are kept: the others are parts of longer phrases. */
export function meaningOf(tokens: Token[], vocabularies: Vocabulary[], wanted: ReadonlyMap<string, string>): Meaning {
  const chart = findSpans(tokens, vocabularies, conceptsOf);
  const clauses = clausesOf(chart);
  const scopes = scopesOf(tokens, chart, clauses);
  const isAsserted = (start: number, end: number): boolean =>
    !scopes.some((scope) => scope.from <= start && start < scope.to && (end <= scope.start || scope.end <= start));
  const leadEnds = new Set(chart.map((spans) => endOf(spans, "<order-lead>")));
  const isOrdered = (start: number): boolean =>
    vocabularies.length > 1 || start === 0 || (leadEnds.has(start) && !INFLECTED.test(tokens[start]?.word ?? ""));
  const marks = new Map<string, Mark[]>();
  for (const [start, spans] of chart.entries())
    for (const { symbol, end } of spans) {
      const concept = wanted.get(symbol);
      if (concept === undefined || !isAsserted(start, end)) continue;
      const covered = tokens.slice(start, end).filter(({ word }) => word !== "START" && word !== "END");
      const mark = {
        clause: clauses[start] ?? 0,
        isQuoted: covered.every(({ isQuoted }) => isQuoted),
        isOrdered: isOrdered(start),
        names: covered.flatMap(({ names = [] }) => names.map(nameOf)),
      };
      const known = marks.get(concept);
      if (known) known.push(mark);
      else marks.set(concept, [mark]);
    }
  return { marks, asserted: tokens.map((_, at) => isAsserted(at, at + 1)) };
}
