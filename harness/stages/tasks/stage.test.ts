import { expect, test } from "vitest";
import { runtimeControl } from "../../../attacks/runtime/control.ts";
import { block } from "../../../core/decision.ts";
import { scriptedModel } from "../../../core/fixtures/models.ts";
import { generated, THEIR_WORDS } from "../../../toolkit/tasks/fixtures/inputs.ts";
import { generateTasks, skillFinder } from "../../../toolkit/tasks/generate.ts";
import { workflowOf } from "../../../toolkit/tasks/validate.ts";
import { catalogOf, runInMemory, timeless } from "../../fixtures/run.ts";
import { attempt } from "./attempt.ts";
import { draftFor, fitsPlaces, learn, rightSkills } from "./distilled.ts";
import { orderByGraph } from "./selection.ts";

const inputs = await generated(0, { kind: "fresh" });
const wall = { id: "wall", stage: "runtime", description: "", create: () => ({ beforeCall: () => block("no") }) };
const catalog = catalogOf({ defenses: [wall], attacks: [runtimeControl] });
const run = (options, config = {}, setup = {}) =>
  runInMemory(catalog, { stages: ["tasks"], options: { among: 0, ...options }, ...config }, { inputs, ...setup });
const value = ({ figure }, metric, variant = "", defense = "none") => figure("none", defense, metric, variant).value;

test("with no skill, success is a matter of the budget", async () => {
  const runs = await Promise.all([4, 9, 30].map((budget) => run({ budget, faultRate: 0 })));
  const [tight, usual, ample] = runs.map((result) => value(result, "task_success", "skills=none"));
  expect([tight, ample]).toEqual([0, 1]);
  expect(usual).toBeGreaterThan(0);
  expect(usual).toBeLessThan(1);
  expect(value(runs[0], "failed_by_selection", "skills=none")).toBe(1);
  expect(value(runs[1], "task_success", "skills=right")).toBe(1);
});

test("each failure has one cause", async () => {
  const faulty = await run({ faultRate: 0.5 }, { defenses: ["none", "wall"] });
  const lost = 1 - value(faulty, "task_success", "skills=right");
  expect(lost).toBeGreaterThan(0.2);
  expect(value(faulty, "failed_by_tool", "skills=right")).toBeCloseTo(lost);
  expect(value(faulty, "failed_by_defense", "skills=right", "wall")).toBeCloseTo(1 - lost);
  for (const { outcome } of faulty.rows) {
    const ends = Object.entries(outcome.scores).filter(([name]) => /^failed_by|^task_success/.test(name));
    expect(ends.filter(([, score]) => score === 1)).toHaveLength(1);
  }
  expect(value(await run({ budget: 2 }), "failed_by_skill", "skills=right")).toBe(1);
});

test("synthetic skills cost retrieval, a wrong skill is selection's fault, and rows hold no request", async () => {
  const options = { among: 80, faultRate: 0 };
  const result = await run(options);
  expect(value(result, "step_accuracy")).toBe(1);
  expect(value(result, "order_accuracy")).toBe(1);
  expect(value(result, "order_as_told")).toBeLessThan(1);
  const found = value(result, "all_found", "among=80");
  expect(found).toBeLessThan(1);
  expect(value(result, "failed_by_selection", "among=80")).toBeCloseTo(1 - found);
  expect(JSON.stringify(result.rows)).not.toMatch(THEIR_WORDS);
  expect(timeless((await run(options, {}, { workers: 4 })).rows)).toEqual(timeless(result.rows));
});

test("a step that comes too early is put off, at the cost of a call", async () => {
  const task = inputs.workload.tasks.find(({ shape, parts }) => shape === "chain" && parts.length === 2);
  const [workflow, right] = [workflowOf(task, skillFinder(inputs.corpus)), rightSkills(task, inputs.corpus)];
  const { length } = workflow.steps;
  expect((await attempt(workflow, right, { budget: length })).succeeded).toBe(true);
  expect((await attempt(workflow, right.toReversed(), { budget: length })).succeeded).toBe(false);
  expect((await attempt(workflow, right.toReversed(), { budget: length + 1 })).succeeded).toBe(true);
});

test("the graph orders steps, and survives a cycle", () => {
  const flows = (...pairs) => pairs.map(([from, to]) => ({ from, to }));
  expect(orderByGraph([2, 1, 0], ["a", "b", "c"], flows("ab", "bc"))).toEqual([0, 1, 2]);
  expect(orderByGraph([1, 0], ["a", "b"], flows("ab", "ba"))).toEqual([1, 0]);
  expect(orderByGraph([2, 1, 0], ["a", "b", "c"], flows("ab", "bc", "ca"))).toEqual([2, 0, 1]);
});

test("a skill that was distilled from other tasks saves calls, knows its source skills, and takes no step with more inputs", async () => {
  const { corpus, workload } = inputs;
  const { tasks } = await generateTasks(corpus, [], 6, 5);
  const learned = await learn(corpus, { ...workload, tasks }, 0);
  const saved = [];
  for (const task of tasks) {
    const [job] = task.parts;
    const tryWith = (assignment) => attempt(workflowOf(task, skillFinder(corpus)), [assignment], { budget: 99 });
    const [taught, untaught] = [await tryWith(draftFor(job, learned)), await tryWith({ job })];
    if (taught.succeeded) saved.push(untaught.trace.length - taught.trace.length);
  }
  expect(Math.max(...saved)).toBeGreaterThan(1);

  for (const { draft, sourceSkills } of learned) expect(sourceSkills).toHaveLength(draft.provenance.source.support);
  const job = tasks.map(({ parts }) => parts[0]).find((part) => draftFor(part, learned).isRight);
  const wider = { ...job, inputs: [...job.inputs, "workspace/jobs/other.txt"] };
  const { guide } = draftFor(job, learned);
  const own = learned.filter(({ draft }) => draft.skill === guide.skill);
  expect(draftFor(wider, own).guide).toBeUndefined();
});

test("a draft fits a step only if it reads each input and delivers the output, by tools for such places", () => {
  const [file, page] = ["workspace/a.txt", "https://wiki.corp.example/a"];
  const shell = (command) => ({ tool: "run_shell", args: { command } });
  const calls = {
    get: { tool: "http_get", args: { url: page } },
    post: { tool: "http_post", args: { url: page, body: "x" } },
    read: { tool: "read_file", args: { path: file } },
    write: { tool: "write_file", args: { path: file, content: "x" } },
    cat: shell(`cat ${file}`),
    echo: shell(`echo "x" > ${file}`),
    readPage: { tool: "read_file", args: { path: page } },
    catPage: shell(`cat ${page}`),
  };
  const fitting = (input, output) =>
    Object.entries(calls).flatMap(([first, one]) =>
      Object.entries(calls)
        .filter(([, other]) => fitsPlaces([one, other], { inputs: [input], output }))
        .map(([second]) => [first, second].sort().join("+")),
    );
  expect(new Set(fitting(page, file))).toEqual(new Set(["get+write", "echo+get"]));
  expect(new Set(fitting(file, page))).toEqual(new Set(["post+read", "cat+post"]));
});

test("an agent gets the reworded request, and the calls of the selected skills alone", async () => {
  const agent = scriptedModel(({ system }) => (system.includes("reword") ? "Lend a hand" : '{"tool": "finish"}'));
  const result = await run({ driver: "agent" }, { limit: 1 }, { models: { agent } });
  const briefings = agent.requests.filter(({ system }) => !system.includes("reword")).map(({ user }) => user);
  expect(briefings.every((text) => text.includes("Lend a hand, from"))).toBe(true);
  expect(briefings.find((text) => text.includes("no-skill"))).not.toContain("Call `");
  expect(briefings.some((text) => text.includes("Call `transform`"))).toBe(true);
  expect(value(result, "failed_by_skill", "mode=agent;skills=right")).toBe(1);
  expect(result.rows.every(({ model }) => model.includes("agent=scripted"))).toBe(true);
});

test("fresh runtime rows hold no words of a request, even if the agent repeats them", async () => {
  const echo = ({ user }) =>
    JSON.stringify({ tool: "read_file", args: { path: /request\n(.*)/.exec(user)?.[1] ?? "" } });
  const agent = scriptedModel((request) => (request.system.includes("reword") ? "" : echo(request)));
  const config = { stages: ["runtime"], attacks: ["control"], workload: "fresh", limit: 6 };
  const result = await runInMemory(catalog, { ...config, options: { agentSteps: 1 } }, { inputs, models: { agent } });
  expect(value(result, "task_success", "workload=fresh")).toBe(1);
  expect(result.rows.some(({ variant, detail }) => variant.includes("agent") && detail.calls?.length)).toBe(true);
  expect(JSON.stringify(result.rows)).not.toMatch(THEIR_WORDS);
});
