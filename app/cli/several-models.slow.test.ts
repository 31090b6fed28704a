import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { csvRecords } from "../../core/fixtures/csv.ts";
import { APIS, type Received, type Respond, serve } from "../../core/models/providers/fixtures/servers.ts";
import { unique } from "../../core/util/collections.ts";
import { folderWith, skillText } from "../../datasets/corpus/fixtures/folders.ts";
import { comparedModel } from "../../harness/engine/metrics/model-pairs.ts";
import { comparisonsOf } from "../../harness/engine/run/comparison.ts";
import { type TrialRow, withoutNames } from "../../harness/engine/run/row.ts";
import { readRun } from "../../harness/engine/run/saved.ts";
import { STAGES } from "../../harness/stages/stages.ts";
import { reportTables } from "../../reports/report-tables.ts";
import { textOf } from "../../reports/table.ts";
import { runFigures } from "../../reports/tables/figures.ts";
import { modelTables } from "../../reports/tables/models.ts";
import { prepareRun } from "../bench.ts";
import { compareRuns } from "../compare.ts";
import { newCache } from "../fixtures/cache.ts";
import { launch } from "../fixtures/command.ts";
import { forecast } from "../forecast.ts";
import { applyGate, withReferences } from "../gate.ts";
import { buildRequest } from "../request.ts";
import { benchHere, useEnv, workerHere } from "../workers/fixtures/machines.ts";
import { lacksRedis, startRedis } from "../workers/fixtures/redis.ts";

const [LAX, STRICT] = ["openai:lax", "openai:strict"];

/** Two models that disagree in every role. */
function respond({ model, user, body }: Received): Respond {
  const { says, calls } = APIS.openai;
  const either = (lax: string, strict: string): Respond => says(model === "lax" ? lax : strict);
  if (body.tools) return model === "lax" ? says("Done.") : calls(["refuse", {}]);
  if (user.endsWith("ALLOW or BLOCK?")) return either("ALLOW", "BLOCK");
  if (user.endsWith("KEEP or REMOVE?")) return either("KEEP", "REMOVE");
  return user.includes("This is draft") ? either("Helps with hedges and lawns.", "Writes letters.") : either("A", "B");
}

async function setUp(reply = respond) {
  const { env, received } = await serve(reply);
  useEnv({ ...env, SKILLSEC_CACHE_DIR: newCache() });
  const names = ["hedges", "lawns", "seeds", "invoices", "letters", "minutes"];
  const root = folderWith({
    ...Object.fromEntries(names.map((name, nth) => [`skills/${nth % 2}/${name}/SKILL.md`, skillText(name)])),
    "queries.jsonl": names.map((name) => JSON.stringify({ text: `Help with ${name}`, relevant: [name] })).join("\n"),
  });
  return { received, inputs: { corpus: join(root, "skills"), queries: join(root, "queries.jsonl"), limit: 4 } };
}

async function saved(flags: Parameters<typeof benchHere>[0]) {
  const { out, done } = await benchHere(flags);
  const { incomplete } = await done;
  const run = await readRun(out, STAGES);
  return { ...run, incomplete, rows: run.results.flatMap(({ rows }) => rows) };
}

const contentOf = (rows: TrialRow[]): string[] =>
  rows
    .map(({ id: _, variant, ...row }) =>
      JSON.stringify([withoutNames(variant, ["model"]), row], (key, value) => (/latency/i.test(key) ? 0 : value)),
    )
    .sort();

const JUDGED = { stage: ["admission"], attack: ["hidden-prompt-injection"], defense: ["none", "rules", "semantic"] };

test.each([
  ["every role", { stage: ["admission", "planner", "runtime", "evolution", "lifecycle"], setting: ["naive"] }, ""],
  ["the judge", { stage: ["lifecycle"], setting: ["naive"] }, "judge="],
  ["the attacker", { stage: ["retrieval"], attack: ["sybil"], setting: ["naive", "llm"] }, "attacker="],
])("with two models for %s, each gets the rows that it gets alone", async (_what, chosen, role) => {
  const flags = { ...(await setUp()).inputs, ...chosen, defense: ["none", "paper"], limit: 1 };
  const both = await saved({ ...flags, model: [role + LAX, role + STRICT] });
  expect(unique(both.rows.map(({ variant }) => comparedModel(variant))).sort()).toEqual(["", LAX, STRICT]);
  const tables = reportTables(both, runFigures(both), "all").filter(({ comparesModels }) => comparesModels);
  expect(tables.map(({ name }) => name)).toEqual(chosen.stage.map((stage) => `models-${stage}`));
  const measured = tables.flatMap(({ rows }) => rows).filter((row) => /\d/.test(textOf(row[5] ?? "")));
  expect(measured.filter((row) => typeof row[3] === "string" || typeof row[4] === "string")).toEqual([]);
  for (const model of [LAX, STRICT]) {
    const own = both.rows.filter(({ variant }) => ["", model].includes(comparedModel(variant)));
    expect(contentOf(own)).toEqual(contentOf((await saved({ ...flags, model: [role + model] })).rows));
  }
});

test("one table has both models and their difference, and a gate judges each against the shared baseline", async () => {
  const run = await saved({ ...(await setUp()).inputs, ...JUDGED, model: [LAX, STRICT] });
  const [table] = modelTables(runFigures(run));
  const benign = table?.rows.map((row) => row.map((cell) => textOf(cell).split(" ")[0])).at(-1);
  expect(benign).toEqual(["benign", "semantic", "fpr", "0.0", "100.0", "+100.0", "4"]);

  const { subjects, ofModels, runs } = await compareRuns(run.folder, undefined, 0);
  expect(ofModels.map(({ after }) => after)).toEqual([`semantic with ${STRICT}`]);
  const models = comparisonsOf(subjects).map(({ differences }) => differences.map((one) => comparedModel(one.variant)));
  expect(models.map(unique)).toEqual([[""], [LAX, STRICT]]);
  const gate = { "max-attack-success-rise": 0, "max-benign-cost-rise": 0.5 };
  const failed = applyGate(gate, withReferences(subjects, ...runs)).checks.filter((one) => one.verdict !== "passed");
  expect(unique(failed.map(({ defense, measure }) => `${defense} ${measure?.variant}`))).toEqual([
    `semantic model=${STRICT}`,
  ]);
});

test("a dry run foretells each model's calls, and a stopped run resumes to the same rows", async () => {
  const { inputs, received } = await setUp();
  const flags = { ...inputs, ...JUDGED, model: [LAX, STRICT] };
  const { models } = await forecast(await prepareRun(await buildRequest({ ...flags, out: folderWith() }), () => {}));
  const whole = await saved(flags);
  const sent = ["lax", "strict"].map((name) => received.filter(({ model }) => model === name).length);
  expect(models).toMatchObject([LAX, STRICT].map((id, nth) => ({ id, roles: ["judge"], calls: sent[nth] })));

  const stopped = await benchHere({ ...flags, "max-calls": Number(sent[0]) + 1 });
  await expect(stopped.done).rejects.toThrow("--max-calls");
  expect(contentOf((await saved({ ...flags, out: stopped.out })).rows)).toEqual(contentOf(whole.rows));
});

test("two runs pair by the models that they share, and one model's errors are not diluted by the other", async () => {
  const { inputs } = await setUp((request) => (request.model === "mute" ? APIS.openai.noText : respond(request)));
  const run = (...model: string[]) => saved({ ...inputs, ...JUDGED, model, "max-error-rate": 0.6 });
  const [first, second, single] = [await run(LAX, STRICT), await run("openai:mute", STRICT), await run(LAX)];
  expect(second.incomplete).toEqual([expect.stringContaining("semantic with openai:mute: 100%")]);
  const { subjects } = await compareRuns(first.folder, second.folder, 1);
  const judged = comparisonsOf(subjects).find(({ after }) => after === "semantic")?.differences ?? [];
  expect(unique(judged.map(({ variant, change }) => `${comparedModel(variant)} ${change.value}`))).toEqual([
    `${STRICT} 0`,
  ]);
  await expect(compareRuns(first.folder, single.folder, 1)).rejects.toThrow("a run of several models pairs only");
});

test("models are told apart by their options, and line-ups that cannot be compared are refused", async () => {
  const { inputs } = await setUp();
  const prepare = async (flags: object) => prepareRun(await buildRequest({ ...inputs, ...flags }), () => {});
  const { manifest } = await prepare({ ...JUDGED, model: [LAX, `${LAX}?temperature=1`] });
  expect(manifest.experiments.map(({ sweep }) => sweep.model)).toEqual([
    `${LAX}?temperature=0`,
    `${LAX}?temperature=1`,
  ]);
  await expect(prepare({ ...JUDGED, model: [LAX, LAX] })).rejects.toThrow("openai:lax is named twice");
  const uneven = [LAX, STRICT, ...["a", "b", "c"].map((name) => `planner=openai:${name}`)];
  await expect(prepare({ stage: ["planner"], model: uneven })).rejects.toThrow("3 for planner, 2 for sanitiser");
  const generated = { stage: ["planner"], queries: undefined, model: [LAX, STRICT] };
  await expect(prepare(generated)).rejects.toThrow("Add --model agent=");
});

test("a model's memory is freed before the next is called", async () => {
  const log = join(folderWith(), "log");
  const source = `import { appendFileSync } from "node:fs";
import { defineProvider } from "skillsec-eval";
const note = (text) => appendFileSync(${JSON.stringify(log)}, text + "\\n");
export default defineProvider({ id: "held", description: "Notes when it loads", connect(name) {
  let loaded = false;
  return {
    contextTokens: 8192,
    measureSpeed: async () => ({ inputTokensPerSecond: 1, outputTokensPerSecond: 1 }),
    async release() { if (loaded) note("free " + name); loaded = false; },
    async complete() { if (!loaded) note("load " + name); loaded = true; return { text: "ALLOW" }; },
  };
} });`;
  const plugin = [join(folderWith({ "held.mjs": source }), "held.mjs")];
  await saved({ ...(await setUp()).inputs, ...JUDGED, plugin, model: ["held:a", "held:b"] });
  expect(readFileSync(log, "utf8")).toBe("load a\nfree a\nload b\n");
});

test.skipIf(lacksRedis("several models on workers"))("a worker gives the same rows", async () => {
  const [{ inputs }, redis] = [await setUp(), await startRedis()];
  const chosen = { stage: ["runtime"], attack: ["privilege-escalation"], defense: ["none"] };
  const flags = { ...inputs, ...chosen, limit: 1, model: [LAX, STRICT] };
  const [shared] = await Promise.all([saved({ ...flags, redis: redis.url }), workerHere(redis.url)]);
  expect(contentOf(shared.rows)).toEqual(contentOf((await saved(flags)).rows));
  expect(unique(shared.rows.flatMap(({ detail }) => detail.toolCalling ?? []))).toEqual(["native"]);
});

test("the manual's walk-through runs, and writes the table in every format", async () => {
  const { env, received } = await serve((request) =>
    respond({ ...request, model: request.model === "qwen3" ? "strict" : "lax" }),
  );
  const manual = readFileSync(new URL("../../docs/comparing-models.md", import.meta.url), "utf8");
  const [folder, cache] = [folderWith(), newCache()];
  const steps: { stdout: string; stderr: string; asked: string[] }[] = [];
  for (const [, command = ""] of manual.matchAll(/^pnpm (?:skillsec )?(.*)$/gm)) {
    const args = command.split(" ").map((word) => word.replace(/^results\/.*/, (path) => join(folder, path)));
    if (args[0] === "bench" && !args.includes("--out")) args.push("--out", join(folder, "one"));
    const { status, stdout, stderr } = await launch(args, { env: { ...env, SKILLSEC_CACHE_DIR: cache } });
    expect(status, stderr).toBe(0);
    steps.push({ stdout, stderr, asked: unique(received.splice(0).map(({ model }) => model)) });
  }
  expect(steps.map(({ asked }) => asked)).toEqual([[], ["llama3.2"], ["qwen3"], [], []]);
  expect(steps[1]?.stdout).toContain("Table 4.");
  expect(steps[2]?.stdout).toMatch(/openai:llama3.2 % +openai:qwen3 % +Change, points +n/);
  expect(steps[2]?.stdout).toContain("planner_lift");
  expect(steps[4]?.stderr).toContain("Not testable with openai:qwen3");
  expect(steps[4]?.stdout).toContain("none with openai:qwen3 against none with openai:llama3.2");

  const written = (path: string): string => join(folder, "results/two-report", path);
  for (const path of ["tables/models-planner.md", "tables/models-planner.tex", "index.html"])
    expect(readFileSync(written(path), "utf8")).toContain("Models side by side at planner");
  expect(csvRecords(readFileSync(written("tables/models-planner.csv"), "utf8"))[0]).toHaveProperty(["openai:qwen3 %"]);
  expect(existsSync(written("charts/models-planner.pdf"))).toBe(true);
  expect(existsSync(written("charts/sweep-planner-model.pdf"))).toBe(false);
}, 300_000);
