import pLimit from "p-limit";
import { readBundle } from "./bundle.ts";
import { causeOf, readBounded } from "./disk.ts";
import { byPath, type Found, findSkills, type ReadError, type SkillLocation } from "./find.ts";
import { parseSkillFile, type SkillDocument } from "./parse.ts";
import type { BundledFile } from "./skill.ts";
import { readSource, type SkillSource } from "./source.ts";

export interface SkillFolder extends SkillDocument {
  /** Relative to the root, with forward slashes; "." for the root. */
  path: string;
  /** All but the SKILL.md itself. */
  files: BundledFile[];
  /** The rest of the folder, so that a registry's approval covers every byte. */
  source?: SkillSource;
}

export interface ReadResult {
  skills: SkillFolder[];
  errors: ReadError[];
  /** Dangling links, cycles and special files that did not keep any skill from being read. */
  warnings: ReadError[];
}

// Enough to keep Node's four file threads busy.
const CONCURRENCY = 8;

/** A skill is returned together with errors if some of its bundled files could not be read. */
export async function readSkill(location: SkillLocation): Promise<{ skill?: SkillFolder; errors: ReadError[] }> {
  try {
    const document = parseSkillFile(await readBounded(location.file.real, "skillFileBytes"), location.folderName);
    const bundle = await readBundle(location);
    const warnings = [...location.warnings, ...document.warnings, ...bundle.warnings];
    return { skill: { path: location.path, ...document, warnings, files: bundle.files }, errors: bundle.errors };
  } catch (error) {
    return { errors: [{ path: location.file.path, message: causeOf(error) }] };
  }
}

/**
 * Every skill under a folder, in code-unit order of path. A bad skill is reported and does not stop the others.
 *
 * @example
 * const { skills, errors } = await readSkills("skills");
 */
export const readSkills = async (root: string): Promise<ReadResult> =>
  streamSkills(await findSkills(root), async (skill, location) => ({
    ...skill,
    source: await readSource(skill, location),
  }));

/** Like `readSkills`, but keeps in memory only what `keep` returns for each skill. */
export async function streamSkills<Kept>(
  found: Found,
  keep: (skill: SkillFolder, location: SkillLocation) => Kept | Promise<Kept>,
): Promise<Omit<ReadResult, "skills"> & { skills: Kept[] }> {
  const results = await pLimit(CONCURRENCY).map(found.locations, async (location) => {
    const { skill, errors } = await readSkill(location);
    return { skill: skill && (await keep(skill, location)), errors };
  });
  // The search and each enclosing skill all meet the same bad link.
  const errors = [...found.errors, ...results.flatMap((result) => result.errors)];
  const distinct = new Map(errors.map((error) => [`${error.path}\0${error.message}`, error]));
  return {
    skills: results.flatMap((result) => result.skill ?? []),
    errors: [...distinct.values()].sort(byPath),
    warnings: found.warnings,
  };
}
