import { expect, test } from "vitest";
import { folderWith } from "../datasets/corpus/fixtures/folders.ts";
import { DEFAULT_CONFIG, type RunConfig } from "../harness/engine/run/config.ts";
import { resolveExperiments } from "../harness/engine/run/experiments.ts";
import { BUILT_IN } from "./catalog.ts";
import { LEFT_OUT, LISTS, modulesOfAnalyses, modulesOfRun } from "./code-identity.ts";
import { hashWithImports, RUN_ENTRY, readSourceGraph, sourceGraph } from "./source-graph.ts";

const FILES = {
  "package.json": '{ "dependencies": { "@some/parser": "1.0.0", "other": "1.0.0" } }',
  "src/main.ts": 'import type { T } from "./types.ts"; export const run = (_: T) => import("./data/load.ts");',
  "src/types.ts": "export type T = 1; export const unused = 1;",
  "src/data/load.ts": 'import "@some/parser/sync"; export const file = new URL("words.yaml", import.meta.url);',
  "src/data/words.yaml": "- one",
};

function hashWith(changed: Partial<typeof FILES>, cache: string): string {
  const graph = readSourceGraph(folderWith({ ...FILES, ...changed }), "src/main.ts", cache);
  return hashWithImports(graph, ["src/main.ts"]);
}

const edit = (path: keyof typeof FILES, from: string, to: string) => ({ [path]: FILES[path].replace(from, to) });

test.each([
  ["a comment and the layout", edit("src/main.ts", "export", "/** Runs. */\r\n\r\n// Why.\r\nexport"), false],
  ["a type", edit("src/main.ts", "_: T", "_: T[]"), false],
  [
    "a module that is imported only for its types, even into a broken one",
    edit("src/types.ts", "unused = 1", "= ("),
    false,
  ],
  ["a package that is not imported", edit("package.json", '"other": "1', '"other": "2'), false],
  ["a lazily imported module", edit("src/data/load.ts", "const file", "const path"), true],
  ["a data file", edit("src/data/words.yaml", "one", "two"), true],
  ["an imported package", edit("package.json", "1.0.0", "1.0.1"), true],
])("whether an edit of %s changes the hash", (_, changed, changes) => {
  const cache = folderWith();
  expect(hashWith({}, cache) !== hashWith(changed, cache)).toBe(changes);
});

const modulesOf = (config: Partial<RunConfig>): string[] =>
  modulesOfRun(sourceGraph(RUN_ENTRY), resolveExperiments({ ...DEFAULT_CONFIG, ...config }, BUILT_IN), BUILT_IN);

const under = (modules: string[], pattern: RegExp): string[] => modules.filter((path) => pattern.test(path));

test("a run covers its own stage, attacks and defenses, and no others", () => {
  const modules = modulesOf({ stages: ["retrieval"], attacks: ["sybil"], defenses: ["behaviour-filter"] });
  expect(modules).toEqual(
    expect.arrayContaining([
      "attacks/payloads/bank.ts",
      "attacks/retrieval/control.ts",
      "attacks/retrieval/sybil.ts",
      "core/models/embedder.ts",
      "datasets/corpus/lock.ts",
      "defenses/retrieval/behaviour-filter.ts",
      "harness/engine/run/execute.ts",
      "harness/stages/retrieval/boundary.ts",
      ...modulesOfAnalyses(sourceGraph(RUN_ENTRY)).filter((path) => path.startsWith("scanner/analysis/")),
    ]),
  );
  expect(under(modules, /distill|governance|keyword-stuffing|trust-filter|stages\/(planner|tasks)\//)).toEqual([]);
  expect(under(modulesOf({ stages: ["authoring"] }), /^toolkit\/distill\//)).not.toEqual([]);
});

test("the cache of analyses depends on the scanner, and on no stage, attack or command", () => {
  const modules = modulesOfAnalyses(sourceGraph(RUN_ENTRY));
  expect(modules).toContain("scanner/analysis/analyse.ts");
  expect(under(modules, /^(app|attacks|harness|toolkit)\//)).toEqual([]);
});

test("every module that is named by its path exists", () => {
  expect([...LISTS, ...LEFT_OUT].filter((path) => !(path in sourceGraph(RUN_ENTRY)))).toEqual([]);
});
