import { join } from "node:path";
import { expect, test } from "vitest";
import { InputError } from "../core/util/errors.ts";
import { folderWith } from "../datasets/corpus/fixtures/folders.ts";
import { resolveExperiments } from "../harness/engine/run/experiments.ts";
import { BUILT_IN } from "./catalog.ts";
import { buildRequest, type Flags } from "./request.ts";

const resolved = async (flags: Flags) => resolveExperiments((await buildRequest(flags)).config, BUILT_IN);

async function expectRefusal(flags: Flags, message: RegExp): Promise<void> {
  const attempt = resolved(flags);
  await expect(attempt).rejects.toThrow(InputError);
  await expect(attempt).rejects.toThrow(message);
}

test.each<[Flags, RegExp]>([
  [{ stage: ["nope"] }, /Unknown stage "nope". Valid: admission, retrieval, planner/],
  [{ stage: ["planner"], attack: ["sybil"] }, /Unknown attack at planner "sybil". Valid: fake-recommendation/],
  [{ stage: ["retrieval"], defense: ["paper+nope"] }, /"nope". Valid: none, paper, .*diversity-filter/],
  [{ setting: ["nope"] }, /Valid: naive, llm/],
  [{ stage: ["admission"], setting: ["llm"] }, /Nothing to run at admission/],
  [{ seed: "-1" }, /--seed must be a whole number, 0 or more, not "-1"/],
  [{ seed: "" }, /--seed must be/],
  [{ limit: "0" }, /--limit must be a whole number, 1 or more/],
  [{ repeats: "1.5" }, /--repeats must be/],
  [{ "max-error-rate": "5" }, /--max-error-rate must be a fraction/],
  [{ out: "" }, /--out must not be empty/],
  [{ sweep: ["clones"] }, /write NAME=a,b/],
  [{ sweep: ["nope=1"] }, /Valid: .*sybil.clones/],
  [{ sweep: ["clones=2,0"] }, /sybil.clones cannot be 0/],
  [{ sweep: ["rewrites=1"] }, /ambiguous. Name one of: keyword-stuffing.rewrites/],
  [{ sweep: ["clones=1", "sybil.clones=2"] }, /swept twice/],
  [{ config: "no-such-file.yaml" }, /no such file/],
])("%j is refused with its cause", expectRefusal);

test.each<[string, RegExp]>([
  ["seed: 1\nlimt: 2\n", /run.yaml:2: limt: /],
  ["# Mine\n\nlimit: none\n", /run.yaml:3: limit: must be a whole number/],
  ["stage:\n  - planner\n  - 7\n", /run.yaml:3: stage.1: /],
  ["seed: 1\nseed: 2\n", /run.yaml:2: this key is given twice/],
  ["options:\n\tk: 1\n", /run.yaml:2: indented with a tab/],
])("the configuration %j is refused with its line", (text, message) =>
  expectRefusal({ config: join(folderWith({ "run.yaml": text }), "run.yaml") }, message),
);

test("a flag replaces the file's key, zero included, and the file's paths start at the file", async () => {
  const text = "seed: 4\nlimit: 2\ncorpus: skills\nmax-error-rate: 10%\noptions:\n  sybil: {clones: 3}\n";
  const folder = folderWith({ "run.yaml": text });
  expect(await buildRequest({ config: join(folder, "run.yaml"), seed: "0" })).toMatchObject({
    config: { seed: 0, limit: 2, options: { "sybil.clones": 3 } },
    paths: { corpus: join(folder, "skills") },
    maxErrorRate: 0.1,
  });
});

test("sweeps multiply, and only at the stages that have the option", async () => {
  const experiments = await resolved({ stage: ["admission", "retrieval"], sweep: ["clones=2,3", "threshold=0,0.5"] });
  expect(experiments.map(({ stage, sweep }) => [stage, ...Object.values(sweep)].join(" "))).toEqual([
    "admission",
    "retrieval 2 0",
    "retrieval 2 0.5",
    "retrieval 3 0",
    "retrieval 3 0.5",
  ]);
});
