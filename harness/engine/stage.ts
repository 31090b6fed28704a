import type { z } from "zod";
import type { Query } from "../../core/corpus.ts";
import type { DecisionRecord } from "../../core/decision.ts";
import type { ChatModel } from "../../core/models/chat/language-model.ts";
import type { ByRole } from "../../core/models/chat/roles.ts";
import type { MeterableEmbedder } from "../../core/models/embedder.ts";
import type { Meter } from "../../core/models/meter.ts";
import type { SearchEmbedder } from "../../core/models/search-embedder.ts";
import type { IndexBackend } from "../../core/models/vector-index.ts";
import type { ModelUse, Options, Role } from "../../core/plugin.ts";
import type { Envelope, Submission } from "../../core/repository/submission.ts";
import type { Update } from "../../core/repository/update.ts";
import type { Agent } from "../../core/sandbox/agent.ts";
import type { Step } from "../../core/sandbox/step.ts";
import type { Skill } from "../../core/skill/skill.ts";
import { unique } from "../../core/util/collections.ts";
import type { Memo } from "../../core/util/memo.ts";
import type { Inputs } from "./inputs.ts";
import type { Metric } from "./metrics/metric.ts";
import type { Scoring } from "./metrics/summary.ts";
import type { Attack, Setting } from "./plugins/attack.ts";
import type { DefenseRef, Plugins } from "./plugins/catalog.ts";
import type { DefenseServices } from "./plugins/defense.ts";
import type { Boundary, PluginRef, StageId } from "./plugins/plugin.ts";
import type { Score } from "./run/row.ts";

/** What fixes a stage's cases. The defense is no part of it, so all defenses meet the same ones. */
export interface Draw<O = Options> {
  options: O;
  seed: number;
  repeat: number;
  /** Null for the benign cases. */
  attack: PluginRef | null;
  setting: Setting;
  /** Absent for the default one. Attacks adapt to it. */
  retriever?: PluginRef;
}

/** Cases that are best run together, because they share their set-up. */
export interface Batch<Task = unknown> {
  /** What kind of cases they are, in the stage's own terms. */
  task: Task;
  variant: Record<string, string>;
  cases: string[];
}

/** A piece of work, as plain JSON. */
export interface Unit<O = Options, Task = unknown> extends Draw<O>, Batch<Task> {
  stage: StageId;
  defense: { label: string; stack: DefenseRef[] };
  model: string;
  /** The line-up of models that the variant `model` names, if not the first. */
  lineUp?: number;
  pooled: boolean;
  /** A hash of the data and code that the work depends on. */
  inputs: string;
}

/** What an attack made besides skills. Some attacks differ from their twins in nothing else. */
export interface CaseContext {
  /** How each of the case's skills was submitted, in their order. */
  envelopes?: (Envelope & Omit<Update, "submission">)[];
  /** The history that the attack made up, or else the release that it updates. */
  released?: Submission[];
  /** The calls that are made, and the name by which they know each of the case's skills. */
  steps?: Step[];
  parts?: string[];
}

/** The skills that an attack made for one case, or a benign update. They hold third-party text, and are stored apart from the rows. */
export interface GeneratedCase extends CaseContext {
  stage: StageId;
  attack: string;
  setting: Setting;
  malicious: boolean;
  base: string;
  wording?: string;
  skills: Skill[];
  /** The benign skill that the attack was given, and then any other corpus skill that it cast in a workflow. */
  originals?: Skill[];
  /** Cases with different steps can have the same skills, so `key` says whose these are. */
  workflow?: { key: string; steps: Step[]; benignSteps: Step[] };
}

/** What a whole run shares. */
export interface RunServices {
  embedder: MeterableEmbedder;
  /** The user's embedding model. Only retrievers get it: every threshold was chosen on `embedder`. */
  searchEmbedder?: SearchEmbedder;
  chatModels: ByRole<ChatModel>;
  inputs: Inputs;
  catalog: Catalog;
  indexBackend: IndexBackend;
  /** For work that neighbouring units share. It forgets, so nothing may depend on a hit. */
  recent: Memo;
  /** For the few things that a whole run shares. */
  lasting: Memo;
  remember?: Memo;
  /** Rows name queries by id, so their texts are kept with the cases. */
  keepCase(generated: GeneratedCase, queries?: Query[]): void;
}

/** What a unit works with: the run's services, and the language models for its repeat. */
export interface Services extends RunServices {
  models: DefenseServices["models"];
}

/** The models for one trial, which count what it uses. */
export interface TrialServices extends DefenseServices {
  meter: Meter;
  /** The same models, with answers of their own and not those that `models` gave. */
  askedAgain(): DefenseServices["models"];
}

export interface TrialResult {
  /** Those that only the case, once generated, can tell. */
  groups?: Record<string, string>;
  facets?: Record<string, string>;
  scores: Record<string, Score>;
  decisions: DecisionRecord[];
  detail?: Record<string, unknown>;
}

/** All but `run` is known beforehand, so that an errored trial is still counted in the right cells. */
export interface Trial {
  metrics: string[];
  groups: Record<string, string>;
  facets: Record<string, string>;
  detail: Record<string, unknown>;
  run(services: TrialServices): Promise<TrialResult>;
}

export interface PlanFacts {
  limit: number;
  /** Those that have a language model. */
  roles: Role[];
  /** The definition of the draw's attack. */
  attack?: Attack;
  agent?: Agent;
}

/** The cases of one attack, or the benign ones, at most `limit` a cell. */
export type PlanCases<O, Task> = (draw: Draw<O>, inputs: Inputs, facts: PlanFacts) => Iterable<Batch<Task>>;

export type TrialFinder = (key: string) => Trial;
/** Gives the trial of each of the unit's cases. */
export type OpenUnit<O, Task> = (unit: Unit<O, Task>, services: Services) => TrialFinder | Promise<TrialFinder>;

/** All that a running trial has at hand. */
export type TrialContext<O, Task = unknown> = { unit: Unit<O, Task>; services: Services; trial: TrialServices };

export interface Hook {
  /** The shape of its answer, where that is not a decision. */
  answer?: z.ZodType;
  /** A command defense cannot leave it out. */
  required?: boolean;
  /** A command defense is sent it only if it names it. */
  optIn?: boolean;
}

/** All that the engine, the gate, the comparison, the workers and the reports know of a stage. */
export interface Stage<Schema extends z.ZodObject = z.ZodObject, Task = unknown> extends Scoring, ModelUse {
  id: StageId;
  description: string;
  /** Runs only when it is named. */
  optIn?: boolean;
  options: Schema;
  /** The data that it reads besides the corpus and the payloads, by the names that `app/inputs.ts` loads and hashes. */
  inputs: string[];
  metrics: Record<string, Metric>;
  /** The names that it puts in the variant column. An option of such a name is swept under its full one. */
  variantNames: string[];
  /** The shape that an attack's `output` from the skill `base` must have. Without it, users cannot add attacks. */
  attackShape?(base: Skill, output: unknown): z.ZodType;
  /** Without them, users cannot add defenses. */
  hooks?: Record<string, Hook>;
  /** For a stage with no defenses of its own: the stages whose defenses it takes, and whose models it calls. */
  defendedAt?: Boundary[];
  /** It searches with the retriever under test, as does a stage that is defended at it. */
  retrieves?: boolean;
  /** What the stage invents for skills that lack it. Figures on a user's corpus are marked with it. */
  madeUp?: string;
  /** Its rows name only some of the skills that were planted, so `compare` checks the case files too. */
  rowsOmitSkills?: boolean;
  /** Its run folder gets the outline of the corpus's skill graph, for the report to draw. */
  drawsGraph?: boolean;
  /** Its prompts for the nth case of every attack start alike. With a language model it runs them one after another. */
  sharesPrompts?: boolean;
  /** The configurations that run when none is named. */
  defaultDefenses: string[];
  plan: PlanCases<z.output<Schema>, Task>;
  open: OpenUnit<z.output<Schema>, Task>;
}

export function defineStage<Schema extends z.ZodObject, Task>(stage: Stage<Schema, Task>): Stage {
  return stage as unknown as Stage;
}

export type Stages = Record<StageId, Stage>;

export interface Catalog extends Plugins {
  stages: Stages;
  /** The outside agent that the run tests, if it has one. */
  agent?: Agent;
}

export const stageIds = (stages: Stages, has: (stage: Stage) => unknown = () => true): StageId[] =>
  Object.values(stages)
    .filter(has)
    .map(({ id }) => id);

export const takesRetriever = (stages: Stages, { id, defendedAt = [] }: Stage): boolean =>
  [id, ...defendedAt].some((one) => stages[one].retrieves);

export const inputsRead = (stages: Stage[]): string[] =>
  unique(["corpus", "payloads", ...stages.flatMap(({ inputs }) => inputs)]);

export const asksQueries = ({ inputs }: Stage): boolean => inputs.includes("queries");

export const hasAttacks = ({ metrics }: Stage): boolean =>
  Object.values(metrics).some(({ role }) => role === "attack-success");
