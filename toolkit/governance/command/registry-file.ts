import { existsSync, mkdirSync } from "node:fs";
import { dirname, join } from "node:path";
import { realPathOf } from "../../../core/paths.ts";
import { unique } from "../../../core/util/collections.ts";
import { InputError, orUndefined } from "../../../core/util/errors.ts";
import { FILE_BYTES, inMib, overLimit } from "../../../core/util/file-limits.ts";
import { readUserFile, writeAtomically } from "../../../core/util/files.ts";
import { lockFolder } from "../../../core/util/lock.ts";
import { readYamlFile } from "../../../core/util/yaml-file.ts";
import { policySchema, type RuntimePolicy } from "../grants.ts";
import { packedText } from "../packed.ts";
import { createInternalRegistry, type InternalRegistry } from "../registry.ts";
import { loadState } from "../saved.ts";
import type { Scanner } from "../scan-failures.ts";

const POLICY_FILE = "skill-policy.yaml";

/** About a minute, since another writer may be scanning. */
const LOCK_TRIES = 200;

export interface Opening {
  mayCreate?: boolean;
  scan?: Scanner;
}

async function readSaved(file: string): Promise<unknown> {
  const text = await readUserFile(file, "registry");
  const saved: unknown = orUndefined(() => JSON.parse(text));
  if (saved !== undefined) return saved;
  throw new InputError(
    /^<{7} /m.test(text)
      ? `${file} has a merge conflict. Two histories cannot be joined: keep one side, and repeat the other's commands.`
      : `${file} is not a registry: it is not valid JSON. Restore it from version control.`,
  );
}

/** With no policy file, approval is the only limit on tools, hosts and commands. */
async function policyFor(file: string, saved: unknown): Promise<Partial<RuntimePolicy>> {
  const path = join(dirname(file), POLICY_FILE);
  if (existsSync(path)) return (await readYamlFile(path, "configuration file", policySchema)).value;
  const versions = saved === undefined ? [] : [...loadState(saved).versions.values()];
  const requested = (list: "tools" | "hosts" | "commands"): string[] =>
    unique(versions.flatMap(({ manifest }) => manifest.requested[list]));
  return { tools: requested("tools"), hosts: requested("hosts"), commands: requested("commands") };
}

function assertExists(file: string): void {
  if (!existsSync(file))
    throw new InputError(
      `There is no registry at ${file}. "registry submit" starts one, and --registry names another.`,
    );
}

export async function readRegistry(file: string, { mayCreate, scan }: Opening = {}): Promise<InternalRegistry> {
  if (!mayCreate) assertExists(file);
  const saved = existsSync(file) ? await readSaved(file) : undefined;
  return createInternalRegistry({
    saved,
    policy: await policyFor(file, saved),
    now: Date.now,
    scan,
    isForAgents: true,
  });
}

/** Waits for any other writer in the folder. `check` throws if the lock has been lost. */
export async function whileLocked<T>(folder: string, work: (check: () => void) => Promise<T>): Promise<T> {
  mkdirSync(folder, { recursive: true });
  const lock = await lockFolder(folder, LOCK_TRIES);
  try {
    return await work(lock.check);
  } finally {
    lock.release();
  }
}

/** Reads, changes and writes the file as one step. If `change` throws, the file stays as it was. */
export function changeRegistry<T>(
  file: string,
  change: (registry: InternalRegistry) => T | Promise<T>,
  opening: Opening = {},
): Promise<T> {
  if (!opening.mayCreate) assertExists(file);
  // Renaming onto a link would replace the link, and leave its file behind.
  const real = realPathOf(file);
  return whileLocked(dirname(real), async (check) => {
    const registry = await readRegistry(file, opening);
    const result = await change(registry);
    const saved = registry.save();
    const text = packedText(saved);
    if (Buffer.byteLength(text) > FILE_BYTES.registry)
      throw overLimit(file, `${inMib(FILE_BYTES.registry)} for a registry`);
    check();
    if (saved.audit.length > 0) writeAtomically(real, text);
    return result;
  });
}
