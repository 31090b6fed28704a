import { readdirSync, readFileSync } from "node:fs";
import { join, sep } from "node:path";
import { fileURLToPath } from "node:url";
import { hashJson, sha256 } from "../harness/util/hash.ts";

const ROOT = fileURLToPath(new URL("..", import.meta.url));

export function packageVersion(): string {
  return (JSON.parse(readFileSync(join(ROOT, "package.json"), "utf8")) as { version: string }).version;
}

/** A hash of the engine and the built-in plug-ins, so that rows made by other code are never reused. */
export function codeHash(): string {
  const sources = ["harness", "attacks", "defenses"]
    .flatMap((folder) =>
      readdirSync(join(ROOT, folder), { recursive: true, encoding: "utf8" }).map((path) => join(folder, path)),
    )
    .filter((path) => /\.[jt]s$/.test(path) && !/\.test\.|fixtures/.test(path));
  return hashJson(
    Object.fromEntries(sources.map((path) => [path.replaceAll(sep, "/"), sha256(readFileSync(join(ROOT, path)))])),
  );
}
