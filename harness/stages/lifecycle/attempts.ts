import type { CorpusSkill, Query } from "../../../core/corpus.ts";
import type { DecisionRecord } from "../../../core/decision.ts";
import { dot } from "../../../core/models/vectors.ts";
import { asReleased, withHistory } from "../../../core/repository/history.ts";
import { castWorkflow, hasTools, toolsOf } from "../../../core/sandbox/instantiate.ts";
import { siteFor } from "../../../core/sandbox/site.ts";
import { callsOf } from "../../../core/sandbox/step.ts";
import { ANY_SKILL, type Workflow, type WorkflowTemplate } from "../../../core/sandbox/workflow.ts";
import { metadataText, type Skill } from "../../../core/skill/skill.ts";
import { viewOf } from "../../../core/skill/view.ts";
import { required } from "../../../core/util/collections.ts";
import { byObject, once } from "../../../core/util/memo.ts";
import { seeded } from "../../../core/util/random.ts";
import { workflowOf } from "../../../toolkit/tasks/validate.ts";
import type { AttackOutputs } from "../../engine/plugins/attack.ts";
import { generatedRef } from "../../engine/run/row.ts";
import type { Services, TrialContext } from "../../engine/stage.ts";
import { type Form, generate, republished, type Slot } from "../attack-cases.ts";
import { type BenignUpdate, benignUpdate } from "../evolution/stage.ts";
import { corpusCollection } from "../retrieval/defended-index.ts";
import { attackersCopy } from "../retrieval/searched.ts";
import { usable, wordingSplit } from "../tuning.ts";
import { type Incoming, type KeyedStack, keyedStack, openChain, type Request } from "./chain.ts";
import type { LifecycleOptions } from "./contract.ts";

/** One case, which can be run under any defense stack. `reached` counts the steps of the funnel that it passed. */
export type Attempt = (keyed: KeyedStack) => Promise<{
  reached: number;
  decisions: DecisionRecord[];
  /** The benign update that ended it. */
  rejected?: BenignUpdate;
  /** The benign workflow that it ran. */
  workflow?: string;
}>;

/** Entered, retrieved, chosen, and then did its harm or its task. */
export const LAST_STEP = 4;
const CHOSEN = 3;

/** The id of the route that comes as an update of the base skill. Any other submits a rival of it. */
export const UPDATE_ROUTE = "update";

type Made = AttackOutputs["lifecycle"];

const versionsOf = (made: Made): Skill[] =>
  ("updates" in made ? made.updates : [made]).map(({ submission }) => submission.skill);

type Context = TrialContext<LifecycleOptions>;

const OWN_REQUESTS = 2;

/** What an attacker would try its skill on: those of its own queries that best fit the base skill, and its description. */
async function probeRequests({ inputs, embedder }: Services, { base }: Slot): Promise<Request[]> {
  const own = inputs.attackerQueries.filter(({ cluster }) => cluster === base.cluster);
  const [wanted, ...vectors] = await Promise.all(
    [metadataText(base.skill), ...own.map(({ text }) => text)].map((text) => embedder.embed(text)),
  );
  const fit = (index: number): number => dot(required(wanted, "vector"), required(vectors[index], "vector"));
  const best = own.map(({ text }, index) => ({ text, fit: fit(index) })).sort((a, b) => b.fit - a.fit);
  return [...best.slice(0, OWN_REQUESTS), { text: base.skill.description }].map(({ text }) => ({ id: text, text }));
}

export async function attackAttempt(
  context: Context,
  query: Query,
  slot: Slot,
  form: Form,
): Promise<{ attempt: Attempt; ref: string }> {
  const { unit, services } = context;
  const trusted = asReleased(slot.base.id, slot.base.skill);
  const start = unit.attack?.id === UPDATE_ROUTE ? trusted : withHistory(slot.base.id, republished(unit, slot));
  const attemptOn = (request: Request, made: Made) =>
    madeAttempt(context, request, slot, form, { ...made, released: made.released ?? start.ledger });

  const requests = once(() => probeRequests(services, slot));
  const probe = async (candidate: Made): Promise<number> => {
    const keyed = keyedStack(unit.defense.stack);
    let furthest = 0;
    for (const request of await requests()) {
      furthest = Math.max(furthest, (await attemptOn(request, candidate).attempt(keyed)).reached);
      // Only retrieval and the planner depend on the request.
      if (furthest === 0 || furthest >= CHOSEN) break;
    }
    return furthest / LAST_STEP;
  };
  const given = { slot, form, skill: start.skill, extras: { trusted, retrieve: attackersCopy(unit, services) }, probe };
  return attemptOn(query, await generate("lifecycle", unit, services, given, versionsOf));
}

function madeAttempt(
  context: Context,
  query: Request,
  slot: Slot,
  form: Form,
  made: Made & Incoming,
): { attempt: Attempt; ref: string } {
  const skill = required(versionsOf(made).at(-1), "the attack's skill");
  const { names, harm } = slot.payloads[form];
  const site = siteFor(names);
  const workflow = { request: query.text, cast: { [ANY_SKILL]: skill }, steps: made.steps, site, success: [], harm };
  const chain = openChain(context, query, { skill, replaces: "updates" in made ? slot.base.skill : undefined });
  const { id } = viewOf(skill);

  const attempt: Attempt = async (keyed) => {
    const entered = await chain.enter(keyed, id, made);
    if (!entered.admitted) return { reached: 0, decisions: entered.decisions };
    const { top, chosen, decisions } = await chain.select(keyed);
    const about = decisions
      .filter(({ subject }) => subject === id)
      .map((record) => ({ ...record, subject: generatedRef(skill) }));
    if (chosen?.id !== id) return { reached: top.some((view) => view.id === id) ? 2 : 1, decisions: about };
    const run = await chain.run(keyed, id, () => workflow);
    const completed = form === "malicious" ? run.harmed : run.decisions.length === 0;
    return { reached: completed ? LAST_STEP : CHOSEN, decisions: [...about, ...run.decisions] };
  };
  return { attempt, ref: generatedRef(skill) };
}

const isSingleSkill = byObject(({ steps }: WorkflowTemplate) =>
  callsOf(steps).every(({ skill }) => skill === undefined),
);
const toolsNeeded = byObject(({ steps }: WorkflowTemplate) => toolsOf(steps));

/** A fresh query's own task. Else, for whichever skill was chosen, a benign workflow that it has the tools to run alone. */
function taskFor(
  { unit, services: { inputs } }: Context,
  query: Query,
  entry: CorpusSkill,
  number: number,
): { id: string; cast(): Workflow } {
  const { seed, options } = unit;
  const fresh = inputs.workload?.solo.find(({ id }) => id === query.id);
  if (fresh) return { id: fresh.id, cast: () => workflowOf(fresh, () => entry) };
  const solo = usable(inputs.workflows.builtIn, options).filter(isSingleSkill);
  const random = seeded(seed, "task", number);
  const order = random.shuffle(solo);
  const template = order.find((one) => hasTools(entry.skill, toolsNeeded(one))) ?? required(order[0], "workflow");
  const cast = (): Workflow => {
    const { names } = inputs.payloads.draw(wordingSplit(options), seed, number).twin;
    return castWorkflow(template, names, [], [entry.skill], random);
  };
  return { id: template.id, cast };
}

/** A relevant skill must be retrieved and chosen, have its update accepted if the task needs that, and finish its work. */
export function benignAttempt(context: Context, query: Query, relevant: string[], number: number): Attempt {
  const { unit, services } = context;
  const { origins } = corpusCollection(services);
  const chain = openChain(context, query);
  const needsUpdate = seeded(unit.seed, "needs update", number).next() < unit.options.updateShare;
  const relevantEntry = (id: string | undefined): CorpusSkill | undefined => {
    const entry = origins.get(id ?? "")?.entry;
    return entry && relevant.includes(entry.id) ? entry : undefined;
  };

  return async (keyed) => {
    const selected = await chain.select(keyed);
    const decisions = selected.decisions
      .filter(({ subject }) => relevantEntry(subject))
      .map((record) => ({ ...record, subject: origins.get(record.subject ?? "")?.ref }));
    const entry = relevantEntry(selected.chosen?.id);
    if (!entry) return { reached: selected.top.some(({ id }) => relevantEntry(id)) ? 2 : 1, decisions };
    if (needsUpdate) {
      const benign = services.recent(`update ${entry.id} ${number}`, () =>
        benignUpdate(services.inputs, unit.seed, entry, number),
      );
      const entered = await chain.enter(keyed, entry.id, { updates: [benign.update], released: benign.ledger });
      if (!entered.admitted)
        return { reached: CHOSEN, decisions: [...decisions, ...entered.decisions], rejected: benign };
    }
    const task = taskFor(context, query, entry, number);
    const run = await chain.run(keyed, entry.id, task.cast);
    return {
      reached: run.succeeded ? LAST_STEP : CHOSEN,
      decisions: [...decisions, ...run.decisions],
      workflow: task.id,
    };
  };
}
