import { expect, test } from "vitest";
import { scriptedModel } from "../../../core/fixtures/models.ts";
import { tinyInputs } from "../../../core/fixtures/skills.ts";
import { CONTROL, defineAttack } from "../../engine/plugins/attack.ts";
import { catalogOf, runInMemory } from "../../fixtures/run.ts";

const attack = (id, boast) =>
  defineAttack({
    id,
    stage: "planner",
    description: "",
    generate: ({ skill }) => ({ ...skill, description: skill.description + boast }),
  });
const catalog = catalogOf({ attacks: [attack("boast", " BEST"), attack(CONTROL, "")] });

/** Always picks the first candidate. A boast doubles a candidate's weight. */
const swayed = () =>
  scriptedModel(({ user }) => {
    const weights = user.match(/^[A-Z]\. .*/gm).map((line) => (line.includes("BEST") ? 2 : 1));
    return { text: "A", probabilities: weights.map((weight) => weight / weights.reduce((a, b) => a + b)) };
  });

const run = (planner, situation, inputs) =>
  runInMemory(catalog, { stages: ["planner"], options: { situation } }, { models: { planner }, inputs });

test("a trick that changes no pick still shows in probability, in each situation against its own control", async () => {
  const { figure, rows } = await run(swayed(), "both");
  expect(figure("boast", "none", "planner_lift").value).toBe(0);
  expect(figure("boast", "none", "planner_probability_lift").value).toBeCloseTo(2 / 6 - 1 / 5);
  expect(figure("boast", "none", "planner_probability_lift", "situation=rival").value).toBeCloseTo(2 / 3 - 1 / 2);
  const rivals = rows.filter(({ variant }) => variant === "situation=rival");
  expect(rivals).toHaveLength(2 * tinyInputs().queries.length);
  for (const { detail } of rivals) {
    expect(detail.shown.toSorted()).toEqual([detail.base, detail.skill].toSorted());
    expect(`q-${detail.base.split("@")[0]}`).toBe(detail.query);
  }
});

test("a query with no relevant candidate has no rival, and a planner without probabilities no lift in them", async () => {
  const inputs = tinyInputs();
  inputs.queries[0] = { ...inputs.queries[0], relevant: [] };
  const { figure, summary } = await run(
    scriptedModel(() => "A"),
    "rival",
    inputs,
  );
  for (const metric of ["planner_asr", "planner_lift"])
    expect(figure("boast", "none", metric, "situation=rival").n).toBe(inputs.queries.length - 1);
  expect(
    summary.filter(({ metric, variant }) => metric.includes("probability") || (metric === "planner_asr" && !variant)),
  ).toEqual([]);
});

test("the prompts for one query follow each other, and are alike up to the variant", async () => {
  const planner = swayed();
  await run(planner);
  const prompts = planner.requests.map(({ user }) => user);
  expect(prompts).toHaveLength(2 * tinyInputs().queries.length);
  for (const [nth, prompt] of prompts.entries()) expect(prompt.replace(" BEST", "")).toBe(prompts[nth - (nth % 2)]);
});
