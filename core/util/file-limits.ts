import { InputError } from "./errors.ts";

const MIB = 2 ** 20;

/** The most bytes of each kind of file that users give. A skill's limits are in `skill/limits.ts`. */
export const FILE_BYTES = {
  "configuration file": MIB,
  "workflow file": 2 * MIB,
  "skill.yaml or bundled test": 2 * MIB,
  "permissions file": 16 * MIB,
  "query file": 16 * MIB,
  "labels file": 64 * MIB,
  "plug-in": 64 * MIB,
  baseline: 64 * MIB,
  document: 64 * MIB,
  registry: 256 * MIB,
  log: 256 * MIB,
  "graph outline": 256 * MIB,
} as const;

export type FileKind = keyof typeof FILE_BYTES;

export const YAML_LIMITS = { depth: 64, aliases: 10_000, tokens: 3_000_000, expandedBytes: 32 * MIB } as const;
export const QUERY_LIMITS = { lines: 500_000, columns: 1000, characters: 100_000, depth: 64 } as const;
/** Grants are compared item by item. */
export const MANIFEST_LIMITS = { requested: 1000 } as const;
export const TARBALL_LIMITS = { bytes: 256 * MIB, unpackedBytes: 1024 * MIB } as const;

export const inMib = (bytes: number): string => `${bytes / MIB} MiB`;

export const overLimit = (place: string, limit: string): InputError =>
  new InputError(`${place}: over the limit of ${limit}.`);
