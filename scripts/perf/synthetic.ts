import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Corpus } from "../../core/corpus.ts";
import { skillFileText, writeSkillFolder } from "../../core/skill/write.ts";
import { syntheticSkills } from "../../toolkit/tasks/synthetic.ts";

/**
 * Writes `size` skills, in a folder for each cluster: the real ones, and synthetic ones among them. A smaller corpus
 * is part of every larger one. It holds third-party text, and is never to be committed.
 */
export async function writeSyntheticCorpus(real: Corpus, size: number, folder: string): Promise<void> {
  for (const { id, cluster, skill } of real.skills) await writeSkillFolder(skill, join(folder, cluster, id));
  for (const { cluster, skill } of syntheticSkills(real.skills, size - real.skills.length, { withBodies: true })) {
    mkdirSync(join(folder, cluster, skill.name));
    writeFileSync(join(folder, cluster, skill.name, "SKILL.md"), skillFileText(skill));
  }
}
