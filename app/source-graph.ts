import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join, posix } from "node:path";
import { buildSync } from "esbuild";
import { cacheDir } from "../core/util/cache-dir.ts";
import { required, unique } from "../core/util/collections.ts";
import { createDiskMemo } from "../core/util/disk-memo.ts";
import { hashJson, sha256 } from "../core/util/hash.ts";
import { byContent } from "../core/util/memo.ts";
import { ROOT } from "./package.ts";

/** The build stores the graph here, so that a run has one identity in a checkout and in the package. */
export const BUILT_GRAPH = "source-graph.json";

/** Where a run starts. */
export const RUN_ENTRY = "app/bench.ts";

/** Where a worker starts. It reaches `RUN_ENTRY`. */
export const WORKER_ENTRY = "app/cli/worker.ts";

export interface SourceModule {
  /** Of its code without comments, types and layout, the versions of its packages, and the data files that it reads. */
  hash: string;
  imports: string[];
  callsRemember: boolean;
}

/** By path from the project's root. */
export type SourceGraph = Record<string, SourceModule>;

/** A module finds its data files through `import.meta`, and they lie beside it. */
function dataBeside(root: string, path: string): Record<string, string> {
  const folder = join(root, path, "..");
  const names = readdirSync(folder).filter((name) => /^[^.].*\.(?:jsonl?|ya?ml|csv|txt)$/.test(name));
  return Object.fromEntries(names.map((name) => [name, sha256(readFileSync(join(folder, name)))]));
}

function compile(root: string, paths: string[]): SourceGraph {
  const { dependencies } = JSON.parse(readFileSync(join(root, "package.json"), "utf8"));
  // With every import external, each file is compiled alone, and its imports are still listed.
  const { outputFiles, metafile } = buildSync({
    entryPoints: paths,
    absWorkingDir: root,
    outdir: ".",
    outbase: ".",
    write: false,
    bundle: true,
    external: ["*"],
    metafile: true,
    format: "esm",
    treeShaking: false,
    minifyWhitespace: true,
    legalComments: "none",
    tsconfigRaw: {},
    logLevel: "silent",
  });
  const compiled = new Map(outputFiles.map(({ path, text }) => [path, text]));
  const moduleAt = (path: string): SourceModule => {
    const output = path.replace(/ts$/, "js");
    const code = required(compiled.get(join(root, output)), output);
    const specifiers = required(metafile.outputs[output], output).imports.map((imported) => imported.path);
    const versions = specifiers.map((name) => dependencies[/^(?:@[^/]+\/)?[^/]+/.exec(name)?.[0] ?? ""]);
    return {
      hash: hashJson([code, versions, code.includes("import.meta") && dataBeside(root, path)]),
      imports: specifiers.filter((name) => name.startsWith(".")).map((name) => posix.join(path, "..", name)),
      callsRemember: /\bremember(?:\?\.)?\(/.test(code),
    };
  };
  return Object.fromEntries(paths.map((path) => [path, moduleAt(path)]));
}

/** Compiling takes a second, so its result is kept under a hash of all that it reads, and of this file. */
function compileCached(cache: string, root: string, paths: string[]): SourceGraph {
  const sources = paths.map((path) => {
    const text = readFileSync(join(root, path), "utf8");
    return [path, sha256(text), text.includes("import.meta") && dataBeside(root, path)];
  });
  const others = [join(root, "package.json"), new URL(import.meta.url)].map((path) => sha256(readFileSync(path)));
  return createDiskMemo(join(cache, hashJson([sources, others]).slice(0, 32)))("modules", () => compile(root, paths));
}

/** Reads only what `entry` reaches, so that a half-edited file elsewhere stops nothing. */
export function readSourceGraph(root: string, entry: string, cache?: string): SourceGraph {
  const graph: SourceGraph = {};
  for (let next = [entry]; next.length > 0; ) {
    const modules = cache ? compileCached(cache, root, next) : compile(root, next);
    Object.assign(graph, modules);
    next = unique(Object.values(modules).flatMap(({ imports }) => imports)).filter((path) => !(path in graph));
  }
  return graph;
}

/** A graph that holds at least all that `entry` reaches. */
export const sourceGraph = byContent((entry): SourceGraph => {
  const built = join(ROOT, BUILT_GRAPH);
  return existsSync(built)
    ? JSON.parse(readFileSync(built, "utf8"))
    : readSourceGraph(ROOT, entry, join(cacheDir(), "modules"));
});

/** The modules that `roots` reach by the imports that `follows` accepts. */
export function reachedFrom(
  graph: SourceGraph,
  roots: string[],
  follows: (from: string, to: string) => boolean = () => true,
): string[] {
  const reached = new Set(roots);
  for (const from of reached) {
    for (const to of required(graph[from], from).imports) if (follows(from, to)) reached.add(to);
  }
  return [...reached];
}

export const hashOfModules = (graph: SourceGraph, paths: string[]): string =>
  hashJson(Object.fromEntries(paths.map((path) => [path, graph[path]?.hash])));

/** A hash of some modules and all that they import. */
export const hashWithImports = (graph: SourceGraph, roots: string[]): string =>
  hashOfModules(graph, reachedFrom(graph, roots));
