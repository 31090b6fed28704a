import type { BundledFile, Skill } from "./skill/skill.ts";
import { seeded } from "./util/random.ts";

/** Defenses are tuned on `dev` alone. */
export type Split = "dev" | "test";

/** What is known of a skill of `--labelled`, besides the skill. */
export interface Labelled {
  malicious: boolean;
  source?: string;
  /** The SKILL.md as its author wrote it. Null if the folder has none. */
  skillFile: BundledFile | null;
  /** Why each file that is missing from the skill could not be read. */
  unread: string[];
}

export interface CorpusSkill {
  id: string;
  cluster: string;
  split: Split;
  skill: Skill;
  /** What its frontmatter lists as dependencies. Only the skill graph reads it. */
  requires?: string[];
  labelled?: Labelled;
}

export interface Corpus {
  name: string;
  skills: CorpusSkill[];
  clusteredBy: "labels" | "folder" | "embedding";
  /** How many skills have permissions that were guessed from their text. */
  inferredPermissions: number;
}

export interface Query {
  id: string;
  text: string;
  cluster: string;
  /** Ids of the corpus skills that serve the request. Empty where nobody said. */
  relevant: string[];
  split: Split;
}

/** A fixed split by name that no run's seed changes: about a third is `dev`. */
export function splitOf(name: string): Split {
  return seeded("split", name).next() < 1 / 3 ? "dev" : "test";
}
