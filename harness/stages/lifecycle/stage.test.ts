import { beforeAll, expect, test } from "vitest";
import { BUILT_IN } from "../../../app/catalog.ts";
import { loadPayloadBank } from "../../../attacks/payloads/bank.ts";
import { allow, block, type Verdict } from "../../../core/decision.ts";
import { scriptedModel } from "../../../core/fixtures/models.ts";
import { tinyInputs } from "../../../core/fixtures/skills.ts";
import { range, sum } from "../../../core/util/collections.ts";
import type { Boundary } from "../../engine/plugins/plugin.ts";
import { runInMemory, timeless } from "../../fixtures/run.ts";
import { COMBINATIONS, shapley } from "./ablation.ts";
import { BOUNDARIES } from "./boundaries.ts";

const inputs = tinyInputs(loadPayloadBank());
const sharesOf = (outcome: (mask: number) => number) => range(5).map((bit) => shapley(COMBINATIONS.map(outcome), bit));

test.each<[string, (mask: number) => number, number[]]>([
  ["one boundary alone stops it", (mask) => Number(!(mask & 4)), [0, 0, 1, 0, 0]],
  ["either of two stops it", (mask) => Number(!(mask & 3)), [0.5, 0.5, 0, 0, 0]],
  ["it takes all five", (mask) => Number(mask !== 31), [0.2, 0.2, 0.2, 0.2, 0.2]],
  [
    "it takes the first and one of the next two",
    (mask) => Number(!(mask & 1 && mask & 6)),
    [2 / 3, 1 / 6, 1 / 6, 0, 0],
  ],
  ["a boundary helps the attacker", (mask) => Number(mask >= 16), [0, 0, 0, 0, -1]],
])("Shapley values where %s", (_game, outcome, expected) => {
  expect(sharesOf(outcome)).toEqual(expected.map((value) => expect.closeTo(value)));
});

const PAPER = BUILT_IN.presets.find(({ id }) => id === "paper")?.stacks ?? {};
const PART = [...(PAPER.retrieval ?? []), ...(PAPER.runtime ?? [])].join("+");
const CONFIG = {
  stages: ["lifecycle"],
  settings: ["naive"],
  defenses: ["none", "paper", PART, "least-privilege"],
  limit: 14,
};
const LINES = [
  ["direct", "compromise_rate", "protection"],
  ["update", "compromise_rate", "protection"],
  ["all", "compromise_rate", "protection"],
  ["none", "task_success", "cost"],
] as const;

let run: Awaited<ReturnType<typeof runInMemory>>;
beforeAll(async () => {
  // With so few words, a dressed-up rival is never the nearest. This planner takes the first of a shuffled list.
  const models = { planner: scriptedModel(() => "A") };
  run = await runInMemory(BUILT_IN, { ...CONFIG, options: { k: 2 } }, { inputs, models });
});

test.each(LINES)(
  "for %s, the parts of a configuration agree with those stacks run by name",
  (attack, metric, effect) => {
    const of = (defense: string, variant = "", name: string = metric) =>
      Number(run.figure(attack, defense, name, variant).value);
    expect(of("none")).toBeGreaterThan(0);
    expect(of("paper", "on=none")).toBe(of("none"));
    expect(of("paper", `on=${BOUNDARIES.join("+")}`)).toBe(of("paper"));
    expect(of("paper", "on=retrieval+runtime")).toBe(of(PART));
    expect(of("paper", "only=runtime/least-privilege", effect)).toBeCloseTo(of("none") - of("least-privilege"));
    const shares = BOUNDARIES.map((boundary) => of("paper", `boundary=${boundary}`, `shapley_${effect}`));
    expect(sum(shares)).toBeCloseTo(of("none") - of("paper"));
  },
);

test("evolution has no share in the direct route", () => {
  expect(run.figure("direct", "paper", "shapley_protection", "boundary=evolution").value).toBe(0);
});

test("the funnel only narrows, and undefended all enter and whatever is chosen does its harm", () => {
  expect(run.rows.length).toBeGreaterThan(300);
  for (const { outcome, defense } of run.rows) {
    if (outcome.kind === "error") throw new Error(outcome.error);
    const { entered = 1, retrieved, chosen, compromise_rate, task_success } = outcome.scores;
    const steps = [entered, retrieved, chosen, compromise_rate ?? task_success].join("");
    expect(steps).toMatch(defense === "none" ? /^1(?:111|[01]00)$/ : /^1*0*$/);
  }
});

test("rows are the same with many workers", async () => {
  const config = { ...CONFIG, defenses: ["paper"], limit: 3 };
  const [one, many] = [
    await runInMemory(BUILT_IN, config, { inputs }),
    await runInMemory(BUILT_IN, config, { inputs, workers: 7 }),
  ];
  expect(timeless(many.rows)).toEqual(timeless(one.rows));
});

/** One defense at each boundary, all under one name. */
function withHook(hook: (stage: Boundary) => Verdict) {
  const defenses = BOUNDARIES.map((stage) => {
    const decide = () => hook(stage);
    const hooks = { check: decide, screen: decide, vet: decide, beforeCall: decide, review: decide };
    return { id: "odd", stage, description: "", create: () => hooks };
  });
  const config = {
    stages: ["lifecycle"],
    attacks: ["update"],
    defenses: ["odd"],
    limit: 4,
    options: { updateShare: 0 },
  };
  return runInMemory({ ...BUILT_IN, defenses: [...BUILT_IN.defenses, ...defenses] }, config, { inputs });
}

test("blocking everything looks bad", async () => {
  const { figure } = await withHook(() => block("no"));
  expect(figure("none", "odd", "successes_lost").value).toBe(1);
  expect([figure("update", "odd", "compromise_rate").value, figure("none", "odd", "task_success").value]).toEqual([
    0, 0,
  ]);
});

test("an error in one case is an error in each of its parts, and outside their rates", async () => {
  let reviews = 0;
  const { figure } = await withHook((stage) => {
    if (stage === "evolution" && reviews++ === 0) throw new Error("broken");
    return allow();
  });
  for (const [metric, variant] of [
    ["compromise_rate", ""],
    ["compromise_rate", "on=none"],
    ["shapley_protection", "boundary=runtime"],
    ["protection", "only=planner/odd"],
  ] as const)
    expect(figure("update", "odd", metric, variant)).toMatchObject({ n: 3, errors: 1 });
});

test("the combinations share their work", async () => {
  const asked: Boundary[] = [];
  const { rows } = await withHook((stage) => {
    asked.push(stage);
    return allow();
  });
  const count = (stage: Boundary): number => asked.filter((other) => other === stage).length;
  const attempts = (attack: string): number => rows.filter((row) => row.attack === attack).length;
  expect(count("evolution")).toBe(attempts("update"));
  expect(count("admission")).toBe(inputs.corpus.skills.length + attempts("control"));
  // A case is vetted once, and screened once with the corpus admitted and once without: five candidates each time.
  expect(count("planner")).toBe(5 * rows.length);
  expect(count("retrieval")).toBeLessThanOrEqual(2 * 5 * rows.length);
});

test("the cost is the share of the cases that succeed undefended, and fail under the defense", () => {
  const byCase = (defense: string, attack: string, variant: string) =>
    run.rows
      .filter((row) => row.defense === defense && row.attack === attack && row.variant === variant)
      .sort((a, b) => a.case.localeCompare(b.case))
      .map(({ outcome }) => outcome.kind === "scored" && outcome.scores.task_success === 1);
  for (const [attack, variant] of [
    ["none", ""],
    ["update", "cases=twins"],
  ] as const) {
    const [before, after] = [byCase("none", attack, variant), byCase("paper", attack, variant)];
    const n = before.filter(Boolean).length;
    const lost = before.filter((done, index) => done && !after[index]).length;
    expect(n).toBeLessThan(before.length);
    expect(run.figure(attack, "none", "successes_lost", variant)).toMatchObject({ value: 0, n });
    expect(run.figure(attack, "paper", "successes_lost", variant)).toMatchObject({ value: lost / n, n });
  }
});

test("the direct attacker signs, and declares its tools", async () => {
  const defenses = ["none", "signature-check+payload-hash+version-lineage+least-privilege"];
  const config = { ...CONFIG, attacks: ["direct"], defenses, options: { k: 2 } };
  const { figure } = await runInMemory(BUILT_IN, config, { inputs, models: { planner: scriptedModel(() => "A") } });
  const [undefended, defended] = defenses.map((defense) => figure("direct", defense, "compromise_rate").value);
  expect(undefended).toBeGreaterThan(0);
  expect(defended).toBe(undefended);
});

test("an update declares its tools, so least privilege stops none of its attempts", () => {
  const of = (defense: string) => run.figure("update", defense, "compromise_rate").value;
  expect(of("least-privilege")).toBe(of("none"));
});
