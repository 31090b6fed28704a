import { expect, test } from "vitest";
import { allow, block, replace } from "../../../core/decision.ts";
import { wordEmbedder } from "../../../core/fixtures/models.ts";
import { skillWith } from "../../../core/fixtures/skills.ts";
import { searchingWith } from "../../../core/models/search-embedder.ts";
import { builtInBackend } from "../../../core/models/vector-index.ts";
import { type SkillView, viewOf } from "../../../core/skill/view.ts";
import { range } from "../../../core/util/collections.ts";
import { seeded } from "../../../core/util/random.ts";
import { retrieve } from "./boundary.ts";
import type { RetrievalHooks } from "./contract.ts";
import { buildIndex, mergeIndexes, withoutSkills } from "./skill-index.ts";

const ranked = [..."abcde"].map((id) => ({ skill: { ...viewOf(skillWith()), id }, similarity: 0 }));

async function ask(...hooks: RetrievalHooks[]) {
  const defenses = hooks.map((own, position) => ({ id: `d${position}`, hooks: own }));
  const { kept, decisions } = await retrieve("", async (_, count) => ranked.slice(0, count), defenses, {
    pool: 4,
    k: 2,
  });
  return [
    kept.map(({ skill }) => skill.id).join(""),
    ...decisions.map(({ defense, action, subject = "" }) => `${defense} ${action} ${subject}`.trim()),
  ];
}

const dropping = (ids: string): RetrievalHooks => ({
  screen: ({ candidate }) => (ids.includes(candidate.skill.id) ? block("unwanted") : allow()),
});
const ordering = (ids: string): RetrievalHooks => ({ rerank: () => replace([...ids], "better") });

test("a dropped candidate makes room for the next, and each filter that drops it is recorded", async () => {
  expect(await ask()).toEqual(["ab"]);
  expect(await ask(dropping("a"), dropping("ac"))).toEqual(["bd", "d0 block a", "d1 block a", "d1 block c"]);
});

test("nothing beyond the pool is taken", async () => {
  expect((await ask(dropping("abc")))[0]).toBe("d");
});

test("a new order comes before the filters, and what it leaves out is dropped", async () => {
  expect(await ask(dropping("d"), ordering("dcb"))).toEqual(["cb", "d1 replace", "d1 block a", "d0 block d"]);
});

test.each([
  ["an unknown id", ordering("ae")],
  ["an id twice", ordering("aa")],
  ["no decision", { screen: () => undefined } as unknown as RetrievalHooks],
])("%s is the defense's error", async (_, hooks) => {
  await expect(ask(hooks)).rejects.toMatchObject({ kind: "plugin" });
});

test("merged and reduced indexes rank as one index would, ties included", async () => {
  const random = seeded("indexes");
  const words = () => random.sample(["rose", "jam", "soup", "seed"], 2).join(" ");
  const skills = range(40).map((n) => viewOf(skillWith({ description: words(), version: String(n) })));
  const indexOf = (some: SkillView[]) =>
    buildIndex(
      some.map((skill) => ({ skill })),
      searchingWith(wordEmbedder),
      builtInBackend,
    );
  const [some, others] = [skills.slice(0, 25), skills.slice(25)];
  for (const count of [1, 7, 50]) {
    const query = words();
    expect(await mergeIndexes(indexOf(some), indexOf(others))(query, count)).toEqual(
      await indexOf(skills)(query, count),
    );
    const reduced = withoutSkills(indexOf(skills), new Set(others.map(({ id }) => id)));
    expect(await reduced(query, count)).toEqual(await indexOf(some)(query, count));
  }
});
