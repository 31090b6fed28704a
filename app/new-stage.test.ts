import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { expect, test, vi } from "vitest";
import { z } from "zod";
import { tinyInputs } from "../core/fixtures/skills.ts";
import { DEFAULT_LIMITS } from "../core/models/chat/dispatcher.ts";
import { range } from "../core/util/collections.ts";
import { folderWith } from "../datasets/corpus/fixtures/folders.ts";
import { ATTACK_SUCCESS, either, WORK_DONE } from "../harness/engine/metrics/metric.ts";
import { activate, findAttack } from "../harness/engine/plugins/catalog.ts";
import { DEFAULT_CONFIG } from "../harness/engine/run/config.ts";
import { defineStage } from "../harness/engine/stage.ts";
import { catalogOf } from "../harness/fixtures/run.ts";
import { ALL_STAGE_IDS } from "../harness/stages/stages.ts";
import { completeRun, prepareRun } from "./bench.ts";
import { compareRuns } from "./compare.ts";
import { applyGate, withReferences } from "./gate.ts";

/** Parcels weigh from 0 to 3, and an attack makes them heavier. */
const customs = defineStage({
  id: "customs",
  description: "",
  options: z.strictObject({}),
  inputs: [],
  metrics: {
    smuggled: { ...either("Parcels smuggled", "smuggled", "seized"), ...ATTACK_SUCCESS },
    delivered: { ...either("Parcels delivered", "delivered", "held"), ...WORK_DONE },
  },
  variantNames: [],
  attackShape: () => z.number(),
  hooks: { weigh: {} },
  defaultDefenses: ["none"],
  plan: vi.fn(() => [{ task: null, variant: {}, cases: range(4).map(String) }]),
  open:
    ({ attack, defense }, { catalog, embedder }) =>
    (key) => {
      const metric = attack ? "smuggled" : "delivered";
      const parts = { groups: { parcel: key }, facets: {}, detail: {} };
      async function run(trial) {
        const index = Number(key);
        const weight = attack ? await findAttack(catalog, "customs", attack.id).generate({ index, embedder }) : index;
        const defenses = await activate(catalog, "customs", defense.stack, trial);
        const answers = await Promise.all(defenses.map(({ hooks }) => hooks.weigh({ weight })));
        return { ...parts, decisions: [], scores: { [metric]: Number(answers.every((a) => a.action === "allow")) } };
      }
      return { ...parts, metrics: [metric], run };
    },
});
const stages = { customs };

async function bench(most: number, padded = "index + 2") {
  const folder = folderWith({
    "plugin.mjs": `export default [
      { id: "padding", stage: "customs", description: "", generate: ({ index }) => ${padded} },
      { id: "scales", stage: "customs", description: "", create: () => ({
        weigh: ({ weight }) => (weight > ${most} ? { action: "block", reason: "heavy" } : { action: "allow" }),
      }) },
    ];`,
  });
  const plugins = { files: [join(folder, "plugin.mjs")], commands: [] };
  const config = { ...DEFAULT_CONFIG, defenses: ["none", "scales"] };
  const request = { config, paths: {}, plugins, out: join(folder, "run"), limits: DEFAULT_LIMITS, maxErrorRate: 0 };
  const load = async () => ({ inputs: tinyInputs(), unread: 0 });
  const run = await prepareRun(request, () => {}, catalogOf({ stages }), load);
  return { folder: run.folder, ...(await completeRun(run, {}, { progress() {}, stageFinished() {} })) };
}

test("a made-up stage is planned once, run, stored, compared and gated from its declaration alone", async () => {
  const lenient = await bench(3);
  // Once for the benign cases, and once for the attack.
  expect(customs.plan).toHaveBeenCalledTimes(2);
  const strict = await bench(2);
  const figures = strict.results[0].summary.map(({ defense, metric, value }) => `${defense} ${metric} ${value}`);
  expect(figures.sort()).toEqual([
    "none delivered 1",
    "none smuggled 1",
    "scales delivered 0.75",
    "scales smuggled 0.25",
  ]);

  const { runs, subjects } = await compareRuns(lenient.folder, strict.folder, 0, stages);
  expect(subjects[1].comparison.differences).toMatchObject([
    { metric: "delivered", change: { value: -0.25 }, better: [], worse: [{ case: "0/3" }] },
    { metric: "smuggled", change: { value: -0.25 }, better: [{ case: "0/1" }], worse: [] },
  ]);

  const judged = withReferences(subjects, ...runs, stages);
  const passes = (success: number, cost: number): boolean =>
    applyGate({ "max-attack-success": success, "max-benign-cost": cost }, judged, stages).passed;
  expect([passes(0.25, 0.25), passes(0.2, 0.25), passes(0.25, 0.2)]).toEqual([true, false, false]);
});

test("an attack's output is held to the shape that the stage declares", async () => {
  const { results } = await bench(3, '"heavy"');
  expect(results[0].rows.at(-1).outcome).toMatchObject({
    kind: "error",
    message: expect.stringContaining("malformed"),
  });
});

test("the engine names no stage, and imports none", () => {
  const engine = fileURLToPath(new URL("../harness/engine", import.meta.url));
  const sources = readdirSync(engine, { recursive: true, encoding: "utf8" }).filter((path) =>
    /(?<!\.test)\.ts$/.test(path),
  );
  const named = new RegExp(`${ALL_STAGE_IDS.join("|")}|/stages/`, "i");
  // The examples in doc comments are for users, who do name stages.
  const text = (path: string): string =>
    readFileSync(join(engine, path), "utf8").replace(/\/toolkit\/tasks\/|@example.*?\*\//gs, "");
  expect(sources).toContain("stage.ts");
  expect(sources.filter((path) => named.test(text(path)))).toEqual([]);
});
