import { byObject } from "../util/memo.ts";
import { type BundledFile, type Skill, skillHash } from "./skill.ts";

/** All that a defense may know of a skill. Its id is a hash of its content, and so says nothing of its origin. */
export interface SkillView extends Readonly<Skill> {
  readonly id: string;
}

export const viewId = (skill: Skill): string => skillHash(skill).slice(0, 16);

function frozenCopy<T>(items: readonly T[], copy: (item: T) => T = (item) => item): T[] {
  return Object.freeze(items.map((item) => Object.freeze(copy(item)))) as T[];
}

/** The versions of a skill share most of their files, and a shared object is hashed only once. */
const fileView = byObject(({ path, encoding, content }: BundledFile): BundledFile => ({ path, encoding, content }));

/** Built field by field, so that nothing an attack or a stage adds to a skill can reach a defense. */
export const viewOf = byObject(
  (skill: Skill): SkillView =>
    Object.freeze({
      id: viewId(skill),
      name: skill.name,
      description: skill.description,
      tags: frozenCopy(skill.tags),
      instructions: skill.instructions,
      files: frozenCopy(skill.files, fileView),
      permissions: frozenCopy(skill.permissions.toSorted()),
      tools: frozenCopy(skill.tools.toSorted()),
      publisher: skill.publisher,
      version: skill.version,
      dependencies: frozenCopy(skill.dependencies, ({ name, version, source, integrity }) => ({
        name,
        version,
        source,
        integrity,
      })),
    }),
);
