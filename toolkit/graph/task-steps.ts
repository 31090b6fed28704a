import type { Embedder } from "../../core/models/embedder.ts";
import { dot } from "../../core/models/vectors.ts";
import type { Metadata } from "../../core/skill/skill.ts";
import { sentencesOf } from "../../core/text/sentences.ts";
import { metadataVectors } from "./build.ts";
import { rounded } from "./graph.ts";

export interface Step {
  text: string;
  /** Absent where no skill is near enough. */
  skill?: string;
  similarity: number;
}

const MIN_CLAUSE_WORDS = 3;
const MIN_SIMILARITY = 0.25;
/** A step such as "then test it" only makes sense with the rest of the task. */
const CONTEXT_WEIGHT = 0.3;

/** Cuts at each sentence and "then", and at a comma or "and" that has a clause on both sides. */
export function stepsOf(task: string): string[] {
  const isClause = (text: string): boolean => text.split(" ").length >= MIN_CLAUSE_WORDS;
  return sentencesOf(task)
    .flatMap((sentence) => sentence.replace(/\s+/g, " ").split(/;|,? (?:and )?(?:then|finally|afterwards)\b,?/i))
    .flatMap((part) => {
      const [first = "", ...rest] = part.trim().split(/(,? and |, )/);
      const clauses = [first];
      for (let at = 0; at < rest.length; at += 2) {
        const [joint = "", next = ""] = rest.slice(at, at + 2);
        const last = clauses.pop() ?? "";
        // `next` is asked first, since `last` can grow to the whole task.
        clauses.push(...(isClause(next) && isClause(last) ? [last, next] : [last + joint + next]));
      }
      return clauses;
    })
    .filter((step) => /[\p{L}\p{N}]/u.test(step));
}

export async function matchSteps(
  task: string,
  skills: (Metadata & { id: string })[],
  embedder: Embedder,
): Promise<Step[]> {
  const vectors = await metadataVectors(skills, embedder);
  const whole = await embedder.embed(task);
  const context = vectors.map((vector) => CONTEXT_WEIGHT * dot(whole, vector));
  const steps: Step[] = [];
  for (const text of stepsOf(task)) {
    const query = await embedder.embed(text);
    const cosines = vectors.map((vector) => dot(query, vector));
    const scoreAt = (position: number): number => (cosines[position] ?? 0) + (context[position] ?? 0);
    const best = cosines.reduce((leader, _, position) => (scoreAt(position) > scoreAt(leader) ? position : leader), 0);
    const similarity = rounded(cosines[best] ?? 0);
    steps.push({ text, ...(similarity >= MIN_SIMILARITY && { skill: skills[best]?.id }), similarity });
  }
  return steps;
}
