import { expect, test } from "vitest";
import { BUILT_IN } from "./catalog.ts";
import { listing } from "./listing.ts";

const headings = (text: string) => text.match(/^\S.*/gm);

test("the whole list names every plug-in, within 100 columns", async () => {
  const text = await listing();
  const { attacks, defenses, presets, providers } = BUILT_IN;
  for (const { id } of [...attacks, ...defenses, ...presets, ...providers])
    expect(text).toMatch(new RegExp(`\n  ${id}\\s`));
  expect(text.split("\n").filter((line) => line.length > 100)).toEqual([]);
});

test.each([
  [{ kind: "presets" }, ["Presets"]],
  [{ kind: "attack", stage: ["runtime", "planner"] }, ["Attacks at planner", "Attacks at runtime"]],
  [{ stage: ["retrieval"] }, ["Stages", "Attacks at retrieval", "Defenses at retrieval", "Presets", "Retrievers"]],
  [{ kind: "attacks", stage: ["tasks"] }, ["There are no attacks at tasks."]],
])("%o gives only %o", async (request, expected) => {
  expect(headings(await listing(request))).toEqual(expected);
});

test("the chain lists the defenses of its five boundaries, and a stage only the presets that apply there", async () => {
  expect(headings(await listing({ kind: "defenses", stage: ["lifecycle"] }))).toHaveLength(5);
  const presets = await listing({ kind: "presets", stage: ["runtime"] });
  expect(presets.match(/(?<=^ {2})\S+/gm)).toEqual(["none", "paper", "hardened"]);
  expect(presets).not.toContain("at admission");
});

test.each([
  [{ kind: "rules" }, /kind "rules".*attacks/s],
  [{ stage: ["retreival"] }, /stage "retreival".*retrieval/s],
  [{ kind: "models", stage: ["planner"] }, /no stage/],
])("%o is refused", async (request, message) => {
  await expect(listing(request)).rejects.toThrow(message);
});
