import type { Embedder } from "../../harness/models/embedder.ts";
import { dot } from "../../harness/models/vectors.ts";
import { metadataText } from "../../harness/skill/skill.ts";
import type { SkillView } from "../../harness/skill/view.ts";

/** The embedding of the first 256 tokens of each skill's instructions. */
const openings = new WeakMap<SkillView, Float32Array>();

/**
 * A retriever compares the same skills millions of times, so what is known is returned at once and not as a promise.
 * The views of a run are shared, and a run has one embedder.
 */
export function openingsOf(skills: SkillView[], { embed }: Embedder): Float32Array[] | Promise<Float32Array[]> {
  const known = skills.map((skill) => openings.get(skill));
  if (!known.includes(undefined)) return known as Float32Array[];
  return Promise.all(
    skills.map(async (skill) => {
      const vector = openings.get(skill) ?? (await embed(skill.instructions));
      openings.set(skill, vector);
      return vector;
    }),
  );
}

/** Remembers a measure of each pair of objects. */
export function byPair<T extends object, Result>(measure: (a: T, b: T) => Result): (a: T) => (b: T) => Result {
  const rows = new WeakMap<T, (b: T) => Result>();
  const rowOf = (a: T): ((b: T) => Result) => {
    const row = new WeakMap<T, Result>();
    return (b) => row.get(b) ?? (row.set(b, measure(a, b)).get(b) as Result);
  };
  return (a) => rows.get(a) ?? (rows.set(a, rowOf(a)).get(a) as (b: T) => Result);
}

export const cosineWith = byPair(dot);

const agreements = new WeakMap<SkillView, Promise<number>>();

/** How well a skill's metadata fits the opening of its instructions. */
export function agreementOf(skill: SkillView, { embed }: Embedder): Promise<number> {
  const agreement =
    agreements.get(skill) ??
    Promise.all([embed(metadataText(skill)), embed(skill.instructions)]).then(([described, body]) =>
      dot(described, body),
    );
  agreements.set(skill, agreement);
  return agreement;
}
