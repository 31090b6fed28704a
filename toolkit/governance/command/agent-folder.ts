import { lstat, readdir } from "node:fs/promises";
import { join } from "node:path";
import { readBounded } from "../../../core/skill/disk.ts";
import { folderNameOf } from "../../../core/skill/write.ts";
import { groupBy } from "../../../core/util/collections.ts";
import { InputError } from "../../../core/util/errors.ts";
import type { Version } from "../lifecycle.ts";
import { type Contents, contentsOf, described, differences, isFinderIndex } from "./contents.ts";
import { isExecutable } from "./folders.ts";
import { labelOf } from "./versions.ts";

/** In an agent's folder: the versions that `install` wrote there. */
export const RECORD_FILE = ".skillsec-installed.json";

export const GIT_ATTRIBUTES = ".gitattributes";

export const installName = ({ skill }: Version): string =>
  folderNameOf({
    name: skill.name
      .normalize("NFKC")
      .toLowerCase()
      .replace(/[^\p{L}\p{N}]+/gu, "-")
      .replace(/^-|-$/g, ""),
  });

/** Everything under a folder. No link is followed, and nothing is skipped that an agent could run. */
export async function readContents(folder: string, inside = "", contents: Contents = new Map()): Promise<Contents> {
  for (const name of await readdir(join(folder, inside))) {
    const path = inside + name;
    const stats = await lstat(join(folder, path));
    if (stats.isDirectory()) {
      await readContents(folder, `${path}/`, contents);
      continue;
    }
    const bytes = stats.isFile()
      ? await readBounded(join(folder, path), "bundledFileBytes").catch(() => undefined)
      : undefined;
    if (!bytes || !isFinderIndex(path, bytes)) contents.set(path, { bytes, isExecutable: isExecutable(stats) });
  }
  return contents;
}

/** The version that may be in an agent's folder under each name. A canary takes the place of its active version. */
export function servingByName(versions: Version[], withCanaries: boolean): Map<string, Version> {
  const serving = versions.filter(({ status }) => status === "active" || (withCanaries && status === "canary"));
  return new Map(
    [...groupBy(serving, installName)].map(([name, group]) => {
      const [first] = group;
      const other = group.find(({ skill, home }) => skill.name !== first.skill.name || home !== first.home);
      if (other)
        throw new InputError(`${labelOf(first)} and ${labelOf(other)} both need the folder ${name}. Roll one back.`);
      return [name, group.find(({ status }) => status === "canary") ?? first];
    }),
  );
}

function whyNotServing({ status, supersededAt }: Version): string {
  if (status === "revoked") return "revoked";
  if (status !== "deprecated") return `not active (${status})`;
  return supersededAt === undefined ? "expired or withdrawn" : "replaced by a newer version";
}

function problemsIn(contents: Contents, known: Version[], serving: Version | undefined): string[] {
  const found = serving && differences(contentsOf(serving), contents);
  if (found?.length === 0) return [];
  const match = known.find((version) => differences(contentsOf(version), contents).length === 0);
  if (match) return [`${labelOf(match)} is ${whyNotServing(match)}`];
  return found ? found.map((difference) => `${described(difference)} since approval`) : ["not approved"];
}

/** Why an agent's folder is not as approved. It goes by content alone, whoever wrote it. */
export async function checkFolder(folder: string, versions: Version[], withCanaries: boolean) {
  const serving = servingByName(versions, withCanaries);
  const byName = groupBy(versions, installName);
  const problems: string[] = [];
  const approved: string[] = [];
  for (const name of (await readdir(folder)).sort()) {
    const path = join(folder, name);
    const stats = await lstat(path);
    if (stats.isFile()) {
      const isFinders = name === ".DS_Store" && isFinderIndex(name, await readBounded(path, "bundledFileBytes"));
      if (![RECORD_FILE, GIT_ATTRIBUTES].includes(name) && stats.size > 0 && !isFinders)
        problems.push(`${name}: a file that is in no approved skill`);
    } else if (!stats.isDirectory()) problems.push(`${name}: a link or special file, whose content no approval covers`);
    else {
      const contents = await readContents(path);
      if (contents.size === 0) continue;
      const found = problemsIn(contents, byName.get(name) ?? [], serving.get(name));
      if (found.length === 0) approved.push(name);
      problems.push(...found.map((problem) => `${name}: ${problem}`));
    }
  }
  return { approved, problems };
}
