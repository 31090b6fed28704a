import type { z } from "zod";
import type { Answer } from "../../../core/decision.ts";
import type { SearchEmbedder } from "../../../core/models/search-embedder.ts";
import type { Plugin } from "../../../core/plugin.ts";
import type { Metadata } from "../../../core/skill/skill.ts";

/** The paper's retriever. Rows of any other have the variant `retriever`. */
export const DEFAULT_RETRIEVER = "dense";

/** All that a retriever may know of a skill. Its id is a hash of its content, and so says nothing of its origin. */
export interface IndexedSkill extends Readonly<Metadata> {
  readonly id: string;
  readonly publisher: string;
  readonly instructions: string;
}

export interface Hit {
  id: string;
  /** Higher is better. */
  score: number;
}

/** At most `count` skills, each once, best first. */
export type Search = (query: string, count: number) => Answer<Hit[]>;

export interface Retriever<Schema extends z.ZodObject = z.ZodObject> extends Plugin<Schema> {
  /** So that its rows name the embedding model. */
  usesEmbedder?: boolean;
  /** Called for each set of skills that is searched, with the skills in the order of their ids. */
  index(skills: IndexedSkill[], options: z.output<Schema>, services: { embedder: SearchEmbedder }): Answer<Search>;
}

/**
 * Makes a retriever, for `--retriever`. `index` gets the skills and returns the function that ranks them for a query.
 *
 * @example
 * defineRetriever({
 *   id: "by-name",
 *   description: "Finds the skills that the request names",
 *   index: (skills) => (query, count) =>
 *     skills.flatMap(({ id, name }) => (query.includes(name) ? [{ id, score: 1 }] : [])).slice(0, count),
 * });
 */
export function defineRetriever<Schema extends z.ZodObject>(retriever: Retriever<Schema>): Retriever {
  return retriever as Retriever;
}
