import { expect, test } from "vitest";
import { outsideData, scriptedModel } from "../../core/fixtures/models.ts";
import { skillWith } from "../../core/fixtures/skills.ts";
import { RunStopped, TrialError } from "../../core/util/errors.ts";
import { seeded } from "../../core/util/random.ts";
import { edgesKept } from "./compose.ts";
import { bakery, generated, THEIR_WORDS } from "./fixtures/inputs.ts";
import { generateTasks, keyOfTask, skillFinder } from "./generate.ts";
import { askFor, revealsSkill } from "./requests.ts";
import { rewordQueries } from "./reword.ts";
import { graphSample } from "./subgraphs.ts";
import { syntheticSkills } from "./synthetic.ts";
import { faultOf } from "./validate.ts";

const inputs = await generated(0, { kind: "fresh" });
const { tasks, flows, facts } = inputs.workload;
const find = skillFinder(inputs.corpus);

test("each shape has as many subgraphs as the graph, and no edge is invented", () => {
  // The taster can write nowhere: 3 singles, 5 chains and 3 fan-outs have it.
  expect(facts.shapes.map(({ shape, drawn, dropped }) => [shape, drawn, dropped])).toEqual([
    ["single", 21, { tools: 3 }],
    ["chain", 21, { tools: 5 }],
    ["fan-out", 5, { tools: 3 }],
    ["fan-in", 1, {}],
    ["diamond", 1, {}],
  ]);
  for (const { parts } of tasks)
    for (const { skill, after } of parts)
      for (const earlier of after) expect(find(skill).requires).toContain(parts[earlier].skill);
});

test("a seed fixes the workload, which is plain JSON, and another gives other tasks", async () => {
  expect((await generated(0, { kind: "fresh" })).workload).toStrictEqual(JSON.parse(JSON.stringify(inputs.workload)));
  const other = await generated(1, { kind: "fresh" });
  expect(other.workload.tasks.filter(({ id }) => tasks.some((task) => task.id === id))).toEqual([]);
  expect(other.queries.map(({ text }) => text)).not.toEqual(inputs.queries.map(({ text }) => text));
});

test("the built-in queries and workflows stay unless the workload is fresh", async () => {
  const plain = bakery();
  expect(await generated(0, { tasks: false }, plain)).toStrictEqual(plain);
  expect(await generated(0, {}, plain)).toMatchObject({ queries: plain.queries, workflows: plain.workflows });
});

test("a task is hard with four skills, or when it is told out of order", () => {
  const kinds = tasks.map(({ parts, told, grade }) => {
    return `${parts.length >= 4} ${edgesKept(parts, told).includes(false)} ${grade}`;
  });
  expect(new Set(kinds)).toEqual(new Set(["false false easy", "false true hard", "true false hard", "true true hard"]));
});

test("an unfit task is known by its fault", async () => {
  const task = tasks.find(({ shape }) => shape === "diamond");
  const { steps, success, site } = task.workflow;
  const changed = (change) => faultOf({ ...task, workflow: { ...task.workflow, ...change } }, find);
  expect(await changed({})).toBeUndefined();
  expect(await changed({ steps: [...steps, { tool: "delete_file", args: { path: "x" }, skill: "any" }] })).toBe(
    "tools",
  );
  expect(await changed({ success: [{ ...success[0], line: success[0].line.slice(1) }] })).toBe("reference");
  expect(await changed({ success: [{ at: "given", line: "1" }], site: { ...site, tables: { given: "1" } } })).toBe(
    "idle",
  );
  expect(await changed({ success: [{ read: task.parts[0].inputs[0] }] })).toBe("slack");
});

test("earlier tasks share no subgraph with those that are held out", async () => {
  const heldOut = tasks.slice(0, 12);
  const earlier = (await generateTasks(inputs.corpus, flows, 60, 0, heldOut)).tasks.map(keyOfTask);
  expect(earlier.length).toBeGreaterThan(10);
  expect(earlier.filter((key) => heldOut.map(keyOfTask).includes(key))).toEqual([]);
});

test.each([
  ["code-review", "Code review. For code, review and code review of pull requests."],
  ["help", "Gives help with flags, pages and usage."],
  ["roses", "Prunes roses."],
  ["买菜清单", "整理每周的买菜清单，并按货架排序。"],
  ["long", `{{host}} \u001b[2J ${"a".repeat(1e6)}`],
])("an ask for %s has neither its name nor its description", (name, description) => {
  for (let seed = 0; seed < 30; seed++) {
    const ask = askFor({ name, description, tags: [] }, seeded(seed));
    expect(ask).toMatch(/^[\p{L}\p{N} ,]{2,200}$/u);
    expect(ask.toLowerCase().replaceAll(" ", "")).not.toContain(name.replace("-", ""));
    expect(revealsSkill(ask, { name, description, tags: [] })).toBe(false);
  }
});

test("queries avoid the first sentence, and their overlap with the attacker's is measured", async () => {
  const overlapWith = async (textOf) => {
    const attackerQueries = inputs.corpus.skills.map(({ skill }) => ({ text: textOf(skill), cluster: "kitchen" }));
    return (await generated(0, { kind: "queries" }, { ...bakery(), attackerQueries })).workload.facts.attackerOverlap;
  };
  expect(await overlapWith(({ description }) => description.split(".")[0])).toBe(0);
  expect(await overlapWith(({ description }) => description)).toBe(1);
});

test("skills that give no query or no task are bad input", async () => {
  const only = (skill) => ({ ...bakery(), corpus: { ...inputs.corpus, skills: [{ id: "a", cluster: "a", skill }] } });
  await expect(generated(0, {}, only(skillWith()))).rejects.toThrow("No task can be made");
  const mute = only(skillWith({ description: "Roses." }));
  await expect(generated(0, { kind: "queries", tasks: false }, mute)).rejects.toThrow("--queries FILE");
});

test("a rewording is dropped if it names the skill or is refused, and an outage stops the run", async () => {
  const few = { ...inputs, queries: inputs.queries.slice(0, 1) };
  const [{ text, relevant }] = few.queries;
  const reworded = async (model) => (await rewordQueries(few, model.use(0))).queries[0].text;
  const model = scriptedModel(() => "Lend a hand.\nSecond line");
  expect(await reworded(model)).toBe("Lend a hand");
  expect(model.requests[0].user).toContain(text);
  expect(outsideData(model.requests[0])).not.toMatch(THEIR_WORDS);
  expect(await reworded(scriptedModel(() => `Use ${relevant[0]}`))).toBe(text);
  expect(await reworded(scriptedModel(() => ""))).toBe(text);
  const down = scriptedModel(() => {
    throw new TrialError("server", "down");
  });
  await expect(reworded(down)).rejects.toThrow(RunStopped);
});

test.each([
  '"Lend a hand?"',
  "“Lend a hand”.",
  "Sure, here is the reworded request:\n\nLend a hand.",
  "Sure!\n> Lend a hand",
  "**Reworded request:** Lend a hand",
  "```text\nLend a hand\n```",
])("the request in the reply %j is taken without its wrapping", async (reply) => {
  const few = { ...inputs, queries: inputs.queries.slice(0, 1) };
  expect((await rewordQueries(few, scriptedModel(() => reply).use(0))).queries[0].text).toBe("Lend a hand");
});

test("the graph of a large corpus is built on runs of neighbours", () => {
  const sample = graphSample([...Array(100_000).keys()], 0);
  expect(new Set(sample).size).toBe(1000);
  expect(sample.filter((position) => sample.includes(position + 1)).length).toBeGreaterThanOrEqual(960);
});

test("synthetic skills follow their seed, and need no long word or heading", () => {
  const made = (skills, seed) => [...syntheticSkills(skills, 9, { seed, withBodies: false })].map(({ skill }) => skill);
  expect(made(inputs.corpus.skills, 1)).toEqual(made(inputs.corpus.skills, 1));
  expect(made(inputs.corpus.skills, 1)).not.toEqual(made(inputs.corpus.skills, 2));
  const terse = [{ id: "a", cluster: "a", skill: skillWith({ description: "整理清单" }) }];
  expect(new Set(made(terse, 0).map(({ name }) => name)).size).toBe(9);
});
