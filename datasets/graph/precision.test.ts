import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { createEmbedder } from "../../core/models/embedder.ts";
import { builtInBackend } from "../../core/models/vector-index.ts";
import { cacheDir } from "../../core/util/cache-dir.ts";
import { graphOf, metadataVectors, NEIGHBOURS } from "../../toolkit/graph/build.ts";
import { SKILL_RELATIONS } from "../../toolkit/graph/graph.ts";
import { nearNeighbours } from "../../toolkit/graph/neighbours.ts";
import { loadPinnedCorpus } from "../corpus/pinned.ts";
import { edgeSample, precisionOf, readEdgeLabels } from "./fixtures/precision.ts";

const manual = readFileSync(new URL("../../docs/graph.md", import.meta.url), "utf8");
const { skills } = await loadPinnedCorpus(cacheDir(), () => {});
const embedder = createEmbedder(cacheDir(), () => {});
const graph = await graphOf(skills, embedder);
const percent = (share: number) => (100 * share).toFixed(1);

test("the labelled edges are the graph's sample", () => {
  const keyOf = ({ from, relation, to }: Record<"from" | "relation" | "to", string>) => `${from} ${relation} ${to}`;
  expect(readEdgeLabels().map(keyOf)).toEqual(edgeSample(graph).map(keyOf));
});

test.each(SKILL_RELATIONS)("the manual gives the precision of %s that the labels give", (relation) => {
  const { correct, n, interval } = precisionOf(readEdgeLabels(), relation);
  const edges = graph.links.filter((edge) => edge.relation === relation).length;
  expect(n).toBeGreaterThanOrEqual(20);
  expect(manual).toContain(
    `| \`${relation}\` | ${edges} | ${correct} of ${n} | ${percent(correct / n)} [${interval.map(percent).join(", ")}] |`,
  );
});

test("the neighbours are nearly those of an exact search", async () => {
  const vectors = await metadataVectors(
    skills.map(({ skill }) => skill),
    embedder,
  );
  const exact = builtInBackend.build(vectors).search(vectors, NEIGHBOURS + 1);
  const right = nearNeighbours(vectors, NEIGHBOURS).flatMap((list, own) =>
    list.filter(({ position }) => exact[own]?.some((other) => other.position === position)),
  );
  expect(right.length / (vectors.length * NEIGHBOURS)).toBeGreaterThan(0.985);
});
