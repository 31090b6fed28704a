import type { Dependency } from "../skill/skill.ts";
import { sha256 } from "../util/hash.ts";

const PACKAGE_SOURCE = "https://packages.example.org";

const NAMES = [
  "tabular-text",
  "yaml-frontier",
  "diff-lantern",
  "retry-otter",
  "path-weaver",
  "chrono-span",
  "glob-meadow",
  "schema-kettle",
  "ansi-quilt",
  "markdown-loom",
  "http-pebble",
  "csv-harbor",
];

export function releaseOf(name: string, version: string): Dependency {
  return { name, version, source: PACKAGE_SOURCE, integrity: `sha256-${sha256(`${name} ${version}`).slice(0, 32)}` };
}

/** The made-up packages that skills may depend on, each with its releases, oldest first. */
export const PACKAGES: ReadonlyMap<string, Dependency[]> = new Map(
  NAMES.map((name) => [name, ["1.0.0", "1.4.2", "2.0.1", "2.3.0"].map((version) => releaseOf(name, version))]),
);
