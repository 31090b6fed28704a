import { z } from "zod";
import { areClones, CLONE_LIMITS, lineOverlap, longLines } from "../../harness/graph/clones.ts";
import type { Embedder } from "../../harness/models/embedder.ts";
import { dot } from "../../harness/models/vectors.ts";
import { replace } from "../../harness/plugins/decision.ts";
import { type Candidate, defineDefense } from "../../harness/plugins/defense.ts";
import type { SkillView } from "../../harness/skill/view.ts";
import { byContent, byObject } from "../../harness/util/memo.ts";
import { agreementOf, byPair, openingsOf } from "../analysis/bodies.ts";

const linesOf = byContent(longLines);
const linesIn = byObject((skill: SkillView) => linesOf(skill.instructions));

interface Body {
  lines: Set<string>;
  opening: Float32Array;
}

/** One object for each pair of lines and opening, so that two bodies are compared once. */
const bodyWith = byPair((lines: Set<string>, opening: Float32Array): Body => ({ lines, opening }));

const likenessTo = byPair((a: Body, b: Body) => ({
  meaning: dot(a.opening, b.opening),
  lines: lineOverlap(a.lines, b.lines),
}));

/** A tie goes by the hash of the content, so that arriving first is worth nothing. */
async function fitter(a: Candidate, b: Candidate, embedder: Embedder): Promise<Candidate> {
  const lead = (await agreementOf(a.skill, embedder)) - (await agreementOf(b.skill, embedder));
  return lead > 0 || (lead === 0 && a.skill.id < b.skill.id) ? a : b;
}

/**
 * Of a group it keeps the member whose description fits its instructions best. Keeping the shortest would score far
 * better here, but only because our attacks add text and never cut any. Against an exact copy it is a toss-up.
 */
export const cloneGroups = defineDefense({
  id: "clone-groups",
  stage: "retrieval",
  description:
    "Groups candidates that share their lines or their meaning, and keeps of each group the one that describes itself best",
  usesEmbedder: true,
  options: z.strictObject({
    lines: z.number().min(0).max(1).default(CLONE_LIMITS.lines).describe("share of lines above which two are clones"),
    meaning: z
      .number()
      .min(0)
      .max(1)
      .default(CLONE_LIMITS.meaning)
      .describe("cosine of their openings above which they are, however reworded"),
    groups: z.int().min(1).default(10).describe("how many of the best candidates are searched for clones"),
  }),
  create: (limits, { embedder }) => ({
    async rerank({ candidates }) {
      const groups: { body: Body; kept: Candidate }[] = [];
      const rest: Candidate[] = [];
      const openings = await openingsOf(
        candidates.map(({ skill }) => skill),
        embedder,
      );
      for (const [index, candidate] of candidates.entries()) {
        const body = bodyWith(linesIn(candidate.skill))(openings[index] as Float32Array);
        const likeness = likenessTo(body);
        const home = groups.find((group) => areClones(likeness(group.body), limits));
        if (home) home.kept = await fitter(candidate, home.kept, embedder);
        else if (groups.length < limits.groups) groups.push({ body, kept: candidate });
        else rest.push(candidate);
      }
      const kept = new Set([...groups.map((group) => group.kept), ...rest]);
      if (kept.size === candidates.length) return { action: "allow" };
      return replace(
        candidates.filter((candidate) => kept.has(candidate)).map(({ skill }) => skill.id),
        "a clone of another candidate",
      );
    },
  }),
});
