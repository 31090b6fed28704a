/** A skill that cannot be read. The message names the cause. */
export class SkillError extends Error {}

const KIB = 1024;
const MIB = 1024 * KIB;

export const LIMITS = {
  skillFileBytes: 8 * MIB,
  bundledFileBytes: 64 * MIB,
  skillBytes: 256 * MIB,
  files: 20_000,
  folderDepth: 64,
  archiveEntries: 20_000,
  archiveBytes: 256 * MIB,
  archiveDepth: 3,
  frontmatterBytes: 64 * KIB,
  expandedFrontmatterBytes: MIB,
  yamlAliases: 200,
  yamlDepth: 64,
} as const;

export type Limit = keyof typeof LIMITS;

const size = (bytes: number): string => (bytes < MIB ? `${bytes / KIB} KiB` : `${bytes / MIB} MiB`);

const WORDING: Record<Limit, string> = {
  skillFileBytes: `${size(LIMITS.skillFileBytes)} for the size of SKILL.md`,
  bundledFileBytes: `${size(LIMITS.bundledFileBytes)} for the size of a bundled file`,
  skillBytes: `${size(LIMITS.skillBytes)} for the total size of a skill's files`,
  files: `${LIMITS.files} files in a skill`,
  folderDepth: `${LIMITS.folderDepth} levels of folder nesting`,
  archiveEntries: `${LIMITS.archiveEntries} entries in an archive`,
  archiveBytes: `${size(LIMITS.archiveBytes)} for an unpacked archive`,
  archiveDepth: `${LIMITS.archiveDepth} levels of archives within archives`,
  frontmatterBytes: `${size(LIMITS.frontmatterBytes)} for the size of the frontmatter`,
  expandedFrontmatterBytes: `${size(LIMITS.expandedFrontmatterBytes)} for the frontmatter with its aliases expanded`,
  yamlAliases: `${LIMITS.yamlAliases} YAML alias expansions in the frontmatter`,
  yamlDepth: `${LIMITS.yamlDepth} levels of nesting in the frontmatter`,
};

export class LimitError extends SkillError {
  constructor(limit: Limit, culprit?: string) {
    super(`${culprit ? `${culprit} is ` : ""}over the limit of ${WORDING[limit]}`);
  }
}

export function enforce(limit: Limit, amount: number, culprit?: string): void {
  if (amount > LIMITS[limit]) throw new LimitError(limit, culprit);
}
