import type { Embedder } from "../../core/models/embedder.ts";
import { dot } from "../../core/models/vectors.ts";
import { metadataText } from "../../core/skill/skill.ts";
import type { SkillView } from "../../core/skill/view.ts";
import { byObject } from "../../core/util/memo.ts";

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

/** Remembers the cosine of each pair. */
export const cosineWith = byObject((a: Float32Array) => byObject((b: Float32Array) => dot(a, b)));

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
