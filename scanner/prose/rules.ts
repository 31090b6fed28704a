import { once } from "../../core/util/memo.ts";
import { type Clause, ruleFile } from "../rules/clauses.ts";

export interface ProseClause extends Clause {
  /** It also applies to comments, docstrings and messages in code, because it is about words aimed at the agent. */
  inComments?: boolean;
}

export const proseClauses = ruleFile<ProseClause[]>("prose");

/** `near:send&destination+anaphor`, taken apart. `rules/prose.yaml` explains the notation. */
export interface Fact {
  place: string;
  /** All must stand in one sentence, and the terms of each inner list in one clause. */
  groups: Term[][];
}

export interface Term {
  concept: string;
  /** Tests of one mention, as in `party.stranger`. */
  qualities: string[];
}

export function parseFact(fact: string): Fact {
  const [terms = "", place = "here"] = fact.split(":").reverse();
  const termOf = (term: string): Term => {
    const [concept = "", ...qualities] = term.split(".");
    return { concept, qualities };
  };
  return { place, groups: terms.split("+").map((group) => group.split("&").map(termOf)) };
}

const conceptsIn = (facts: string[]): string[] =>
  facts
    .flatMap((any) => any.split("|"))
    .flatMap((fact) =>
      parseFact(fact)
        .groups.flat()
        .map(({ concept }) => concept),
    );

/** Concepts that the reader itself asks for, to tell orders from examples. */
const LAYOUT_CONCEPTS = ["party", "secret", "warning-title", "order-to-run"];

/** The concepts that anything asks for, by their symbol. */
export const wantedConcepts = once(() => {
  const asked = proseClauses().flatMap(({ when, unless = [] }) => conceptsIn([...when, ...unless]));
  return new Map([...asked, ...LAYOUT_CONCEPTS].map((concept) => [`<${concept}>`, concept]));
});

/** For each clause and each alternative of its first fact, the concepts that the judged sentence must then hold. */
export const openings = once(() => {
  const facts = new Set(proseClauses().flatMap(({ when }) => when[0]?.split("|") ?? []));
  return [...facts].map((fact) => conceptsIn([fact]));
});
