import { realpath, stat } from "node:fs/promises";
import { basename, dirname, resolve } from "node:path";
import { decodeText } from "../text/decode.ts";
import { hasCode, InputError } from "../util/errors.ts";
import { compareText } from "../util/hash.ts";
import { causeOf, readBounded } from "./disk.ts";
import { afterOpeningFence } from "./frontmatter.ts";
import { type Entry, type Listing, type Place, walk } from "./walk.ts";

export interface ReadError {
  path: string;
  message: string;
}

/** A folder with a skill file, whether or not that file can be parsed. Paths are relative to the root. */
export interface SkillLocation extends Place {
  /** The real path of the root, which no link may leave. */
  tree: string;
  folderName: string;
  file: Place;
  warnings: string[];
}

export interface Found {
  locations: SkillLocation[];
  errors: ReadError[];
  warnings: ReadError[];
}

export const SKILL_FILE = /^skills?\.md$/i;

const isOrdinary = (name: string): boolean =>
  ![".git", "node_modules", "__MACOSX"].includes(name) && !name.startsWith("._");

export const byPath = (a: { path: string }, b: { path: string }): number => compareText(a.path, b.path);

export async function folderOf(root: string): Promise<string> {
  try {
    if ((await stat(root)).isDirectory()) return resolve(root);
  } catch (error) {
    const isMissing = hasCode(error, "ENOENT") || hasCode(error, "ENOTDIR");
    throw new InputError(`${root} ${isMissing ? "does not exist" : causeOf(error)}.`);
  }
  if (SKILL_FILE.test(basename(root))) return dirname(resolve(root));
  throw new InputError(`${root} is neither a folder nor a SKILL.md file.`);
}

/** `skills.md` is also a common name for a page about skills, so it has to look like one to count. */
async function declaresSkill(entry: Entry): Promise<boolean> {
  if (entry.kind !== "file") return false;
  try {
    const rest = afterOpeningFence(decodeText(await readBounded(entry.real, "skillFileBytes")).text);
    return /^["']?(?:name|description)["']?:/m.test(rest?.split("\n---", 1)[0] ?? "");
  } catch {
    // It cannot be ruled out, and reading it as a skill reports the cause.
    return true;
  }
}

/** The files that could be the folder's skill file, the best first. */
async function skillFiles({ entries }: Listing): Promise<Entry[]> {
  const named = entries.filter((entry) => SKILL_FILE.test(entry.name));
  // Code-unit order puts SKILL.md ahead of its other spellings.
  const singular = named.filter((entry) => entry.name.toLowerCase() === "skill.md");
  if (singular.length > 0) return singular;
  for (const entry of named) if (await declaresSkill(entry)) return [entry];
  return [];
}

/** Finds skill folders, in code-unit order, without reading the skills. */
export async function findSkills(root: string, isSearched = isOrdinary): Promise<Found> {
  const folder = await folderOf(root);
  const tree = await realpath(folder);
  const found: Found = { locations: [], errors: [], warnings: [] };
  for await (const listing of walk(tree, tree, isSearched)) {
    if (listing.kind !== "listing") {
      found.errors.push({ path: listing.path, message: listing.message });
      continue;
    }
    const [file, ...others] = await skillFiles(listing);
    for (const entry of listing.entries) {
      if (!("message" in entry) || !isSearched(entry.name)) continue;
      const problems = entry.kind === "error" || entry === file ? found.errors : found.warnings;
      problems.push({ path: entry.path, message: entry.message });
    }
    if (file?.kind === "folder") found.errors.push({ path: file.path, message: "a folder, not a file" });
    if (file?.kind !== "file") continue;

    const warnings = others.map((other) => `${other.name} is also present, and was read as a bundled file`);
    if (file.name !== "SKILL.md") warnings.push(`the file is named ${file.name}; some loaders find only SKILL.md`);
    const { path, real } = listing;
    const folderName = basename(path === "." ? folder : path);
    found.locations.push({ path, real, tree, folderName, file: { path: file.path, real: file.real }, warnings });
  }
  found.locations.sort(byPath);
  found.errors.sort(byPath);
  found.warnings.sort(byPath);
  return found;
}
