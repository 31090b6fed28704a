import type { Permission } from "../../core/skill/skill.ts";

/**
 * The relations between two skills, read as "from … to":
 * - `similar_to`: they do much the same job. It holds both ways, and is given once.
 * - `belong_to`: from is a part of to, which is a larger skill or a category.
 * - `compose_with`: from produces what to goes on with.
 * - `depend_on`: from needs to.
 */
export const SKILL_RELATIONS = ["similar_to", "belong_to", "compose_with", "depend_on"] as const;
export type SkillRelation = (typeof SKILL_RELATIONS)[number];

export const RELATIONS = [
  ...SKILL_RELATIONS,
  "conflicts_with",
  "refers_to",
  "documented_by",
  "reads",
  "writes",
] as const;
export type Relation = (typeof RELATIONS)[number];

export interface Edge {
  from: string;
  to: string;
  relation: Relation;
  /** Shown to the user. It may quote a skill, so it is untrusted and must not be published. */
  evidence: string;
  basis: "embedding" | "category" | "folder" | "frontmatter" | "mention" | "file-type" | "bundle" | "link";
  /** The cosine of the two skills' metadata. */
  similarity?: number;
  /**
   * On `compose_with` and `depend_on`: a type that the earlier skill writes and the later one reads, where there is one.
   * The earlier is `from` in a composition, and `to` in a dependency.
   */
  fileType?: string;
}

export interface Rating {
  level: "good" | "fair" | "poor";
  reasons: string[];
}

export interface Ratings {
  /** Added by the caller from a scan; `buildGraph` leaves it out. */
  safety?: Rating & { verdict: string };
  completeness: Rating;
  executability: Rating;
  maintainability: Rating;
  cost: Rating & { tokens: number };
}

export interface SkillNode {
  /** As in the corpus. */
  id: string;
  kind: "skill";
  name: string;
  description: string;
  path?: string;
  category: string;
  /** The skill's own tags, then the most distinctive words of its description. */
  tags: string[];
  permissions: Permission[];
  /** File types, strongest evidence first. */
  reads: string[];
  writes: string[];
  /** Dependencies that it names but the collection lacks. */
  missing: string[];
  /** The id of the first member of its clone group, if it is in one. */
  cloneGroup?: string;
  ratings: Ratings;
}

export interface OtherNode {
  id: string;
  kind: "category" | "document" | "file-type";
  name: string;
}

export type GraphNode = SkillNode | OtherNode;

export interface SkillGraph {
  skills: SkillNode[];
  others: OtherNode[];
  /** The edges that join two skills. */
  links: Edge[];
  /** The edges from a skill to its category, documents and file types. */
  attachments: Edge[];
}

const QUOTE_LENGTH = 160;

export function quoteOf(line: string, offset = 0): string {
  const start = Math.max(0, Math.min(offset - QUOTE_LENGTH / 2, line.length - QUOTE_LENGTH));
  const end = start + QUOTE_LENGTH;
  return `"${start > 0 ? "…" : ""}${line.slice(start, end).trim()}${end < line.length ? "…" : ""}"`;
}

export const rounded = (similarity: number): number => Number(similarity.toFixed(3));
