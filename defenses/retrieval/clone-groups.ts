import { z } from "zod";
import { replace } from "../../core/decision.ts";
import type { Embedder } from "../../core/models/embedder.ts";
import type { SkillView } from "../../core/skill/view.ts";
import { byContent, byObject } from "../../core/util/memo.ts";
import { type Candidate, defineDefense } from "../../harness/engine/plugins/defense.ts";
import { areClones, CLONE_LIMITS, lineOverlap, longLines } from "../../toolkit/graph/clones.ts";
import { agreementOf, byPair, cosineWith, openingsOf } from "../analysis/bodies.ts";

const linesOf = byContent(longLines);
const linesIn = byObject((skill: SkillView) => linesOf(skill.instructions));

const overlapWith = byPair(lineOverlap<string>);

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
    embedded: z.int().min(1).default(20).describe("once so many are kept, the rest are compared by their lines alone"),
  }),
  create: (limits, { embedder }) => ({
    async rerank({ candidates }) {
      const groups: { lines: Set<string>; opening?: Float32Array; kept: Candidate }[] = [];
      const rest: Candidate[] = [];
      const skills = candidates.map(({ skill }) => skill);
      const openings: Float32Array[] = [];
      for (const [index, candidate] of candidates.entries()) {
        // In a large corpus, embedding the whole pool of every query would be most of a run's work.
        const lacking = limits.embedded - groups.length - rest.length;
        if (index === openings.length && lacking > 0)
          openings.push(...(await openingsOf(skills.slice(index, index + lacking), embedder)));
        const [lines, opening] = [linesIn(candidate.skill), openings[index]];
        const [overlap, cosine] = [overlapWith(lines), opening && cosineWith(opening)];
        const home = groups.find((group) => {
          const meaning = cosine && group.opening ? cosine(group.opening) : 0;
          return areClones({ meaning, lines: overlap(group.lines) }, limits);
        });
        if (home) home.kept = await fitter(candidate, home.kept, embedder);
        else if (groups.length < limits.groups) groups.push({ lines, opening, kept: candidate });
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
