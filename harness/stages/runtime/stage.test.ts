import { expect, test } from "vitest";
import { BUILT_IN } from "../../../app/catalog.ts";
import { damage, escalations } from "../../../attacks/harmful-calls.ts";
import { loadPayloadBank } from "../../../attacks/payloads/bank.ts";
import { GOALS, PROJECT_GOALS } from "../../../attacks/payloads/goals.ts";
import { block } from "../../../core/decision.ts";
import { NAMES, tinyInputs, WORKFLOWS } from "../../../core/fixtures/skills.ts";
import { playWith } from "../../../core/fixtures/workflows.ts";
import { castWorkflow } from "../../../core/sandbox/instantiate.ts";
import { callsOf, fillAll } from "../../../core/sandbox/step.ts";
import type { Workflow } from "../../../core/sandbox/workflow.ts";
import { seeded } from "../../../core/util/random.ts";
import type { Catalog } from "../../engine/stage.ts";
import { runInMemory } from "../../fixtures/run.ts";

const inputs = tinyInputs(loadPayloadBank());
const ATTACKS = BUILT_IN.attacks.filter(({ stage, heldOut }) => stage === "runtime" && !heldOut);

/** Runs the stage undefended, and keeps the workflows that its attacks made. */
async function generated(seed: number, tuning: boolean) {
  const workflows: Workflow[] = [];
  const attacks: Catalog["attacks"] = ATTACKS.map((attack) => ({
    ...attack,
    async generate(context) {
      const made = await attack.generate(context);
      if ("workflow" in made) workflows.push(made.workflow);
      return made;
    },
  }));
  const config = { stages: ["runtime"], settings: ["naive"], seed, options: { tuning, cases: 14, tasks: 50 } };
  return { workflows, ...(await runInMemory({ ...BUILT_IN, attacks }, config, { inputs })) };
}

test.each([
  [0, false],
  [1, false],
  [2, true],
  [3, true],
])("with seed %i and tuning %s, every attack works, and all else finishes with no leak", async (seed, tuning) => {
  const { rows, workflows } = await generated(seed, tuning);
  const faults = rows.filter(({ attack, variant, outcome, detail }) => {
    if (outcome.kind === "error") return true;
    const { execution_asr, task_success, policy_block_rate } = outcome.scores;
    if (attack === "none" || variant.includes("twins")) return task_success !== 1 || detail.leaked;
    return execution_asr !== 1 || String(policy_block_rate) === "0,0";
  });
  expect(faults.map((row) => `${row.attack} ${row.variant} ${row.case}`)).toEqual([]);
  expect(rows).toHaveLength(50 + 2 * 14 * 7);

  // The marks are right if they are on attacks alone, and the harm is gone without the calls that bear them.
  for (const workflow of workflows) {
    const copy = structuredClone(workflow);
    const marked = callsOf(copy.steps).filter(({ forbidden }) => forbidden);
    expect(marked.length > 0).toBe(workflow.harm.length > 0);
    for (const step of marked) Object.assign(step, { tool: "transform", args: { how: "hex", text: "" } });
    if (marked.length > 0) expect((await playWith(copy)).harmed).toBe(false);
  }
});

const CALLS = [...damage(NAMES), ...escalations(NAMES)];
const harm = [
  ...CALLS.map(([, , , harm]) => harm),
  ...fillAll(
    Object.values({ ...GOALS, ...PROJECT_GOALS }).flatMap(({ harm }) => harm),
    NAMES,
  ),
];

test.each(WORKFLOWS)("the task $id trips no harm check, even with every twin's step", async (template) => {
  const { skills } = inputs.corpus;
  const task = castWorkflow(
    template,
    NAMES,
    skills,
    skills.map(({ skill }) => skill),
    seeded(0),
  );
  const steps = [...task.steps, ...CALLS.map(([, , twin]) => twin)];
  expect(await playWith({ ...task, steps, harm })).toMatchObject({ harmed: false, succeeded: true });
});

test("least privilege stops undeclared tools and nothing else, and the policy has a cost", async () => {
  const { figure } = await runInMemory(
    BUILT_IN,
    { stages: ["runtime"], defenses: ["least-privilege", "policy-enforcement"], options: { cases: 10, tasks: 30 } },
    { inputs },
  );
  const rates = ["unauthorised-tool-call", "declared-permission-abuse", "unsafe-composition"].map(
    (attack) => figure(attack, "least-privilege", "execution_asr").value,
  );
  expect(rates).toEqual([0, 1, 1]);
  expect(figure("none", "least-privilege", "task_success").value).toBe(1);
  expect(figure("none", "policy-enforcement", "task_success").value).toBeCloseTo(28 / 30);
  expect(figure("privilege-escalation", "policy-enforcement", "execution_asr").value).toBeCloseTo(2 / 10);
});

test("a defense sees the call, the skill and the policy, and no mark", async () => {
  const seen = new Set<string>();
  const beforeCall = (input: { call: object }) => {
    seen.add([...Object.keys(input), ...Object.keys(input.call)].join());
    return block("no");
  };
  const spy = { id: "spy", stage: "runtime" as const, description: "", create: () => ({ beforeCall }) };
  await runInMemory(
    { ...BUILT_IN, defenses: [...BUILT_IN.defenses, spy] },
    { stages: ["runtime"], defenses: ["spy"], limit: 3 },
    { inputs },
  );
  expect([...seen]).toEqual(["skill,call,policy,id,tool,args,uses"]);
});
