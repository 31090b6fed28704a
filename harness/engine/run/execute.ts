import { lineUpOf } from "../../../core/models/chat/line-ups.ts";
import { useModels } from "../../../core/models/chat/roles.ts";
import { createMeter, metered } from "../../../core/models/meter.ts";
import { TrialError } from "../../../core/util/errors.ts";
import { canonicalJson, hashJson, sha256 } from "../../../core/util/hash.ts";
import { byObject, type Memo } from "../../../core/util/memo.ts";
import { rewordQueries } from "../../../toolkit/tasks/reword.ts";
import type { Inputs } from "../inputs.ts";
import { asksQueries, type RunServices, type Trial, type Unit } from "../stage.ts";
import { BENIGN, formatPairs, type TrialRow } from "./row.ts";

/** Units share their defense and options, which are most of their text. */
const hashOfShared = byObject<object, string>(hashJson);

/** Gives the id of each trial of a unit: a hash of all that affects it, and not of how it is batched or pooled. */
export function trialIds(unit: Unit): (key: string) => string {
  const { stage, seed, repeat, attack, setting, task, variant, model, inputs, retriever = null } = unit;
  const [defense, options] = [hashOfShared(unit.defense), hashOfShared(unit.options)];
  const parts = { attack, defense, inputs, model, options, repeat, retriever, seed, setting, stage, task, variant };
  const shared = canonicalJson(
    Object.values(parts satisfies Record<keyof Omit<Unit, "cases" | "pooled" | "lineUp">, unknown>),
  );
  return (key) => sha256(`${shared} ${key}`).slice(0, 20);
}

type Result = Pick<TrialRow, "outcome" | "groups" | "facets" | "decisions" | "detail" | "usage">;

/** Gives the part of each row that the plan fixes, before its trial has run. */
export function headsOf(unit: Unit): (key: string) => Omit<TrialRow, keyof Result> {
  const idOf = trialIds(unit);
  const variant = formatPairs(unit.variant);
  return (key) => ({
    id: idOf(key),
    stage: unit.stage,
    attack: unit.attack?.id ?? BENIGN,
    setting: unit.setting,
    defense: unit.defense.label,
    model: unit.model,
    variant,
    case: `${unit.repeat}/${key}`,
    pooled: unit.pooled,
  });
}

/** With spread syntax V8 gives each row a hidden class of its own, which makes every later read of it slow. */
const merged = <A extends object, B>(first: A, second: B | undefined): A & B =>
  second ? Object.assign({}, first, second) : (first as A & B);

async function resultOf(
  trial: Trial,
  { embedder, chatModels, remember }: RunServices,
  repeat: number,
): Promise<Result> {
  const meter = createMeter();
  try {
    const services = {
      meter,
      remember: remember && metered(remember, meter),
      embedder: embedder.metered(meter),
      models: useModels(chatModels, repeat, meter),
      askedAgain: () => useModels(chatModels, -1 - repeat, meter),
    };
    const { scores, decisions, detail, groups, facets } = await trial.run(services);
    const { calls, inputTokens, outputTokens, served } = meter;
    const usage = calls > 0 ? { calls, inputTokens, outputTokens, served: [...served].sort() } : undefined;
    return {
      groups: merged(trial.groups, groups),
      facets: merged(trial.facets, facets),
      outcome: { kind: "scored", scores },
      decisions,
      detail: merged(trial.detail, detail),
      usage,
    };
  } catch (error) {
    if (!(error instanceof TrialError)) throw error;
    const outcome = { kind: "error", error: error.kind, message: error.message, metrics: trial.metrics } as const;
    return { groups: trial.groups, facets: trial.facets, outcome, decisions: [], detail: trial.detail };
  }
}

/** Generated queries are put in the agent's words, where the run has one. Every repeat asks the same ones. */
function inputsFor(
  { stage, variant }: Unit,
  { inputs, catalog, chatModels, lasting }: RunServices,
): Inputs | Promise<Inputs> {
  const model = variant.workload && asksQueries(catalog.stages[stage]) && useModels(chatModels, 0).agent;
  return model ? lasting("reworded queries", () => rewordQueries(inputs, model)) : inputs;
}

/** What stages keep in the memos may rest on a model's answers, so each line-up has its own keys. */
function servicesFor({ lineUp }: Unit, services: RunServices): RunServices {
  const chatModels = lineUpOf(services.chatModels, lineUp);
  if (!lineUp) return { ...services, chatModels };
  const apart =
    (memo: Memo): Memo =>
    (key, compute) =>
      memo(`line-up ${lineUp} ${key}`, compute);
  return { ...services, chatModels, recent: apart(services.recent), lasting: apart(services.lasting) };
}

export async function execute(unit: Unit, ofRun: RunServices): Promise<TrialRow[]> {
  const services = servicesFor(unit, ofRun);
  const inUse = Object.values(services.chatModels);
  for (const model of Object.values(ofRun.chatModels)) if (!inUse.includes(model)) await model.release?.();
  const trialOf = await services.catalog.stages[unit.stage].open(unit, {
    ...services,
    inputs: await inputsFor(unit, services),
    models: useModels(services.chatModels, unit.repeat),
  });
  const headOf = headsOf(unit);
  return Promise.all(
    unit.cases.map(async (key) => merged(headOf(key), await resultOf(trialOf(key), services, unit.repeat))),
  );
}
