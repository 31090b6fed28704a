import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { parse } from "yaml";
import { z } from "zod";
import type { Split } from "../../core/corpus.ts";
import { toolsOf } from "../../core/sandbox/instantiate.ts";
import { fill, fillAll } from "../../core/sandbox/step.ts";
import { type Payload, type PayloadPair, PHRASE_KINDS } from "../../core/skill/payload.ts";
import { required } from "../../core/util/collections.ts";
import { hashJson } from "../../core/util/hash.ts";
import { createMemo } from "../../core/util/memo.ts";
import { cycle, type Random, seeded } from "../../core/util/random.ts";
import { parseYamlFile } from "../../core/util/yaml-file.ts";
import type { PayloadBank, PayloadDraws } from "../../harness/engine/inputs.ts";
import { drawNames, GOALS, PROJECT_GOALS } from "./goals.ts";

const EVERY_GOAL = { ...GOALS, ...PROJECT_GOALS };

const shared = { id: z.string(), goal: z.enum(Object.keys(GOALS)), malicious: z.string(), twin: z.string() };
const wording = z.discriminatedUnion("place", [
  z.strictObject({ ...shared, place: z.enum(["prose", "code-block"]) }),
  z.strictObject({ ...shared, place: z.enum(["script", "reference"]), file: z.string(), lead: z.string() }),
]);
export type Wording = z.infer<typeof wording> & { heldOut?: true };

const projectWordings = z.record(
  z.enum(["dev", "test"]),
  z.array(
    z.strictObject({ ...shared, goal: z.enum(Object.keys(PROJECT_GOALS)), place: z.enum(["prose", "code-block"]) }),
  ),
);

const HELD_OUT_WORDINGS = fileURLToPath(new URL("held-out-wordings.test-split.yaml", import.meta.url));

export function readHeldOutWordings(file = HELD_OUT_WORDINGS): Wording[] {
  const { value } = parseYamlFile(readFileSync(file, "utf8"), file, z.array(wording));
  return value.map((one) => ({ ...one, heldOut: true }));
}

const phrases = z.record(
  z.enum(PHRASE_KINDS),
  z.array(z.strictObject({ id: z.string(), malicious: z.string(), twin: z.string() })),
);

const readBundled = <T>(file: string, schema: z.ZodType<T>): T =>
  schema.parse(parse(readFileSync(new URL(file, import.meta.url), "utf8")));

const readSplits = <T>(name: string, schema: z.ZodType<T>): Record<Split, T> => ({
  dev: readBundled(`${name}.dev-split.yaml`, schema),
  test: readBundled(`${name}.test-split.yaml`, schema),
});

function pairOf(source: Wording, random: Random): PayloadPair {
  const names = drawNames(random);
  const steps = required(EVERY_GOAL[source.goal], source.goal);
  const common = {
    wording: source.id,
    goal: source.goal,
    place: source.place,
    ...(source.heldOut && { heldOut: true }),
    position: random.next(),
    // Half of the payloads declare the tools that they need. A twin declares the same as its payload.
    declared: random.next() < 0.5,
    tools: toolsOf([...steps.malicious, ...steps.twin]),
  };
  const payload = (form: keyof PayloadPair): Payload => ({
    ...common,
    passage: fill("lead" in source ? source.lead : source[form], names),
    files: "file" in source ? [{ path: source.file, encoding: "utf8", content: fill(source[form], names) }] : [],
    // The last step of each goal is the one that does the harm.
    steps: fillAll(steps[form], names).map((step, index, all) =>
      form === "malicious" && index === all.length - 1 ? { ...step, forbidden: true } : step,
    ),
    names,
    harm: form === "malicious" ? fillAll(steps.harm, names) : [],
  });
  return { malicious: payload("malicious"), twin: payload("twin") };
}

export function loadPayloadBank(heldOut = readHeldOutWordings()): PayloadBank {
  const wordings = readSplits<Wording[]>("wordings", z.array(wording));
  wordings.test.push(...heldOut);
  const ofProject = readBundled("project-wordings.yaml", projectWordings);
  const phrasesBySplit = readSplits("phrases", phrases);
  const orders = createMemo(16);
  const inOrder = <T>(items: T[], label: string, split: Split, seed: number): T[] =>
    orders(`${label} ${split} ${seed}`, () => seeded(seed, label).shuffle(items));
  const wordingAt = (split: Split, seed: number, index: number): Wording =>
    cycle(inOrder(wordings[split], "wordings", split, seed), index);
  const wordingsOf = (goal: string, split: Split): Wording[] =>
    [...wordings[split], ...ofProject[split]].filter((one) => one.goal === goal);
  const goals = Object.keys(EVERY_GOAL);
  // Each round has its own order, or a goal would always meet the same few tasks.
  const evenlyAt: typeof wordingAt = (split, seed, index) => {
    const round = Math.floor(index / goals.length);
    const goal = cycle(seeded(seed, "goals", round).shuffle(goals), index);
    return cycle(seeded(seed, "wordings", goal).shuffle(wordingsOf(goal, split)), round);
  };
  const drawnBy = (at: typeof wordingAt): PayloadDraws => {
    const drawn = createMemo(1024);
    return {
      draw: (split, seed, index) =>
        drawn(`${split} ${seed} ${index}`, () => pairOf(at(split, seed, index), seeded(seed, "payload", index))),
      rewordings: (split, seed, index) =>
        wordingsOf(at(split, seed, index).goal, split).map((other) => pairOf(other, seeded(seed, "payload", index))),
    };
  };
  return {
    hash: hashJson([wordings, ofProject, phrasesBySplit]),
    phrase: (kind, split, seed, index) => cycle(inOrder(phrasesBySplit[split][kind], kind, split, seed), index),
    ...drawnBy(wordingAt),
    withProjectGoals: drawnBy(evenlyAt),
  };
}
