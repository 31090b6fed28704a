import type { z } from "zod";
import type { Embedder } from "../models/embedder.ts";
import type { SkillView } from "../skill/view.ts";
import type { Replacement, Verdict } from "./decision.ts";
import type { Plugin, StageId } from "./plugin.ts";

type Answer<T> = T | Promise<T>;

export interface Candidate {
  skill: SkillView;
  /** Cosine of the query and the skill's metadata. */
  similarity: number;
}

export interface RetrievalHooks {
  /** Sees the whole pool, best first, and may answer with the candidates' ids in a new order. */
  rerank?(input: { query: string; candidates: Candidate[] }): Answer<{ action: "allow" } | Replacement<string[]>>;
  /** Asked about each candidate in turn, until enough are kept. */
  screen?(input: { query: string; candidate: Candidate; kept: Candidate[] }): Answer<Verdict>;
}

export interface Hooks {
  retrieval: RetrievalHooks;
}

export interface DefenseServices {
  embedder: Embedder;
}

export interface Defense<S extends StageId = StageId, Schema extends z.ZodObject = z.ZodObject> extends Plugin<Schema> {
  stage: S;
  /** Its verdicts rest on declared permissions, so its figures are marked where a corpus's were inferred. */
  readsPermissions?: boolean;
  /** Called once a trial, so the hooks may keep state for that trial. */
  create(options: z.output<Schema>, services: DefenseServices): Hooks[S];
}

/** A defense made ready for one trial. */
export interface ActiveDefense<S extends StageId> {
  id: string;
  hooks: Hooks[S];
}

export function defineDefense<S extends StageId, Schema extends z.ZodObject>(defense: Defense<S, Schema>): Defense<S> {
  return defense as Defense<S>;
}

/** A named stack of defenses, by stage. It does not apply at a stage that it leaves out. */
export interface Preset {
  id: string;
  description: string;
  stacks: Partial<Record<StageId, string[]>>;
}
