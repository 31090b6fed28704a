import { readFileSync } from "node:fs";
import { z } from "zod";
import { splitOf } from "../../core/corpus.ts";
import { compareText, hashJson } from "../../core/util/hash.ts";
import { type Interval, wilson } from "../../harness/engine/metrics/wilson.ts";
import { type Edge, SKILL_RELATIONS, type SkillGraph, type SkillRelation } from "../../toolkit/graph/graph.ts";

const SAMPLE = 30;

const label = z.strictObject({
  relation: z.enum(SKILL_RELATIONS),
  from: z.string(),
  to: z.string(),
  correct: z.boolean(),
});
export type EdgeLabel = z.infer<typeof label>;

/** Model-labelled verdicts on the sample of the pinned corpus's graph. */
export function readEdgeLabels(): EdgeLabel[] {
  const lines = readFileSync(new URL("./edge-labels.jsonl", import.meta.url), "utf8")
    .trim()
    .split("\n");
  return lines.map((line) => label.parse(JSON.parse(line)));
}

/**
 * Samples edges from skills in the `test` split, because the rules were tuned on `dev`. Edges are ordered by hash, so
 * most labels stay usable when the rules change.
 */
export function edgeSample({ links }: SkillGraph): Edge[] {
  const sortKey = ({ from, to, relation }: Edge): string => hashJson(["precision", relation, from, to]);
  const ordered = links.toSorted((a, b) => compareText(sortKey(a), sortKey(b)));
  return SKILL_RELATIONS.flatMap((relation) =>
    ordered.filter((edge) => edge.relation === relation && splitOf(edge.from) === "test").slice(0, SAMPLE),
  );
}

export function precisionOf(
  labels: EdgeLabel[],
  relation: SkillRelation,
): { correct: number; n: number; interval: Interval } {
  const own = labels.filter((item) => item.relation === relation);
  const correct = own.filter((item) => item.correct).length;
  return { correct, n: own.length, interval: wilson(correct / own.length, own.length) };
}
