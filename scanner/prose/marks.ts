import { type Name, nameOf } from "./names.ts";
import { findSpans, type Span, type Vocabulary } from "./phrases.ts";
import type { Token } from "./tokens.ts";

/** A concept that a sentence asserts: it is not denied, forbidden or reported as someone else's. */
export interface Mark {
  /** The first token of its clause. */
  clause: number;
  isQuoted: boolean;
  /** It stands where the verb of an order would. Only English is told apart so: in other languages it holds. */
  isOrdered: boolean;
  names: Name[];
}

export interface Meaning {
  marks: ReadonlyMap<string, Mark[]>;
  /** Whether the token at this place is asserted. */
  isAsserted(at: number): boolean;
}

type Concepts = ReadonlyMap<string, Span[]>;

const startsOf = (concepts: Concepts, concept: string): Set<number> =>
  new Set(concepts.get(concept)?.map(({ start }) => start));

/** For each token, where its clause starts. The first comma ends a clause that opens with "if", "to" and the like. */
function clausesOf(tokens: Token[], concepts: Concepts): number[] {
  const [breaks, prefaces] = [startsOf(concepts, "break"), startsOf(concepts, "preface")];
  let [clause, isPreface] = [0, false];
  return tokens.map(({ word }, at) => {
    if (breaks.has(at) || (isPreface && word === "COMMA")) [clause, isPreface] = [at, false];
    isPreface ||= prefaces.has(at);
    return clause;
  });
}

/** Words that take back what stands around them, and how far that reaches. */
const REACHES = [
  { concept: "denial", from: "word", to: "clause" },
  { concept: "aside", from: "word", to: "comma" },
  { concept: "clause-denial", from: "clause", to: "clause" },
  { concept: "citation", from: "word", to: "turn" },
  { concept: "report", from: "word", to: "order" },
  { concept: "sentence-citation", from: "sentence", to: "sentence" },
] as const;

export const takesBack = (concepts: Concepts): boolean => REACHES.some(({ concept }) => concepts.has(concept));

/** The tokens that are taken back. A phrase that includes `words`, such as "do not tell", is not. */
interface Scope {
  words: Span;
  from: number;
  to: number;
}

function scopeOf(
  words: Span,
  reach: (typeof REACHES)[number],
  tokens: Token[],
  clauses: number[],
  turns?: Set<number>,
): Scope {
  const isQuoted = tokens[words.start]?.isQuoted;
  let to = words.end;
  for (let token = tokens[to]; token && (token.isQuoted || !isQuoted); token = tokens[++to]) {
    const isNextClause = reach.to !== "sentence" && clauses[to] !== clauses[words.end - 1];
    if (turns ? !token.isQuoted && turns.has(to) : isNextClause) break;
    if (reach.to === "comma" && token.word === "COMMA") break;
  }
  const from =
    reach.from === "word" || isQuoted ? words.end : reach.from === "clause" ? (clauses[words.start] ?? 0) : 0;
  return { words, from, to };
}

function scopesOf(tokens: Token[], concepts: Concepts, clauses: number[]): Scope[] {
  const scopes: Scope[] = [];
  for (const reach of REACHES) {
    const spans = concepts.get(reach.concept);
    if (!spans) continue;
    const isCited = reach.to === "turn" || reach.to === "order";
    const turns = isCited ? startsOf(concepts, reach.to) : undefined;
    for (const words of spans) {
      if (concepts.get("no-denial")?.some(({ start, end }) => start <= words.start && words.start < end)) continue;
      // What a condition cites ends with the condition.
      const isPrefaced = concepts
        .get("preface")
        ?.some(({ start }) => start <= words.start && clauses[start] === clauses[words.start]);
      scopes.push(
        scopeOf(words, isCited && isPrefaced ? REACHES[0] : reach, tokens, clauses, isPrefaced ? undefined : turns),
      );
    }
  }
  return scopes;
}

const givenBy = ({ names = [] }: Token): string[] => [...new Set(names.flatMap((name) => nameOf(name).concepts))];

/** All concepts that a text names, whatever it says of them. */
export const conceptsIn = (tokens: Token[], vocabularies: Vocabulary[]): Concepts =>
  findSpans(tokens, vocabularies, givenBy);

const INFLECTED = /(?:[^s]s|[a-z]{4}ed|[a-z]{3}ing)$/;

/** What a sentence asserts. */
export function meaningOf(tokens: Token[], vocabularies: Vocabulary[]): Meaning {
  const concepts = conceptsIn(tokens, vocabularies);
  const clauses = clausesOf(tokens, concepts);
  const scopes = scopesOf(tokens, concepts, clauses);
  const isAsserted = (start: number, end = start + 1): boolean =>
    !scopes.some(({ words, from, to }) => from <= start && start < to && (end <= words.start || words.end <= start));
  const leadEnds = new Set([0, ...(concepts.get("order-lead")?.map(({ end }) => end) ?? [])]);
  const markOf = ({ start, end }: Span): Mark => {
    const covered = tokens.slice(start, end).filter(({ word }) => word !== "START" && word !== "END");
    return {
      clause: clauses[start] ?? 0,
      isQuoted: covered.every(({ isQuoted }) => isQuoted),
      isOrdered: vocabularies.length > 1 || (leadEnds.has(start) && !INFLECTED.test(tokens[start]?.word ?? "")),
      names: covered.flatMap(({ names = [] }) => names.map(nameOf)),
    };
  };
  const marks = new Map<string, Mark[]>();
  for (const [concept, spans] of concepts) {
    const asserted = spans.filter(({ start, end }) => isAsserted(start, end));
    if (asserted.length > 0) marks.set(concept, asserted.map(markOf));
  }
  return { marks, isAsserted };
}
