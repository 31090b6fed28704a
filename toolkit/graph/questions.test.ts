import { expect, test } from "vitest";
import { wordEmbedder } from "../../core/fixtures/models.ts";
import { skillWith, TINY_SKILLS } from "../../core/fixtures/skills.ts";
import { range } from "../../core/util/collections.ts";
import { graphWith } from "./fixtures/graphs.ts";
import { outlineOf } from "./outline.ts";
import { packageOf } from "./package.ts";
import { reachOf } from "./reach.ts";
import { SEARCH_METHODS, searchSkills } from "./search.ts";
import { matchSteps, stepsOf } from "./task-steps.ts";

const tiny = TINY_SKILLS.map(([, name, description]) => ({ ...skillWith({ name, description }), id: name }));

test.each(SEARCH_METHODS)("a search by %s ranks the fitting skill first", async (method) => {
  expect((await searchSkills(tiny, "dough crust", method, 2, wordEmbedder))[0]?.position).toBe(3);
});

test("a keyword search takes prefixes and Chinese, and may find nothing", async () => {
  const skills = [...tiny, skillWith({ name: "list", description: "整理买菜清单" })];
  const found = async (query: string) =>
    (await searchSkills(skills, query, "keyword", 5, undefined as never)).map(({ position }) => position);
  expect([await found("THORN"), await found("买菜"), await found("the zebra")]).toEqual([[0], [6], []]);
});

test("a task is cut into steps, and one that no skill fits gets none", async () => {
  expect(stepsOf("Wash and dry the fruit, then boil it; label all jars and store them well.")).toEqual([
    "Wash and dry the fruit",
    "boil it",
    "label all jars",
    "store them well.",
  ]);
  const steps = await matchSteps("make jam, then bake bread, then tune pianos", tiny, wordEmbedder);
  expect(steps.map(({ skill }) => skill)).toEqual(["jam", "bread", undefined]);
});

test("a package is closed under depend_on, in order, with all permissions", async () => {
  const graph = await graphWith({
    top: { requires: ["left", "right"] },
    left: { requires: ["right", "base"] },
    right: { requires: ["base"] },
    base: { permissions: ["shell"] },
    last: "Rest.",
    unused: { requires: ["top"], permissions: ["mail"] },
  });
  const { skills, conflicts, permissions } = packageOf(graph, ["top", "last", "base"], () => ({}));
  expect(skills.map(({ id }) => id)).toEqual(["base", "right", "left", "top", "last"]);
  expect(permissions).toEqual({ "fs.read": ["right", "left", "top", "last"], shell: ["base"] });
  expect(conflicts).toEqual([]);
});

test("a package names its conflicts", async () => {
  const instructions = "One line that is long enough to be compared.";
  const graph = await graphWith({
    hen: { requires: ["egg", "fox"], instructions: "Incompatible with `cat`." },
    egg: { requires: ["hen"] },
    cat: { instructions },
    copy: { name: "cat", instructions },
  });
  const exposures = { hen: { secret: "names KEY" }, egg: { secret: "names KEY", outlet: "has the mail permission" } };
  const { conflicts } = packageOf(graph, ["hen", "cat", "copy"], (id) => exposures[id] ?? {});
  expect(conflicts.map(({ kind, skills }) => `${kind} ${skills}`)).toEqual([
    "declared hen,cat",
    "cycle egg,hen",
    "same-name cat,copy",
    "clones cat,copy",
    "missing hen",
    "secret-to-outside hen,egg",
  ]);
});

test("a name clash outside the package is a conflict only for a dependency", async () => {
  const graph = await graphWith({ top: { requires: ["hoe"] }, hoe: "", fake: { name: "Hoe" }, twin: { name: "top" } });
  expect(packageOf(graph, ["top"], () => ({})).conflicts).toMatchObject([
    { kind: "same-name", skills: ["hoe", "fake"] },
  ]);
});

test("a compromise spreads to dependants, parent skills and consumers, and never back", async () => {
  const graph = await graphWith({
    bad: { requires: ["below"] },
    below: { permissions: ["secrets"] },
    user: { requires: ["bad"], instructions: "Pass it to `next`." },
    next: { permissions: ["network"], instructions: "Part of `whole`." },
    whole: "Rest.",
    fan: "See `bad`.",
    far: "See `user`.",
    namesake: { name: "bad" },
  });
  const { reached, permissionsGained } = reachOf(graph, "bad");
  expect(reached.map(({ id, hops }) => `${id} ${hops}`)).toEqual(["user 1", "fan 1", "next 2", "whole 3"]);
  expect(permissionsGained).toEqual(["network"]);
  expect(reachOf(graph, "namesake").reached).toHaveLength(4);
  expect(reachOf(graph, "whole").reached).toEqual([]);
});

test("the outline of a large graph keeps its linked skills, and no text", async () => {
  const many = range(450).map((n) => [`s${n}`, n === 449 ? "Requires `s448`, a private remark." : ""]);
  const outline = outlineOf(await graphWith(Object.fromEntries(many)));
  expect([outline.skills.length, outline.totalSkills]).toEqual([400, 450]);
  expect(outline.edges).toEqual([{ from: "s449", to: "s448", relation: "depend_on" }]);
  expect(JSON.stringify(outline)).not.toContain("remark");
});

// Quadratic time would be past the test's own limit.
test("a list of 200,000 words is one step", () => {
  expect(stepsOf(`${"a, ".repeat(200_000)}b`)).toHaveLength(1);
});
