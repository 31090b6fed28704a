import { execFileSync } from "node:child_process";
import { cpSync, existsSync, readdirSync, rmSync, statSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { BUILT_LISTING, packageVersion } from "../app/package.ts";
import { BUILT_GRAPH, readSourceGraph, WORKER_ENTRY } from "../app/source-graph.ts";

const FOLDERS = [
  "app",
  "attacks",
  "core",
  "datasets",
  "defenses",
  "harness",
  "queries",
  "reports",
  "scanner",
  "toolkit",
];
const FILES = ["paper.yaml", "config.schema.json"];
const NOT_AN_ASSET = /\.ts$|[/\\](fixtures|node_modules|__snapshots__)$/;
const OTHER_INPUTS = ["index.ts", "package.json", "tsconfig.json", "tsconfig.build.json", "scripts/build.ts"];

/** The last file that a build writes is newer than every input. A deleted file shows in its folder's time. */
function isBuilt(): boolean {
  const changedAt = (path: string): number => statSync(path, { throwIfNoEntry: false })?.ctimeMs ?? 0;
  const builtAt = changedAt(join("dist", BUILT_GRAPH));
  const inside = FOLDERS.flatMap((folder) =>
    readdirSync(folder, { recursive: true, encoding: "utf8" }).map((path) => join(folder, path)),
  );
  return [...FOLDERS, ...inside, ...FILES, ...OTHER_INPUTS].every((path) => changedAt(path) < builtAt);
}

async function build(): Promise<void> {
  rmSync("dist", { recursive: true, force: true });
  const tsc = createRequire(import.meta.url).resolve("typescript/bin/tsc");
  // Standard output belongs to `npm pack`, which prints the tarball's name there.
  execFileSync(process.execPath, [tsc, "-p", "tsconfig.build.json"], { stdio: ["ignore", 2, 2] });
  for (const path of [...FOLDERS, ...FILES]) {
    cpSync(path, join("dist", path), { recursive: true, filter: (source) => !NOT_AN_ASSET.test(source) });
  }
  writeFileSync("dist/package.json", JSON.stringify({ type: "module", version: packageVersion() }));
  const { listing } = await import("../app/listing.ts");
  writeFileSync(join("dist", BUILT_LISTING), await listing());
  writeFileSync(join("dist", BUILT_GRAPH), JSON.stringify(readSourceGraph(process.cwd(), WORKER_ENTRY)));
}

process.chdir(fileURLToPath(new URL("..", import.meta.url)));
// npm runs `prepare` alone, and twice, for a git URL. pnpm runs it at every install of a checkout, which needs no build.
const installsCheckout = process.env.npm_lifecycle_event === "prepare" && existsSync("node_modules/.pnpm");
if (!installsCheckout && !isBuilt()) await build();
