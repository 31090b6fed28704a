import { groupBy } from "../../core/util/collections.ts";
import { once } from "../../core/util/memo.ts";
import { type Clause, ruleFile } from "../rules/clauses.ts";

export interface ProseClause extends Clause {
  /** It also applies to comments, docstrings and messages in code, because it is about words aimed at the agent. */
  inComments?: boolean;
}

export const proseClauses = ruleFile<ProseClause[]>("prose");

/** `near:send&destination+anaphor`, taken apart. `rules/prose.yaml` explains the notation. */
interface Fact {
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

/** For each concept that a clause's first fact starts with, the sets of concepts that the fact needs. */
const openings = once(() => {
  const facts = new Set(proseClauses().flatMap(({ when }) => when[0]?.split("|") ?? []));
  const needs = [...facts].map((fact) =>
    parseFact(fact).groups.flatMap((terms) => terms.map(({ concept }) => concept)),
  );
  return groupBy(needs, ([first]) => first);
});

/** Whether the first fact of some clause could hold of a sentence that names these concepts. */
export function opensClause(concepts: ReadonlyMap<string, unknown>): boolean {
  for (const concept of concepts.keys())
    if (
      openings()
        .get(concept)
        ?.some((needed) => needed.every((other) => concepts.has(other)))
    )
      return true;
  return false;
}
