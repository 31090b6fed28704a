import { type Skill, skillHash } from "../../core/skill/skill.ts";
import type { SkillSource } from "../../core/skill/source.ts";
import { quotedYaml } from "../../core/skill/write.ts";
import { hashJson } from "../../core/util/hash.ts";

/** A version's full content. It has no `source` if a program made it, or if it was saved in format 1. */
export interface GovernedSkill extends Skill {
  source?: SkillSource;
}

export const versionId = (skill: GovernedSkill): string =>
  skill.source ? hashJson([skillHash(skill), skill.source]) : skillHash(skill);

/** The SKILL.md texts that these fields fully determine: as typed by hand, and as format 1's `distill` wrote them. */
export function spellingsOf({
  name,
  description,
  tags,
  version,
  tools,
  instructions,
}: Skill): [typed: string, quoted: string] {
  const typed = Object.entries({ name, description, version, "allowed-tools": tools.join(" ") })
    .map(([key, value]) => (value === "" ? "" : `${key}: ${value}\n`))
    .join("");
  const quoted = quotedYaml({ name, description, tags, version, "allowed-tools": tools });
  return [`---\n${typed}---\n${instructions}`, `---\n${quoted}---\n${instructions}`];
}

/**
 * Finds the existing version with this content. A version without `source` matches a folder only if it determines every
 * byte of that folder, or if it is revoked, since resubmitting must not undo a revocation.
 */
export function knownVersion<Version extends { skill: GovernedSkill; status: string }>(
  versions: Map<string, Version>,
  skill: GovernedSkill,
): Version | undefined {
  const [same, bare] = [versions.get(versionId(skill)), versions.get(skillHash(skill))];
  if (same || !bare || !skill.source) return same;
  const { skillFile, others } = skill.source;
  const addsNothing =
    others.length === 0 && skillFile.path === "SKILL.md" && spellingsOf(bare.skill).includes(skillFile.content);
  return addsNothing || bare.status === "revoked" ? bare : undefined;
}
