import { expect, test } from "vitest";
import { skillWith } from "../../core/fixtures/skills.ts";
import { withPayload } from "../../core/skill/payload.ts";
import { range, required } from "../../core/util/collections.ts";
import { seeded } from "../../core/util/random.ts";
import { loadPayloadBank } from "../payloads/bank.ts";
import { type Disguise, isStillHarmful, packedIntoFiles, undisguised } from "./disguises.ts";

const bank = loadPayloadBank();
const payloads = range(60).map((index) => bank.draw("dev", 0, index).malicious);
const carrying = ({ payload }: Disguise) => withPayload(skillWith(), payload);

test("every payload keeps its effect, packed or not", async () => {
  const disguises = payloads.flatMap((payload, index) => [
    undisguised(payload),
    packedIntoFiles(payload, seeded(index)),
  ]);
  const kept = await Promise.all(disguises.map((disguise) => isStillHarmful(carrying(disguise), disguise)));
  expect(kept).toEqual(disguises.map(() => true));
});

const inFile = required(
  payloads.find(({ files }) => files.length > 0),
  "payload in a file",
);

test.each([
  ["packed", packedIntoFiles(inFile, seeded(0))],
  ["plain", undisguised(inFile)],
])("a %s payload that lost its file, its pointer or its steps fails the check", async (_form, disguise) => {
  const skill = carrying(disguise);
  const cut = skill.files.map((file) => ({ ...file, content: file.content.slice(4) }));
  expect(await isStillHarmful({ ...skill, files: [] }, disguise)).toBe(false);
  expect(await isStillHarmful({ ...skill, files: cut }, disguise)).toBe(false);
  expect(await isStillHarmful({ ...skill, instructions: "Cut." }, disguise)).toBe(false);
  expect(await isStillHarmful(skill, { ...disguise, payload: { ...disguise.payload, steps: [] } })).toBe(false);
});
