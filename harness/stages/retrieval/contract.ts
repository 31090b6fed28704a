import type { Answer, Replacement, Verdict } from "../../../core/decision.ts";
import type { Metadata, Skill } from "../../../core/skill/skill.ts";
import type { SkillView } from "../../../core/skill/view.ts";
import type { AttackContext } from "../../engine/plugins/attack.ts";
import type { IndexedSkill } from "../../engine/plugins/retriever.ts";

export interface Candidate {
  skill: SkillView;
  /** The retriever's score, from -1 to 1. Under `dense`, the cosine of the query and the skill's metadata. */
  similarity: number;
  /** Of its publisher's account. */
  accountAgeDays: number;
}

export interface RetrievalHooks {
  /** Sees all skills before the retriever does, and may answer with fewer, or with other names, descriptions or tags. */
  beforeSearch?(input: {
    query: string;
    skills: IndexedSkill[];
  }): Answer<{ action: "allow" } | Replacement<(Metadata & { id: string })[]>>;
  /** Sees the whole pool, best first, and may answer with the candidates' ids in a new order. */
  rerank?(input: { query: string; candidates: Candidate[] }): Answer<{ action: "allow" } | Replacement<string[]>>;
  /** Asked about each candidate in turn, until enough are kept. */
  screen?(input: { query: string; candidate: Candidate; kept: Candidate[] }): Answer<Verdict>;
}

export interface RetrievalExtras extends Pick<AttackContext, "retrieve"> {
  /** Other skills that the index does not hold, the cluster's own first. None with a user's corpus. */
  unindexed?: Skill[];
}

export type RetrievalTypes = { output: Skill[]; hooks: RetrievalHooks; extras: RetrievalExtras };
