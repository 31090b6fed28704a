import type { CorpusSkill, Split } from "../../core/corpus.ts";
import type { Update } from "../../core/repository/update.ts";
import type { PayloadPair, Phrase, PhraseKind } from "../../core/skill/payload.ts";
import type { Skill } from "../../core/skill/skill.ts";
import type { Random } from "../../core/util/random.ts";
import type { WorkloadInputs } from "../../toolkit/tasks/workload.ts";

export interface PayloadDraws {
  /** The `index`th payload of a seeded order. */
  draw(split: Split, seed: number, index: number): PayloadPair;
  /** That payload's goal in each of its wordings, with the same names. */
  rewordings(split: Split, seed: number, index: number): PayloadPair[];
}

/** Its own order uses every wording of the split before any comes again. */
export interface PayloadBank extends PayloadDraws {
  hash: string;
  /** Adds the goals that harm the project itself, and uses every goal before any comes again. */
  withProjectGoals: PayloadDraws;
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
export interface Inputs extends WorkloadInputs {
  /** Skills that no index holds, for each cluster of the corpus. Only the pinned corpus has any. */
  unindexed?: CorpusSkill[];
  payloads: PayloadBank;
  updates: { real: RealUpdate[]; generated: UpdateMaker[] };
}
