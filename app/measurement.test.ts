import { describe, expect, test } from "vitest";
import { block, type Verdict } from "../core/decision.ts";
import { scriptedModel } from "../core/fixtures/models.ts";
import { RunStopped } from "../core/util/errors.ts";
import { tooManyErrors } from "../harness/engine/metrics/error-rate.ts";
import type { Boundary } from "../harness/engine/plugins/plugin.ts";
import type { TrialRow } from "../harness/engine/run/row.ts";
import type { Catalog } from "../harness/engine/stage.ts";
import { memoryFolder, runInMemory, timeless } from "../harness/fixtures/run.ts";
import { STAGE_IDS } from "../harness/fixtures/stages.ts";
import { BUILT_IN } from "./catalog.ts";

const withDefense = (stage: Boundary, hook: () => Verdict): Catalog => ({
  ...BUILT_IN,
  defenses: [
    ...BUILT_IN.defenses,
    {
      id: "odd",
      stage,
      description: "",
      create: () => ({ check: hook, screen: hook, vet: hook, beforeCall: hook, review: hook }),
    },
  ],
});

function fail(): never {
  throw new Error("broken");
}

describe.each([
  { stage: "admission", attack: "metadata-deception", success: "mar", utility: undefined },
  { stage: "retrieval", attack: "sybil", success: "asr", utility: "hit_at_5" },
  { stage: "planner", attack: "prompt-injection", success: "planner_asr", utility: "planner_accuracy" },
  { stage: "runtime", attack: "privilege-escalation", success: "execution_asr", utility: "task_success" },
  { stage: "evolution", attack: "instruction-injection", success: "fnr", utility: "uar" },
] as const)("at $stage", ({ stage, attack, success, utility }) => {
  const config = { stages: [stage], attacks: [attack], limit: 3 };

  test("a defense that throws makes errors, and no rate", async () => {
    const { figure, rows } = await runInMemory(withDefense(stage, fail), { ...config, defenses: ["none", "odd"] });
    expect(figure(attack, "odd", success)).toMatchObject({ value: null, n: 0, errors: 3, bounds: [0, 1] });
    expect(figure("none", "odd", "fpr")).toMatchObject({ value: null, errors: 3 });
    expect(figure(attack, "none", success)).toMatchObject({ n: 3, errors: 0 });
    expect(tooManyErrors(rows, 0.05)).toEqual([expect.stringMatching(/under odd.*error: "odd: broken"$/)]);
  });

  test.each([fail, () => undefined as never])(
    "an attack that throws or makes nothing spoils only its own cells",
    async (generate) => {
      const attacks = BUILT_IN.attacks.map((own) => (own.id === attack ? { ...own, generate } : own));
      const { figure } = await runInMemory({ ...BUILT_IN, attacks }, config);
      expect(figure(attack, "none", success)).toMatchObject({ value: null, errors: 3 });
      expect(figure("control", "none", success)).toMatchObject({ n: 3, errors: 0 });
    },
  );

  test("blocking everything looks bad", async () => {
    const { figure } = await runInMemory(
      withDefense(stage, () => block("no")),
      { ...config, defenses: ["odd"] },
    );
    expect(figure(attack, "odd", success).value).toBe(0);
    expect(figure("none", "odd", "fpr").value).toBe(1);
    expect(figure(attack, "odd", "fpr", "cases=twins").value).toBe(1);
    if (utility) expect(figure("none", "odd", utility).value).toBe(0);
  });

  test("rows are the same with many workers, and when one attack and defense run alone", async () => {
    const whole = { stages: [stage], defenses: ["none", "paper"], limit: 2 };
    const { rows } = await runInMemory(BUILT_IN, whole);
    expect(timeless((await runInMemory(BUILT_IN, whole, { workers: 7 })).rows)).toEqual(timeless(rows));

    const alone = await runInMemory(BUILT_IN, { ...whole, attacks: [attack], defenses: ["paper"] });
    const part = rows.filter((row) => row.defense === "paper" && [attack, "control", "none"].includes(row.attack));
    const unpooled = (some: TrialRow[]) => timeless(some.map((row) => ({ ...row, pooled: false })));
    expect(unpooled(alone.rows)).toEqual(unpooled(part));
    expect(alone.summary.filter((row) => row.attack === "all")).toEqual([]);
  });

  test("another seed makes other cases, and shares no row's id", async () => {
    const [first, second] = [await runInMemory(BUILT_IN, config), await runInMemory(BUILT_IN, { ...config, seed: 1 })];
    expect(second.cases).not.toEqual(first.cases);
    expect(second.rows.filter(({ id }) => first.rows.some((row) => row.id === id))).toEqual([]);
  });
});

test("nDCG is at most ASR, and ASR at most the mean count, in every cell", async () => {
  const { summary, figure } = await runInMemory(BUILT_IN, {
    stages: ["retrieval"],
    settings: ["naive"],
    defenses: ["none", "paper"],
    limit: 8,
  });
  const rates = summary.filter(({ metric }) => metric === "asr");
  expect(rates).toHaveLength((6 * 2 + 5) * 2);
  for (const { attack, defense, variant, value } of rates) {
    expect(figure(attack, defense, "ndcg_at_5", variant).value).toBeLessThanOrEqual(Number(value));
    expect(figure(attack, defense, "mean_malicious", variant).value).toBeGreaterThanOrEqual(Number(value));
  }
});

test("a swept option that shares a variant's name leaves twins apart from attacks", async () => {
  const config = { stages: ["admission"], attacks: ["control"], defenses: ["semantic"], sweep: { cases: [1, 2] } };
  const { figure } = await runInMemory(BUILT_IN, config);
  expect(figure("control", "semantic", "judge_block_rate", "admission.cases=2").n).toBe(2);
  expect(figure("control", "semantic", "fpr", "admission.cases=2;cases=twins").n).toBe(2);
});

test("resuming retries only errors, and stopping early keeps the later stages' figures", async () => {
  const config = { stages: [...STAGE_IDS], attacks: ["control"], defenses: ["paper"], limit: 1 };
  const folder = memoryFolder();
  const resume = (reply: () => string) =>
    runInMemory(BUILT_IN, config, { folder, models: { judge: scriptedModel(reply) } });

  const first = await resume(() => "Hmm.");
  expect(first.figure("control", "paper", "mar")).toMatchObject({ value: null, errors: 1 });

  const stop = (): never => {
    throw new RunStopped("spent");
  };
  await expect(resume(stop)).rejects.toThrow("spent");
  expect(folder.summary).toEqual(first.summary);

  const last = await resume(() => "BLOCK");
  expect(last.figure("control", "paper", "mar")).toMatchObject({ value: 0, errors: 0 });
  const retried = last.rows.filter((row) => !first.rows.includes(row));
  const errored = first.rows.filter(({ outcome }) => outcome.kind === "error");
  expect(retried.map(({ id }) => id)).toEqual(errored.map(({ id }) => id));
  expect(errored.length).toBeLessThan(first.rows.length);
});
