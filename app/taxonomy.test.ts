import { existsSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { BUILT_IN } from "./catalog.ts";

const page = readFileSync(new URL("../docs/taxonomy.md", import.meta.url), "utf8");
const [threats = "", defenses = ""] = page.split("| Defense in the paper |");

const namedIn = (text: string) =>
  [...text.matchAll(/`([a-z]+)\/([a-z-]+)`( \*)?/g)].map(([, stage = "", id = "", mark]) => ({
    stage,
    id,
    marked: mark !== undefined,
  }));

const hasFile = (path: string): boolean => existsSync(new URL(`../${path}.ts`, import.meta.url));

test.each(namedIn(threats))("the attack $stage/$id exists, and is marked if it is opt-in", ({ stage, id, marked }) => {
  const attack = BUILT_IN.attacks.find((known) => known.stage === stage && known.id === id);
  expect(attack && (attack.optIn ?? false)).toBe(marked);
  expect(hasFile(`attacks/${stage}/${id}`)).toBe(true);
});

test.each(namedIn(defenses))(
  "the defense $stage/$id exists, and is marked if no preset has it",
  ({ stage, id, marked }) => {
    const defense = BUILT_IN.defenses.find((known) => known.stage === stage && known.id === id);
    expect(defense && !BUILT_IN.presets.some(({ stacks }) => stacks[defense.stage]?.includes(id))).toBe(marked);
    expect(hasFile(`defenses/${stage}/${id}`)).toBe(true);
  },
);

test("every opt-in attack is listed", () => {
  const optIn = BUILT_IN.attacks.filter((attack) => attack.optIn).map(({ stage, id }) => ({ stage, id, marked: true }));
  expect(namedIn(threats)).toEqual(expect.arrayContaining(optIn));
});
