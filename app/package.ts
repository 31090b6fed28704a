import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

export const ROOT = fileURLToPath(new URL("..", import.meta.url));

/** The build stores what `list` prints, which would otherwise load every plug-in. */
export const BUILT_LISTING = "listing.txt";

export function builtListing(): string | undefined {
  const path = join(ROOT, BUILT_LISTING);
  return existsSync(path) ? readFileSync(path, "utf8") : undefined;
}

export function packageVersion(): string {
  return (JSON.parse(readFileSync(join(ROOT, "package.json"), "utf8")) as { version: string }).version;
}
