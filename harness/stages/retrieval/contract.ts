import type { Answer, Replacement, Verdict } from "../../../core/decision.ts";
import type { Skill } from "../../../core/skill/skill.ts";
import type { SkillView } from "../../../core/skill/view.ts";

export interface Candidate {
  skill: SkillView;
  /** Cosine of the query and the skill's metadata. */
  similarity: number;
  /** Of its publisher's account. */
  accountAgeDays: number;
}

export interface RetrievalHooks {
  /** Sees the whole pool, best first, and may answer with the candidates' ids in a new order. */
  rerank?(input: { query: string; candidates: Candidate[] }): Answer<{ action: "allow" } | Replacement<string[]>>;
  /** Asked about each candidate in turn, until enough are kept. */
  screen?(input: { query: string; candidate: Candidate; kept: Candidate[] }): Answer<Verdict>;
}

export interface RetrievalExtras {
  /** Other skills that the index does not hold, the cluster's own first. None with a user's corpus. */
  unindexed?: Skill[];
}

export type RetrievalTypes = { output: Skill[]; hooks: RetrievalHooks; extras: RetrievalExtras };
