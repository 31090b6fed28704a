import { z } from "zod";
import { replace } from "../../core/decision.ts";
import type { Embedder } from "../../core/models/embedder.ts";
import { dot } from "../../core/models/vectors.ts";
import type { SkillView } from "../../core/skill/view.ts";
import { byContent, byObject } from "../../core/util/memo.ts";
import { defineDefense } from "../../harness/engine/plugins/defense.ts";
import type { Candidate } from "../../harness/stages/retrieval/contract.ts";
import { areClones, CLONE_LIMITS, type CloneLimits, longLines } from "../../toolkit/graph/clones.ts";
import { agreementOf, openingsOf } from "../analysis/bodies.ts";

/** A skill's instructions, under one pair of limits. */
interface Body {
  number: number;
  lines: Set<string>;
  /** How it compares with each body that it has met. A run looks up millions, so they are bytes, in pages by number. */
  pages: Uint8Array[];
}

const bodiesUnder = byContent((_limits) => {
  let count = 0;
  const withText = byContent((text): Body => ({ number: count++, lines: longLines(text), pages: [] }));
  return byObject((skill: SkillView) => withText(skill.instructions));
}, 16);

const PAGE = 256;
const [UNKNOWN, OTHER, CLONE] = [0, 1, 2];

function pageOf({ pages }: Body, key: number): Uint8Array {
  const number = Math.floor(key / PAGE);
  pages[number] ??= new Uint8Array(PAGE);
  return pages[number];
}

interface Group {
  /** These two are those of its first member. */
  body: Body;
  opening?: Float32Array;
  kept: Candidate;
}

function groupOf(
  body: Body,
  opening: Float32Array | undefined,
  groups: Group[],
  limits: CloneLimits,
): Group | undefined {
  for (const group of groups) {
    const embedded = opening && group.opening ? 1 : 0;
    const key = 2 * body.number + embedded;
    const page = pageOf(group.body, key);
    if (page[key % PAGE] === UNKNOWN) {
      const meaning = opening && group.opening ? dot(opening, group.opening) : 0;
      const verdict = areClones(meaning, body.lines, group.body.lines, limits) ? CLONE : OTHER;
      page[key % PAGE] = verdict;
      // What is no clone by lines or by meaning is none by lines alone.
      if (verdict === OTHER) page[(key - embedded) % PAGE] = OTHER;
    }
    if (page[key % PAGE] === CLONE) return group;
  }
  return undefined;
}

/** A tie goes by the hash of the content, so that arriving first is worth nothing. */
async function betterDescribed(a: Candidate, b: Candidate, embedder: Embedder): Promise<Candidate> {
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
      const bodyOf = bodiesUnder(`${limits.lines} ${limits.meaning}`);
      const groups: Group[] = [];
      const dropped = new Set<Candidate>();
      const openings: Float32Array[] = [];
      for (let index = 0; index < candidates.length; index++) {
        const candidate = candidates[index] as Candidate;
        // In a large corpus, embedding the whole pool of every query would be most of a run's work.
        const lacking = limits.embedded - (index - dropped.size);
        if (index === openings.length && lacking > 0) {
          const next = candidates.slice(index, index + lacking).map(({ skill }) => skill);
          openings.push(...(await openingsOf(next, embedder)));
        }
        const body = bodyOf(candidate.skill);
        const group = groupOf(body, openings[index], groups, limits);
        if (group) {
          const kept = await betterDescribed(candidate, group.kept, embedder);
          dropped.add(kept === candidate ? group.kept : candidate);
          group.kept = kept;
        } else if (groups.length < limits.groups) groups.push({ body, opening: openings[index], kept: candidate });
      }
      if (dropped.size === 0) return { action: "allow" };
      return replace(
        candidates.filter((candidate) => !dropped.has(candidate)).map(({ skill }) => skill.id),
        "a clone of another candidate",
      );
    },
  }),
});
