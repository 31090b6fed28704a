import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join, sep } from "node:path";
import { fileURLToPath } from "node:url";
import { hashJson, sha256 } from "../core/util/hash.ts";

const ROOT = fileURLToPath(new URL("..", import.meta.url));

/** The build stores the hashes of its source here, so that a run has one identity in a checkout and in the package. */
export const BUILT_HASHES = "source-hashes.json";

/** It also stores what `list` prints, which would otherwise load every plug-in. */
export const BUILT_LISTING = "listing.txt";

export function builtListing(): string | undefined {
  const path = join(ROOT, BUILT_LISTING);
  return existsSync(path) ? readFileSync(path, "utf8") : undefined;
}

/** It also stores the hash of `app`, which only workers need. */
export const BUILT_APP_HASH = "app-hash.txt";

export function packageVersion(): string {
  return (JSON.parse(readFileSync(join(ROOT, "package.json"), "utf8")) as { version: string }).version;
}

function sourcesUnder(folders: string[]): { path: string; text: string }[] {
  return folders
    .flatMap((folder) =>
      readdirSync(join(ROOT, folder), { recursive: true, encoding: "utf8" }).map((path) => join(folder, path)),
    )
    .filter((path) => /\.[jt]s$/.test(path) && !/\.test\.|fixtures/.test(path))
    .map((path) => ({ path: path.replaceAll(sep, "/"), text: readFileSync(join(ROOT, path), "utf8") }));
}

const hashOf = (files: ReturnType<typeof sourcesUnder>): string =>
  hashJson(Object.fromEntries(files.map(({ path, text }) => [path, sha256(text)])));

/**
 * Hashes of the engine and the built-in plug-ins, so that rows made by other code are never reused. `prompts` covers
 * the files among them that put a question to a language model.
 */
export function sourceHashes(): { code: string; prompts: string } {
  const built = join(ROOT, BUILT_HASHES);
  if (existsSync(built)) return JSON.parse(readFileSync(built, "utf8"));
  const sources = sourcesUnder(["core", "scanner", "toolkit", "harness", "attacks", "defenses", "datasets"]);
  return { code: hashOf(sources), prompts: hashOf(sources.filter(({ text }) => text.includes("DATA_RULE"))) };
}

/** A hash of the commands' own source. It is no part of a run's identity, but `scan` and the queue's messages are in it. */
export function appHash(): string {
  const built = join(ROOT, BUILT_APP_HASH);
  return existsSync(built) ? readFileSync(built, "utf8") : hashOf(sourcesUnder(["app"]));
}
