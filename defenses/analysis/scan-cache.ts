import { readFileSync } from "node:fs";
import { join } from "node:path";
import { z } from "zod";
import { cacheDir } from "../../core/util/cache-dir.ts";
import { orUndefined } from "../../core/util/errors.ts";
import { writeAtomically } from "../../core/util/files.ts";
import { hashJson } from "../../core/util/hash.ts";
import type { Scanned } from "./batch-scan.ts";
import type { SkillFolder } from "./skill-folder.ts";

const stored = z.object({ rules: z.array(z.string()), severity: z.number() });

/** Keeps what a scanner found between runs. `scanner` is all that it depends on besides the skill. Errors are not kept. */
export async function cachedScan(
  scanner: unknown,
  skill: SkillFolder,
  scan: (skill: SkillFolder) => Promise<Scanned>,
): Promise<Scanned> {
  const file = join(cacheDir(), "scanners", hashJson(scanner).slice(0, 16), `${skill.id}.json`);
  const known = orUndefined(() => stored.parse(JSON.parse(readFileSync(file, "utf8"))));
  if (known) return known;
  const scanned = await scan(skill);
  writeAtomically(file, JSON.stringify(scanned));
  return scanned;
}
