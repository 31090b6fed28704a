import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { parse } from "yaml";
import { z } from "zod";
import { folderWith } from "../datasets/corpus/fixtures/folders.ts";
import { resolveExperiments } from "../harness/engine/run/experiments.ts";
import { prepareRun } from "./bench.ts";
import { BUILT_IN } from "./catalog.ts";
import { configSchema } from "./config-schema.ts";
import { buildRequest, type Flags } from "./request.ts";

const read = (path: string): string => readFileSync(new URL(`../${path}`, import.meta.url), "utf8");
const requestOf = (text: string, flags: Flags = {}) =>
  buildRequest({ config: join(folderWith({ "run.yaml": text }), "run.yaml"), ...flags });

async function prepared(text: string, flags?: Flags) {
  const request = await requestOf(text, flags);
  return prepareRun(request, () => {}).catch(request.blame);
}

const GATE = "gate:\n  max-benign-cost: 5%\n";
const MINE = "configurations:\n  mine:\n    defense: diversity-filter\n";

test.each<[string, RegExp]>([
  ["seed: 1\nstage:\n  - planner\n  - nope\n", /:4: stage.1: Unknown stage "nope"/],
  ["seed: 1\nattack: nope\n", /:2: attack: Unknown attack/],
  ["seed: 1\nSetting: nope\n", /:2: setting: Unknown setting/],
  ["defense:\n  - none\n  - paper + nope\n", /:3: defense.1: Unknown defense/],
  ["seed: 1\nmodel: nope\n", /:2: model: Unknown/],
  ["model:\n  planner: local\n  judge: nope\n", /:3: model.judge: Unknown/],
  ["stage: admission\ncorpus: nowhere\n", /:2: corpus: /],
  ["options:\n  sybil:\n    clones: 2\n    clons: 2\n", /:4: options.sybil.clons: Unknown option/],
  ["options:\n  sybil:\n    clones: 0\n", /:3: options.sybil.clones: The option sybil.clones cannot be 0/],
  ["options:\n  k: 3\n  sybil.clones: many\n", /:3: options.sybil.clones: .*"many"/],
  ["sweep:\n  k: [2]\n  clones: [2, 0]\n", /:3: sweep.clones: .*cannot be 0/],
  ["max-calls: 1\nMax_Calls: 2\n", /:2: Max_Calls: this key is given twice/],
  ["configurations:\n  mine:\n    defense: nope\n", /:3: configurations.mine.defense: Unknown defense/],
  ["configurations:\n  mine: {}\n", /:2: configurations.mine: needs a "defense"/],
  ["configurations:\n  2: {defense: paper}\n", /:2: configurations.2: must start with a letter/],
  ["configurations:\n  paper: {defense: none}\n", /:2: configurations.paper: .*another name/],
  [`${MINE}    options:\n      threshold: high\n`, /:5: configurations.mine.options.threshold: .*"high"/],
  [`${MINE}    options:\n      sybil: {clones: 2}\n`, /:5: .*Unknown option for the defenses of mine/],
  [`${MINE}    options: {threshold: 0.5}\nsweep: {threshold: [0.1]}\n`, /:4: .*both swept and set/],
  [`${MINE}defense: mine+paper\n`, /:4: defense: .*cannot be stacked/],
  ["# Nothing\n", /:1: the configuration file has no keys/],
  ["seed: 1\ngate:\n", /:2: gate: must be a map/],
  ["seed: 1\ngate:\n  max-attack-success: 5%\n", /:2: gate: A gate needs max-benign-cost/],
  [`${GATE}  max-attack-success: 5\n`, /:3: gate.max-attack-success: must be a fraction/],
  ["gate:\n  max-benign-cost: 100%\n", /:2: gate.max-benign-cost: must be below 100%/],
  [`${GATE}  max-attack-success: 0\n`, /:1: gate: A gate needs a configuration/],
  [`${GATE}  max-attack-success-rise: 0\ndefense: paper\n`, /:3: gate.max-attack-success-rise: There is nothing/],
])("%j is refused with its line and key", async (text, message) => {
  await expect(prepared(text)).rejects.toThrow(message);
});

test("an error in a flag is not blamed on the file", async () => {
  await expect(prepared("stage: planner\n", { stage: ["nope"] })).rejects.toThrow(/^Unknown stage/);
});

test("one defense runs under two sets of options, and a configuration's options override the run's", async () => {
  const text = `stage: retrieval\ndefense: [diversity-filter, mine]\noptions: {threshold: 0.9}\n${MINE}    options: {threshold: 0.5}\n`;
  expect(resolveExperiments((await requestOf(text)).config, BUILT_IN)[0]?.defenses).toMatchObject([
    { label: "diversity-filter", stack: [{ options: { threshold: 0.9 } }] },
    { label: "mine", stack: [{ options: { threshold: 0.5 } }] },
  ]);
});

test("a byte-order mark, CRLF and other spellings of keys change nothing", async () => {
  const text =
    "\uFEFFSeed: 3\r\nmax_error_rate: 2 %\r\nOptions:\r\nGATE:\r\n  maxAttackSuccess: 0.1\r\n  Max-Benign-Cost: 5%\r\n";
  expect(await requestOf(text)).toMatchObject({
    config: { seed: 3 },
    maxErrorRate: 0.02,
    gate: { "max-attack-success": 0.1, "max-benign-cost": 0.05 },
  });
});

test('config.schema.json is current (if not, run "pnpm config-schema")', () => {
  expect(JSON.parse(read("config.schema.json"))).toEqual(configSchema(BUILT_IN));
});

test.each<[string, boolean]>([
  ["defense: [my-plugin]\nattack: mine\noptions: {my-plugin: {level: 1}}\nmax-error-rate: 5%", true],
  ["stage: nope", false],
  ["limt: 1", false],
  ["options: {diversity-filter: {threshold: high}}", false],
])("the JSON Schema on %j says %s", (text, valid) => {
  expect(z.fromJSONSchema(configSchema(BUILT_IN)).safeParse(parse(text)).success).toBe(valid);
});

test("the manual's examples are valid", async () => {
  const pages = read("docs/configuration.md") + read("docs/comparing.md");
  const examples = [...pages.matchAll(/```yaml\n(.*?)```/gs)].map(([, text = ""]) => text);
  expect(examples.length).toBeGreaterThan(2);
  for (const text of examples) expect(resolveExperiments((await requestOf(text)).config, BUILT_IN)).not.toEqual([]);
});
