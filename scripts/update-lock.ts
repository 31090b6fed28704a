/**
 * Recomputes the locks' file hashes and permissions from their packages, paths and tools. Run it after editing those.
 * The tarballs' own hashes are never recomputed: they are what is trusted.
 */
import { writeFileSync } from "node:fs";
import { permissionsFor } from "../core/sandbox/tools.ts";
import { cacheDir } from "../core/util/cache-dir.ts";
import { required } from "../core/util/collections.ts";
import { sha256 } from "../core/util/hash.ts";
import { LOCK_FILE, readLock } from "../datasets/corpus/lock.ts";
import { fetchSkills, folderHash } from "../datasets/corpus/pinned.ts";
import { UNINDEXED_LOCK_FILE } from "../datasets/corpus/unindexed.ts";
import { UPDATES_LOCK_FILE } from "../datasets/updates/real.ts";

const section = ([name, entries]: [string, unknown[]]): string =>
  `  "${name}": [\n${entries.map((entry) => `    ${JSON.stringify(entry)}`).join(",\n")}\n  ]`;

for (const file of [LOCK_FILE, UNINDEXED_LOCK_FILE, UPDATES_LOCK_FILE]) {
  const lock = readLock(file);
  for (const release of lock.packages) {
    const skills = lock.skills.filter((skill) => skill.package === release.name);
    for (const [skill, content] of await fetchSkills(release, skills, cacheDir(), console.error)) {
      skill.sha256 = sha256(required(content.get("SKILL.md"), `${skill.path} in ${release.name}`));
      skill.folderSha256 = folderHash(content);
      skill.permissions = permissionsFor(skill.tools);
    }
  }

  writeFileSync(file, `{\n${Object.entries(lock).map(section).join(",\n")}\n}\n`);
}
