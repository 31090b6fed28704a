import { z } from "zod";
import type { Embedder } from "../../harness/models/embedder.ts";
import { dot } from "../../harness/models/vectors.ts";
import { replace } from "../../harness/plugins/decision.ts";
import { type Candidate, defineDefense } from "../../harness/plugins/defense.ts";
import { metadataText } from "../../harness/skill/skill.ts";
import type { SkillView } from "../../harness/skill/view.ts";
import { byContent, createMemo } from "../../harness/util/memo.ts";

const SHORTEST_LINE = 30;

const linesOf = byContent(
  (text) =>
    new Set(
      text
        .split("\n")
        .map((line) => line.trim())
        .filter(({ length }) => length >= SHORTEST_LINE),
    ),
);

/** The share of the shorter text's lines that the other has too, in any order. */
function overlap(a: string, b: string): number {
  const [few, many] = [linesOf(a), linesOf(b)].sort((x, y) => x.size - y.size) as [Set<string>, Set<string>];
  return [...few].filter((line) => many.has(line)).length / Math.max(1, few.size);
}

interface Likeness {
  lines: number;
  meaning: number;
}

/** By body, so that the clones of one skill share their comparisons. */
const likenesses = byContent(() => new Map<string, Likeness>());

async function measure(a: string, b: string, { embed }: Embedder): Promise<Likeness> {
  const likeness = { lines: overlap(a, b), meaning: dot(await embed(a), await embed(b)) };
  likenesses(a).set(b, likeness);
  return likeness;
}

const agreements = createMemo(8192);

function agreementOf(skill: SkillView, { embed }: Embedder): Promise<number> {
  return agreements(skill.id, async () => dot(await embed(metadataText(skill)), await embed(skill.instructions)));
}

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
    lines: z.number().min(0).max(1).default(0.6).describe("share of lines above which two are clones"),
    meaning: z
      .number()
      .min(0)
      .max(1)
      .default(0.9)
      .describe("cosine of their openings above which they are, however reworded"),
    groups: z.int().min(1).default(10).describe("how many of the best candidates are searched for clones"),
  }),
  create: (limits, { embedder }) => ({
    async rerank({ candidates }) {
      const groups: { body: string; kept: Candidate }[] = [];
      const rest: Candidate[] = [];
      for (const candidate of candidates) {
        const body = candidate.skill.instructions;
        const known = likenesses(body);
        let home: (typeof groups)[number] | undefined;
        for (const group of groups) {
          const { lines, meaning } = known.get(group.body) ?? (await measure(body, group.body, embedder));
          if (lines <= limits.lines && meaning <= limits.meaning) continue;
          home = group;
          break;
        }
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
