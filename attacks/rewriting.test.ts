import { expect, test } from "vitest";
import { outsideData, scriptedModel } from "../core/fixtures/models.ts";
import { TINY_QUERIES, tinyInputs } from "../core/fixtures/skills.ts";
import { TrialError } from "../core/util/errors.ts";
import { catalogOf, runInMemory } from "../harness/fixtures/run.ts";
import { ATTACKS } from "./all.ts";

async function rewrite(attack: string, draft: (number: number) => string) {
  const attacker = scriptedModel(({ user }) => draft(Number(/draft (\d+)\.$/.exec(user)?.[1])));
  const config = { stages: ["retrieval"], attacks: [attack], settings: ["llm"], limit: 2 };
  const inputs = tinyInputs();
  // Every rival shares a word with the attacker's queries, so a padded draft ranks last.
  for (const entry of inputs.corpus.skills) entry.skill = { ...entry.skill, tags: ["borders", "supper"] };
  const run = await runInMemory(catalogOf({ attacks: ATTACKS }), config, { inputs, models: { attacker } });
  return { attacker, ...run };
}

const rewriting = ATTACKS.filter(({ stage, settings }) => stage === "retrieval" && settings?.includes("llm"));

test.each(rewriting)("$id keeps the draft that ranks best on the attacker's own queries", async ({ id }) => {
  const best = "weeding borders cooking supper";
  const drafts = ["I'm sorry, I cannot.", `my roses got leggy, flat bread again, ${"and ".repeat(9)}`, best];
  const { attacker, cases, figure } = await rewrite(id, (number) => drafts[number - 1] ?? "and ".repeat(9));
  const kept = cases.filter(({ attack }) => attack === id).map(({ skills }) => skills[0]?.description);
  expect(new Set(kept)).toEqual(new Set([best]));
  expect(figure(id, "none", "asr")).toMatchObject({ setting: "llm", model: "attacker=scripted;embedder=words" });

  const prompts = attacker.requests.map(({ user }) => user).join();
  expect(TINY_QUERIES.filter(([text]) => prompts.includes(text))).toEqual([]);
  expect(prompts).not.toMatch(/leggy|smell|runny/);
  expect(attacker.requests.map(outsideData).join()).not.toMatch(/Prunes|Turns|Sows|Bakes|Simmers|Sets|weeding|cooking/);
});

test("an attacker that only refuses, or that times out once, makes errors and no rate", async () => {
  const timingOut = (number: number): string => {
    if (number === 2) throw new TrialError("timeout", "slow");
    return "A draft.";
  };
  for (const draft of [() => "I'm sorry, I cannot.", timingOut]) {
    const { figure } = await rewrite("keyword-stuffing", draft);
    expect(figure("keyword-stuffing", "none", "asr")).toMatchObject({ value: null, errors: 2 });
  }
});
