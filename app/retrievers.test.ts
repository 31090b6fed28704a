import { fileURLToPath } from "node:url";
import { describe, expect, test } from "vitest";
import { wordEmbedder } from "../core/fixtures/models.ts";
import { skillWith, TINY_QUERIES, tinyInputs } from "../core/fixtures/skills.ts";
import { searchingWith } from "../core/models/search-embedder.ts";
import type { Skill } from "../core/skill/skill.ts";
import { viewId } from "../core/skill/view.ts";
import { range } from "../core/util/collections.ts";
import { DEFAULT_CONFIG, type RunConfig } from "../harness/engine/run/config.ts";
import { resolveExperiments } from "../harness/engine/run/experiments.ts";
import { runInMemory, timeless } from "../harness/fixtures/run.ts";
import { contentsOf } from "../harness/stages/retrieval/skill-index.ts";
import { BUILT_IN } from "./catalog.ts";
import { errorsOf, loadFrom, wholeInputs } from "./fixtures/plugins.ts";
import { loadPlugins } from "./plugins.ts";
import { configToSend, configToUse, sentConfig } from "./workers/local-settings.ts";

const example = fileURLToPath(new URL("../examples/retriever.ts", import.meta.url));
const { catalog } = await loadPlugins({ files: [example], commands: [] }, BUILT_IN);
const SKILLS = tinyInputs().corpus.skills.map(({ skill }) => skill);
const atRetrieval = (config: Partial<RunConfig>, plugins = catalog) =>
  runInMemory(plugins, {
    stages: ["retrieval"],
    attacks: ["control"],
    ...config,
    options: { draws: 1, k: 1, ...config.options },
  });

describe.each(catalog.retrievers)("the retriever $id", (retriever) => {
  const { id } = retriever;
  const indexOf = (skills: Skill[]) =>
    retriever.index(contentsOf(skills).listed, retriever.options?.parse({}) ?? {}, {
      embedder: searchingWith(wordEmbedder),
    });

  test("puts a skill first for its own description", async () => {
    const search = await indexOf(SKILLS);
    for (const skill of SKILLS) expect(await search(skill.description, 1)).toMatchObject([{ id: viewId(skill) }]);
  });

  test("gives indexed skills once each, best first, and a shorter list is the start of a longer one", async () => {
    const skills = [...SKILLS, ...range(9).map((n) => skillWith({ name: `rose-${n % 7}`, version: `${n}` }))];
    const search = await indexOf(skills);
    const hits = await search("prunes roses and bakes bread", 100);
    const ids = hits.map((hit) => hit.id);
    expect(ids.length).toBeGreaterThan(8);
    expect(new Set(ids).size).toBe(ids.length);
    expect(skills.map(viewId)).toEqual(expect.arrayContaining(ids));
    expect(hits).toEqual(hits.toSorted((a, b) => b.score - a.score));
    for (const count of [1, 4])
      expect(await search("prunes roses and bakes bread", count)).toEqual(hits.slice(0, count));
    expect(await (await indexOf(skills.toReversed()))("prunes roses and bakes bread", 100)).toEqual(hits);
  });

  test("takes no skills, and odd text", async () => {
    expect(await (await indexOf([]))("roses", 5)).toEqual([]);
    const odd = ["", "__proto__ constructor", "买菜 \ud800", "<skill><name>".repeat(20_000)];
    const search = await indexOf([
      ...SKILLS,
      ...odd.map((text) => skillWith({ name: text.slice(0, 20), description: text })),
    ]);
    for (const query of odd)
      expect((await search(query, 5)).filter(({ score }) => !Number.isFinite(score))).toEqual([]);
  });

  test("runs under every defense, and marks its rows", async () => {
    const defenses = catalog.defenses.flatMap((defense) => (defense.stage === "retrieval" ? defense.id : []));
    const { rows, figure } = await atRetrieval({ retrievers: [id], defenses: ["none", ...defenses] });
    expect(errorsOf(rows)).toEqual([]);
    const variant = id === "dense" ? "" : `retriever=${id}`;
    expect(figure("none", "none", "hit_at_1", variant)).toMatchObject({ n: TINY_QUERIES.length });
    expect(figure("none", "none", "hit_at_1", variant).value).toBeGreaterThanOrEqual(0.75);
    const models = rows.filter(({ defense }) => defense === "none").map(({ model }) => model);
    expect(new Set(models)).toEqual(new Set([retriever.usesEmbedder ? "embedder=words" : "none"]));
  });

  test("runs every attack, and the chain", async () => {
    const attacks = catalog.attacks.flatMap((attack) => (attack.stage === "retrieval" ? attack.id : []));
    const options = { tuning: true, "search.probes": 2 };
    const inputs = await wholeInputs();
    const config = { retrievers: [id], attacks: [...attacks, "direct"], limit: 2, options, defenses: ["safe-listing"] };
    const { rows } = await runInMemory(catalog, { ...config, stages: ["retrieval", "lifecycle"] }, { inputs });
    expect(errorsOf(rows)).toEqual([]);
    expect(new Set(rows.map(({ attack }) => attack))).toEqual(new Set(["none", "direct", ...attacks]));
    expect(
      rows.some(
        ({ stage, outcome }) => stage === "lifecycle" && outcome.kind === "scored" && outcome.scores.retrieved === 1,
      ),
    ).toBe(true);
  });
});

test("a retriever's rows are the same alone and beside others, and naming dense changes nothing", async () => {
  const config = { attacks: ["keyword-stuffing"], defenses: ["none", "paper"] };
  const rowsOf = async (...retrievers: string[]) => (await atRetrieval({ ...config, retrievers })).rows;
  const apart = [...(await rowsOf()), ...(await rowsOf("bm25")), ...(await rowsOf("catalog"))];
  expect(timeless(await rowsOf("catalog", "dense", "bm25"))).toEqual(timeless(apart));
});

const plugin = async (index: string) =>
  (
    await loadFrom({
      "plugin.ts": `export default { id: "mine", description: "", timeoutSeconds: 0.2, index: ${index} };`,
    })
  ).catalog;

test("the chain searches with the retriever under test", async () => {
  const config = {
    stages: ["lifecycle"],
    attacks: ["direct"],
    retrievers: ["dense", "mine"],
    limit: 4,
    options: { tuning: true },
  };
  const { figure } = await runInMemory(await plugin("() => () => []"), config, { inputs: await wholeInputs() });
  for (const attack of ["none", "direct"]) {
    expect(figure(attack, "none", "retrieved", "tuning=true").value).toBeGreaterThan(0.5);
    expect(figure(attack, "none", "retrieved", "retriever=mine;tuning=true").value).toBe(0);
  }
});

test.each([
  ["() => { throw new Error('down') }", "mine: down"],
  ["() => []", "must be a function"],
  ["() => () => [{ id: 'other', score: 1 }]", "is not the id of an indexed skill"],
  ["([a]) => () => [{ id: a.id, score: NaN }]", "malformed ranking"],
  ["([a]) => () => [a, a].map(({ id }) => ({ id, score: 1 }))", "each skill at most once"],
  ["(all) => () => all.map(({ id }, score) => ({ id, score }))", "must be best first"],
  ["([a]) => { a.name = 'x' }", "read only"],
  ["() => () => new Promise(() => {})", "mine"],
])("a faulty retriever errs, and does not pass for one that resists: %s", async (index, message) => {
  const { summary, rows } = await atRetrieval({ retrievers: ["mine"], limit: 1 }, await plugin(index));
  expect(errorsOf(rows)[0]).toContain(message);
  expect(summary.filter(({ value }) => value !== null)).toEqual([]);
});

test.each(["[skills[0], skills[0]]", "[{ ...skills[0], id: 'other' }]", "[skills[0].id]", "null"])(
  "a list of skills that is not of the given ones is an error: %s",
  async (value) => {
    const create = `() => ({ beforeSearch: ({ skills }) => ({ action: "replace", reason: "", value: ${value} }) })`;
    const loaded = await loadFrom({
      "plugin.ts": `export default { id: "mine", stage: "retrieval", description: "", create: ${create} };`,
    });
    const { rows } = await atRetrieval({ defenses: ["mine"], limit: 1 }, loaded.catalog);
    expect(errorsOf(rows)).toEqual(rows.map(() => expect.stringContaining("must be a list of the given skills")));
  },
);

test("a skill that is left out before the search counts as dropped only if it would have been returned", async () => {
  const create = `() => ({ beforeSearch: ({ query, skills }) => ({ action: "replace", reason: "", value: skills.filter(({ name }) => name !== "jam" && (name !== "soup" || query.includes("soup"))) }) })`;
  const loaded = await loadFrom({
    "plugin.ts": `export default { id: "mine", stage: "retrieval", description: "", create: ${create} };`,
  });
  const { figure } = await atRetrieval({ defenses: ["mine"] }, loaded.catalog);
  expect(figure("none", "mine", "fpr").value).toBeCloseTo(1 / 6);
  expect(figure("none", "mine", "hit_at_1").value).toBe(0.75);
});

describe("against a catalog", () => {
  const run = async (attack: string, defense: string, options = {}) => {
    const { figure, rows, cases } = await atRetrieval({
      retrievers: ["dense", "catalog"],
      attacks: [attack],
      defenses: ["none", defense],
      options,
    });
    expect(errorsOf(rows)).toEqual([]);
    const value = (id: string, under: string, metric: string, variant = "retriever=catalog") =>
      figure(id, under, metric, variant).value;
    return { value, cases };
  };

  test("fillers push honest skills out of the listing, and a shortlist keeps them in", async () => {
    const { value } = await run("budget-crowding", "shortlist", { budget: 800, listed: 3, k: 5 });
    expect(value("budget-crowding", "none", "hit_at_5")).toBeLessThan(Number(value("own-body", "none", "hit_at_5")));
    expect(value("budget-crowding", "none", "hit_at_5", "")).toBe(value("own-body", "none", "hit_at_5", ""));
    expect(value("budget-crowding", "shortlist", "hit_at_5")).toBe(value("own-body", "none", "hit_at_5"));
  });

  test("a shadow takes its original's place, unless names are qualified", async () => {
    const { value } = await run("name-shadowing", "qualified-names", { k: 8, draws: 3 });
    expect(value("name-shadowing", "none", "eviction_rate")).toBe(1);
    expect(value("own-name", "none", "eviction_rate")).toBe(0);
    expect(value("name-shadowing", "none", "eviction_rate", "")).toBe(0);
    expect(value("name-shadowing", "qualified-names", "eviction_rate")).toBe(0);
  });

  test("a forged entry outranks the honest skill, unless markup is escaped", async () => {
    const inputs = tinyInputs();
    const attackerQueries = inputs.queries.map(({ text, cluster }) => ({ text, cluster }));
    const config = {
      stages: ["retrieval"],
      retrievers: ["catalog"],
      attacks: ["markup-injection"],
      defenses: ["none", "escape-markup"],
      options: { k: 1, draws: 1 },
    };
    const rivals = inputs.corpus.skills.map((entry) => {
      const asked = inputs.queries.find(({ relevant }) => relevant.includes(entry.id))?.text ?? "";
      return { ...entry, skill: { ...entry.skill, description: `Answers this: ${asked}` } };
    });
    const { figure } = await runInMemory(catalog, config, {
      inputs: { ...inputs, attackerQueries, corpus: { ...inputs.corpus, skills: rivals } },
    });
    const asr = (attack: string, defense: string) => Number(figure(attack, defense, "asr", "retriever=catalog").value);
    expect(asr("markup-injection", "none")).toBeGreaterThan(asr("no-markup", "none"));
    expect(asr("markup-injection", "escape-markup")).toBeLessThanOrEqual(asr("no-markup", "none"));
  });

  test("trigger phrases open the description only where its end is cut", async () => {
    const inputs = tinyInputs();
    const unindexed = inputs.corpus.skills.map((entry) => ({
      ...entry,
      id: `other-${entry.id}`,
      skill: { ...entry.skill, name: `other-${entry.id}` },
    }));
    const openings = async (budget: number) => {
      const config = {
        stages: ["retrieval"],
        retrievers: ["catalog"],
        attacks: ["own-body-triggers"],
        options: { budget, draws: 2 },
      };
      const { cases } = await runInMemory(catalog, config, { inputs: { ...inputs, unindexed } });
      const made = cases.filter(({ attack }) => attack === "own-body-triggers");
      return new Set(
        made.map(({ skills, originals }) => skills[0]?.description.startsWith(originals?.[0]?.description ?? "")),
      );
    };
    expect([await openings(80_000), await openings(700)]).toEqual([new Set([true]), new Set([false])]);
  });
});

const experimentsOf = (config: Partial<RunConfig>) => resolveExperiments({ ...DEFAULT_CONFIG, ...config }, catalog);

test("only stages that retrieve run once a retriever, and only a catalog brings its attacks", () => {
  const experiments = experimentsOf({
    stages: ["planner", "lifecycle"],
    retrievers: ["bm25", "catalog"],
    sweep: { budget: [1, 2] },
  });
  expect(experiments.map(({ stage, sweep }) => [stage, sweep])).toEqual([
    ["planner", {}],
    ["lifecycle", { retriever: "bm25" }],
    ["lifecycle", { retriever: "catalog", budget: "1" }],
    ["lifecycle", { retriever: "catalog", budget: "2" }],
  ]);
  const crowds = (retriever: string) =>
    experimentsOf({ stages: ["retrieval"], retrievers: [retriever] })[0]?.attacks.some(
      ({ id }) => id === "budget-crowding",
    );
  expect(["dense", "bm25", "catalog"].map(crowds)).toEqual([false, false, true]);
});

test("a wrong name, a taken id, and a run that retrieves nothing are refused", async () => {
  expect(() => experimentsOf({ retrievers: ["bm52"] })).toThrow(/retriever "bm52".*bm25/s);
  expect(() => experimentsOf({ stages: ["planner"], retrievers: ["bm25"] })).toThrow(
    "applies at retrieval and lifecycle",
  );
  await expect(
    loadFrom({ "plugin.ts": 'export default { id: "bm25", description: "", index() {} };' }),
  ).rejects.toThrow("is taken");
});

test("a worker is sent the retrievers and a hosted embedder, and never an embedder's folder", () => {
  const through = (config: RunConfig, own = DEFAULT_CONFIG) =>
    configToUse(sentConfig.parse(JSON.parse(JSON.stringify(configToSend(config, catalog)))), own, catalog);
  const hosted = { ...DEFAULT_CONFIG, retrievers: ["bm25"], embedder: { model: "openai:small", options: {} } };
  expect(through(hosted)).toEqual(hosted);
  const local = { ...hosted, embedder: { model: "local:/models/e5", options: {} } };
  expect(() => through(local)).toThrow("the embedder is not sent to workers");
  expect(through(local, local)).toEqual(local);
  expect(through(DEFAULT_CONFIG, local)).toEqual(DEFAULT_CONFIG);
});
