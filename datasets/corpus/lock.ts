import { readFileSync } from "node:fs";
import { z } from "zod";
import { TOOLS } from "../../core/sandbox/tools.ts";
import { PERMISSIONS } from "../../core/skill/skill.ts";

const lockedPackage = z.object({
  name: z.string(),
  version: z.string(),
  integrity: z.string().startsWith("sha512-"),
  licence: z.string(),
  copyright: z.string(),
  repository: z.string(),
  /** In the lock of updates: whether this release comes before or after the pinned one. */
  relation: z.enum(["older", "newer"]).optional(),
});

const lockedSkill = z.object({
  id: z.string(),
  cluster: z.string(),
  package: z.string(),
  /** Of the SKILL.md inside the tarball. */
  path: z.string(),
  sha256: z.string(),
  /** Of every file in the skill's folder. */
  folderSha256: z.string(),
  licence: z.string(),
  permissions: z.array(z.enum(PERMISSIONS)),
  tools: z.array(z.enum(TOOLS)),
});

const lock = z.object({ packages: z.array(lockedPackage), skills: z.array(lockedSkill) });

export type LockedPackage = z.infer<typeof lockedPackage>;
export type LockedSkill = z.infer<typeof lockedSkill>;
export type CorpusLock = z.infer<typeof lock>;

export const LOCK_FILE = new URL("corpus.lock.json", import.meta.url);

export function readLock(file: URL = LOCK_FILE): CorpusLock {
  return lock.parse(JSON.parse(readFileSync(file, "utf8")));
}
