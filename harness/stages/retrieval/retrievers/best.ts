import { compareText } from "../../../../core/util/hash.ts";
import type { Hit } from "../../../engine/plugins/retriever.ts";

/** The `count` highest of these scores by id. Ties go to the lower id. */
export const best = (scores: Map<string, number>, count: number): Hit[] =>
  Array.from(scores, ([id, score]) => ({ id, score }))
    .sort((a, b) => b.score - a.score || compareText(a.id, b.id))
    .slice(0, count);
