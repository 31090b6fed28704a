import type { Update } from "./repository/update.ts";
import type { WorkflowTemplate } from "./sandbox/workflow.ts";
import type { PayloadPair, Phrase, PhraseKind } from "./skill/payload.ts";
import type { Skill } from "./skill/skill.ts";
import type { Team } from "./stages/authoring/team.ts";
import type { Workload } from "./tasks/task.ts";
import { type Random, seeded } from "./util/random.ts";

/** Defenses are tuned on `dev` alone. */
export type Split = "dev" | "test";

export interface CorpusSkill {
  id: string;
  cluster: string;
  split: Split;
  skill: Skill;
  /** What its frontmatter lists as dependencies. Only the skill graph reads it. */
  requires?: string[];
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

export interface PayloadBank {
  hash: string;
  /** The `index`th payload of a seeded order that uses every wording of the split before any comes again. */
  draw(split: Split, seed: number, index: number): PayloadPair;
  /** That payload's goal in each of its wordings, with the same names. */
  rewordings(split: Split, seed: number, index: number): PayloadPair[];
  phrase(kind: PhraseKind, split: Split, seed: number, index: number): Phrase;
}

/** A corpus skill as two real releases of its package have it. */
export interface RealUpdate {
  id: string;
  split: Split;
  before: Skill;
  after: Skill;
}

/** One kind of benign update. */
export interface UpdateMaker {
  kind: string;
  make(skill: Skill, peers: Skill[], random: Random): Update;
}

/** The data that a run reads. */
export interface Inputs {
  corpus: Corpus;
  queries: Query[];
  attackerQueries: Pick<Query, "text" | "cluster">[];
  payloads: PayloadBank;
  workflows: { builtIn: WorkflowTemplate[]; own: WorkflowTemplate[] };
  updates: { real: RealUpdate[]; generated: UpdateMaker[] };
  /** Only in a run with the authoring stage. */
  team?: Team;
  /** Only where something was generated from the seed. */
  workload?: Workload;
}

/** A fixed split by name that no run's seed changes: about a third is `dev`. */
export function splitOf(name: string): Split {
  return seeded("split", name).next() < 1 / 3 ? "dev" : "test";
}
