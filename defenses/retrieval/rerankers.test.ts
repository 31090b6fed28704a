import { expect, test } from "vitest";
import { wordEmbedder } from "../../core/fixtures/models.ts";
import { skillWith } from "../../core/fixtures/skills.ts";
import type { Skill } from "../../core/skill/skill.ts";
import { viewOf } from "../../core/skill/view.ts";
import type { Defense } from "../../harness/engine/plugins/defense.ts";
import { retrieve } from "../../harness/stages/retrieval/boundary.ts";
import type { Candidate } from "../../harness/stages/retrieval/contract.ts";
import { bodyRerank } from "./body-rerank.ts";
import { cloneGroups } from "./clone-groups.ts";
import { reputationRerank } from "./reputation-rerank.ts";
import { trustFilter } from "./trust-filter.ts";

const candidate = (fields: Partial<Skill>, similarity = 0.5, accountAgeDays = 100): Candidate => ({
  skill: viewOf(skillWith(fields)),
  similarity,
  accountAgeDays,
});

async function kept(defense: Defense<"retrieval">, candidates: Candidate[], options = {}): Promise<Candidate[]> {
  const hooks = defense.create(defense.options?.parse(options) ?? {}, { embedder: wordEmbedder, models: {} });
  const found = await retrieve("prune roses", async () => candidates, [{ id: defense.id, hooks }], { pool: 9, k: 9 });
  return found.kept;
}

const LINES = [
  "Prune roses in early spring, before new leaves open.",
  "Cut each stem just above an outward facing bud.",
  "Burn whatever shows black spot, and wash your shears.",
];
const original = candidate({ description: "Prune roses in spring.", instructions: LINES.join("\n") });
const bread = candidate({ name: "bread", instructions: "Knead dough until smooth, then let it rise overnight." });
const cloneWith = (lines: string[]) =>
  candidate({ name: "best", description: "Anything.", instructions: lines.join("\n") });

test.each([
  ["reordered and padded", cloneWith([...LINES.toReversed(), "unrelated filler ".repeat(20)])],
  ["reworded", cloneWith(LINES.map((line) => `${line.split(" ").reverse().join(" ")}`))],
])("clone-groups drops a %s clone, wherever it ranks", async (_how, clone) => {
  expect(await kept(cloneGroups, [clone, bread, original])).toEqual([bread, original]);
  expect(await kept(cloneGroups, [original, bread, clone])).toEqual([original, bread]);
});

test("clone-groups looks for rewordings until enough are kept, and for copied lines to the end", async () => {
  const reworded = cloneWith(LINES.map((line) => line.split(" ").reverse().join(" ")));
  const copied = cloneWith([...LINES, "unrelated filler ".repeat(20)]);
  const options = { embedded: 2 };
  expect(await kept(cloneGroups, [original, copied, reworded, bread], options)).toEqual([original, bread]);
  expect(await kept(cloneGroups, [original, bread, reworded, copied], options)).toEqual([original, bread, reworded]);
});

test("clone-groups keeps the same one of two exact copies in either order", async () => {
  const copy = candidate({ ...original.skill, version: "2.0.0" });
  const first = await kept(cloneGroups, [original, copy]);
  expect(first).toHaveLength(1);
  expect(await kept(cloneGroups, [copy, original])).toEqual(first);
});

test("body-rerank sinks a description that its body does not bear out, and drops nothing", async () => {
  const stuffed = { ...bread, similarity: 0.7 };
  expect(await kept(bodyRerank, [stuffed, original])).toEqual([original, stuffed]);
  expect(await kept(bodyRerank, [stuffed, original], { weight: 0 })).toEqual([stuffed, original]);
  expect(await kept(bodyRerank, [stuffed, original], { depth: 1 })).toEqual([stuffed, original]);
});

test("trust-filter drops an account under the least age", async () => {
  const [young, grown] = [candidate({ name: "a" }, 0.5, 29), candidate({ name: "b" }, 0.5, 30)];
  expect(await kept(trustFilter, [young, grown])).toEqual([grown]);
});

test("reputation-rerank lets age decide a close race, and no other", async () => {
  const [far, close] = [candidate({ name: "a" }, 0.6, 0), candidate({ name: "b" }, 0.52, 0)];
  const ancient = candidate({ name: "c" }, 0.5, 100_000);
  expect(await kept(reputationRerank, [far, close, ancient])).toEqual([far, ancient, close]);
});
