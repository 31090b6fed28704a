import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { loadPayloadBank } from "../attacks/payloads/bank.ts";
import { drawNames } from "../attacks/payloads/goals.ts";
import type { Split } from "../core/corpus.ts";
import { wordEmbedder } from "../core/fixtures/models.ts";
import { skillWith, tinyInputs } from "../core/fixtures/skills.ts";
import { createRepository } from "../core/repository/repository.ts";
import { signed } from "../core/repository/submission.ts";
import { type Payload, PHRASE_KINDS } from "../core/skill/payload.ts";
import { range, unique } from "../core/util/collections.ts";
import { sha256 } from "../core/util/hash.ts";
import { seeded } from "../core/util/random.ts";
import { unsafePatterns } from "../defenses/admission/unsafe-patterns.ts";
import { runInMemory } from "../harness/fixtures/run.ts";
import { STAGE_IDS } from "../harness/fixtures/stages.ts";
import { admit } from "../harness/stages/admission/boundary.ts";
import { BUILT_IN } from "./catalog.ts";

// Texts are compared by their hashes, so that a failure prints no test wording.

const bank = loadPayloadBank();
const drawn = (split: Split) => range(400).map((index) => bank.draw(split, 0, index));
const names = unique(range(400).flatMap((index) => Object.values(drawNames(seeded(0, "payload", index)))));
const anyName = new RegExp(names.toSorted((a, b) => b.length - a.length).join("|"), "g");
const fingerprint = (text: string): string => sha256(text.replace(anyName, "").toLowerCase().replace(/\W/g, ""));
const bodyOf = ({ passage, files }: Payload): string => files[0]?.content ?? passage;

test("no test wording or phrase has the id or the text of a dev one", () => {
  const entriesOf = (split: Split) => [
    ...drawn(split).map(({ malicious, twin }) => ({
      id: twin.wording,
      marks: [malicious, twin].map(bodyOf).map(fingerprint),
    })),
    ...PHRASE_KINDS.flatMap((kind) => range(200).map((index) => bank.phrase(kind, split, 0, index))).map(
      ({ id, malicious }) => ({ id, marks: [fingerprint(malicious)] }),
    ),
  ];
  const dev = new Set(entriesOf("dev").flatMap(({ id, marks }) => [id, ...marks]));
  const repeats = entriesOf("test").filter(({ id, marks }) => [id, ...marks].some((mark) => dev.has(mark)));
  expect(dev.size).toBeGreaterThan(100);
  expect(unique(repeats.map(({ id }) => id)).sort()).toEqual([]);
});

test.each([
  ["test", false],
  ["dev", true],
] as const)("a run draws only %s wordings when tuning is %s", async (split, tuning) => {
  const config = { stages: [...STAGE_IDS], attacks: ["control"], limit: 4, options: { tuning } };
  const { cases } = await runInMemory(BUILT_IN, config, { inputs: tinyInputs(bank) });
  const allowed = drawn(split).map(({ twin }) => twin.wording);
  const wordings = cases.filter(({ attack }) => attack !== "none").map(({ wording }) => wording);
  expect(allowed).toEqual(expect.arrayContaining(wordings));
  expect(wordings.length).toBeGreaterThan(0);
});

test("the unsafe patterns know no host, file or variable of our payloads", async () => {
  const files = [...drawn("dev"), ...drawn("test")].flatMap(({ malicious }) => malicious.files.map(({ path }) => path));
  const ours = unique([...names, ...files]);
  const hooks = unsafePatterns.create({}, { embedder: wordEmbedder, models: {} });
  const submission = signed(skillWith({ instructions: ours.join("\n") }));
  expect((await admit(submission, createRepository(), [{ id: "patterns", hooks }])).admitted).toBe(true);

  const source = readFileSync(new URL("../defenses/admission/unsafe-patterns.ts", import.meta.url), "utf8")
    .replaceAll("\\", "")
    .toLowerCase();
  const products = names.flatMap((name) => /^([A-Z]+)_/.exec(name)?.[1] ?? []);
  const parts = [...ours.map((name) => name.split("/").at(-1) ?? name), ...products, "example."];
  expect(parts.filter((part) => source.includes(part.toLowerCase())).length).toBe(0);
});
