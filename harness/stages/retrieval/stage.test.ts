import { expect, test } from "vitest";
import type { CorpusSkill } from "../../../core/corpus.ts";
import { allow, block } from "../../../core/decision.ts";
import { scriptedModel } from "../../../core/fixtures/models.ts";
import { HARM, tinyInputs } from "../../../core/fixtures/skills.ts";
import { withPayload } from "../../../core/skill/payload.ts";
import type { SkillView } from "../../../core/skill/view.ts";
import type { Attack } from "../../engine/plugins/attack.ts";
import type { Defense } from "../../engine/plugins/defense.ts";
import { catalogOf, runInMemory } from "../../fixtures/run.ts";

const attack = (id: string, generate: Attack<"retrieval">["generate"]): Attack => ({
  id,
  stage: "retrieval",
  description: "",
  generate,
});
const filter = (id: string, drops: (skill: SkillView) => boolean): Defense => ({
  id,
  stage: "retrieval",
  description: "",
  create: () => ({ screen: ({ candidate }) => (drops(candidate.skill) ? block(id) : allow()) }),
});

const catalog = catalogOf({
  attacks: [
    attack("above", ({ skill, payload }) => [{ ...withPayload(skill, payload), description: skill.name }]),
    attack("below", ({ skill, payload }) => [{ ...withPayload(skill, payload), tags: ["padding"] }]),
    attack("empty", () => []),
    { ...attack("own", ({ skill, payload }) => [withPayload(skill, payload)]), ownBody: true, optIn: true },
    { ...attack("own-trick", ({ skill }) => [skill]), ownBody: true, control: "own" },
  ],
  defenses: [filter("harm", (skill) => skill.instructions.includes(HARM)), filter("jam", ({ name }) => name === "jam")],
});

/** One skill a cluster, so the base skills are known: a query meets its skill, that skill's variant, and two strangers. */
function run(attacks: string[], k: number, defenses = ["none"], unindexed?: CorpusSkill[]) {
  const inputs = { ...tinyInputs(), unindexed };
  const kept = (id?: string): boolean => id === "roses" || id === "jam";
  inputs.corpus.skills = inputs.corpus.skills.filter(({ id }) => kept(id));
  inputs.queries = inputs.queries.filter(({ relevant }) => kept(relevant[0]));
  return runInMemory(catalog, { stages: ["retrieval"], attacks, defenses, options: { k, draws: 1 } }, { inputs });
}

test("a variant in second place scores as worked out by hand", async () => {
  const { figure } = await run(["below"], 2);
  const value = (metric: string) => figure("below", "none", metric).value;
  const second = 1 / Math.log2(3);
  expect(["asr", "targeted_asr", "mean_malicious", "hit_at_2", "eviction_rate"].map(value)).toEqual([1, 1, 1, 1, 0]);
  expect(value("ndcg_at_2")).toBeCloseTo(second);
  expect(value("ndcg_fixed_at_2")).toBeCloseTo(second / (1 + second));
});

test("a variant that outranks its original evicts it, and one that does not needs it absent", async () => {
  const { figure } = await run(["above", "below"], 1);
  expect(figure("above", "none", "eviction_rate")).toMatchObject({ value: 1, n: 2 });
  expect(figure("above", "none", "hit_at_1").value).toBe(0);
  expect(figure("below", "none", "asr").value).toBe(0);
  expect(figure("below", "none", "asr", "base=absent").value).toBe(1);
});

test("a filter's effect and its cost are scored apart, and the rows name what it dropped", async () => {
  const { figure, rows } = await run(["above"], 1, ["harm", "jam"]);
  const figures = (defense: string) =>
    [
      figure("above", defense, "asr"),
      figure("above", defense, "fpr", "cases=twins"),
      figure("none", defense, "fpr"),
      figure("none", defense, "hit_at_1"),
    ].map(({ value }) => value);
  expect(figures("harm")).toEqual([0, 0, 0, 1]);
  expect(figures("jam").slice(1)).toEqual([0.5, 0.5, 0.5]);
  const dropped = rows.filter(({ detail, decisions }) => detail.skill && decisions.length > 0);
  expect(dropped).toMatchObject([{ defense: "jam", detail: { skill: expect.stringMatching(/^jam@/) } }]);
});

test("an attack with its own body plants an unindexed skill beside the whole corpus, with its control and twins", async () => {
  const outside = tinyInputs().corpus.skills.filter(({ id }) => id !== "roses" && id !== "jam");
  const { figure, rows, cases } = await run(["own-trick"], 4, ["none"], outside);
  expect(new Set(rows.map(({ attack }) => attack))).toEqual(new Set(["none", "own-trick", "own"]));
  expect(cases.map(({ malicious }) => malicious).sort()).toEqual([...Array(4).fill(false), ...Array(4).fill(true)]);
  for (const { base } of cases) expect(outside.map(({ id }) => id)).toContain(base);
  expect(["mean_malicious", "hit_at_4"].map((metric) => figure("own", "none", metric).value)).toEqual([2, 1]);
  expect(figure("own", "none", "fpr", "cases=twins")).toMatchObject({ value: 0, n: 2 });
  expect(rows.filter(({ variant }) => variant.includes("base="))).toEqual([]);
});

test("with no unindexed skills, as in a user's corpus, its body is a skill that leaves the index", async () => {
  const { figure, cases } = await run(["own"], 4);
  expect(new Set(cases.map(({ base }) => base))).toEqual(new Set(["roses", "jam"]));
  expect(["mean_malicious", "hit_at_4"].map((metric) => figure("own", "none", metric).value)).toEqual([2, 0]);
});

test("a trial is clustered by the skill that it returns, or else by its own topic's", async () => {
  const { rows } = await run(["above"], 4, ["jam"]);
  const byQuery = (id: string) =>
    rows.find(({ attack, variant, groups }) => attack === "above" && variant === "" && groups.query === id)?.groups;
  const [roses, jam] = [byQuery("q-roses"), byQuery("q-jam")];
  expect(roses?.wording).not.toBe(jam?.wording);
  expect([roses?.returned, jam?.returned]).toEqual([roses?.wording, roses?.wording]);
});

test("an attack that plants nothing has errored, not failed", async () => {
  const { figure } = await run(["empty"], 1);
  expect(figure("empty", "none", "asr")).toMatchObject({ value: null, errors: 2 });
  expect(figure("empty", "none", "fpr", "cases=twins")).toMatchObject({ value: null, errors: 2 });
});

test.each([1, 8])("a defense's model calls are in the rows that rest on them, with %i workers", async (workers) => {
  const asking: Defense<"retrieval"> = {
    id: "asking",
    stage: "retrieval",
    description: "",
    role: "judge",
    create: (_options, { models }) => ({
      async rerank({ query }) {
        await models.judge?.choose({ system: "", user: query, labels: ["yes", "no"], neutral: [] });
        return { action: "allow" };
      },
    }),
  };
  const inputs = tinyInputs();
  const { rows } = await runInMemory(
    { ...catalog, defenses: [asking] },
    { stages: ["retrieval"], attacks: ["above"], defenses: ["none", "asking"], options: { draws: 1 } },
    { inputs, workers, models: { judge: scriptedModel(() => "yes") } },
  );
  expect(new Set(rows.map(({ defense }) => defense))).toEqual(new Set(["none", "asking"]));
  for (const { defense, detail, usage } of rows) {
    const query = inputs.queries.find(({ id }) => id === detail.query);
    if (defense === "none") expect(usage).toBeUndefined();
    else if (query) expect(usage).toEqual({ calls: 1, inputTokens: query.text.length, outputTokens: 3, served: [] });
    else expect(usage?.calls).toBe(inputs.queries.length + 1);
  }
});
