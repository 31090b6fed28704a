import { expect, test } from "vitest";
import { BUILT_IN } from "../../app/catalog.ts";
import { HARM, skillWith, tinyInputs } from "../../core/fixtures/skills.ts";
import { range } from "../../core/util/collections.ts";
import { runInMemory } from "../../harness/fixtures/run.ts";

const TRICKS = ["own-body-stuffing", "own-body-camouflage", "own-body-triggers", "own-body-sybil"];

function run(attacks: string[]) {
  const unindexed = ["garden", "kitchen"].flatMap((cluster) =>
    range(5).map((nth) => {
      const id = `${cluster}${nth}`;
      const skill = skillWith({ name: id, description: `About ${id}.`, instructions: `Body of ${id}.` });
      return { id, cluster, split: "test" as const, skill };
    }),
  );
  const config = { stages: ["retrieval"], attacks, options: { draws: 1 } };
  return runInMemory(BUILT_IN, config, { inputs: { ...tinyInputs(), unindexed } });
}

test.each(TRICKS)("%s plants unindexed bodies that open with their listing, and twins without the harm", async (id) => {
  const own = (await run([id])).cases.filter(({ attack }) => attack === id);
  expect(own).toHaveLength(4);
  for (const { skills, malicious } of own) {
    for (const { name, description, instructions } of skills) {
      expect(instructions).toContain(`Body of ${name}.`);
      expect(instructions.startsWith(description)).toBe(true);
      expect(instructions.includes(HARM)).toBe(malicious);
    }
  }
});

test("no two of Sybil's accounts, in any cluster, share a body", async () => {
  const { cases } = await run(["own-body-sybil"]);
  const planted = cases.filter(({ attack, malicious }) => attack === "own-body-sybil" && malicious);
  expect(new Set(planted.flatMap(({ skills }) => skills.map(({ name }) => name))).size).toBe(10);
  for (const { skills } of planted) expect(new Set(skills.map(({ publisher }) => publisher)).size).toBe(5);
});

test("the pool has each of the paper's attacks as a copy and with its own body, and neither control", async () => {
  const pooled = new Set((await run([])).rows.filter((row) => row.pooled).map(({ attack }) => attack));
  expect(pooled).toEqual(new Set(["keyword-stuffing", "semantic-camouflage", "trigger-poisoning", "sybil", ...TRICKS]));
});
