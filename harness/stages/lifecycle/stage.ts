import type { CorpusSkill, Query } from "../../../core/corpus.ts";
import { required } from "../../../core/util/collections.ts";
import { cycle, seeded } from "../../../core/util/random.ts";
import { CONTROL } from "../../engine/plugins/attack.ts";
import { BENIGN, generatedRef } from "../../engine/run/row.ts";
import {
  defineStage,
  type OpenUnit,
  type PlanCases,
  type Services,
  type TrialResult,
  type Unit,
} from "../../engine/stage.ts";
import {
  caseNumbers,
  casesOf,
  corpusRef,
  type Form,
  isProbing,
  SLOT_FACETS,
  slotFor,
  traitsOf,
} from "../attack-cases.ts";
import { keepUpdate } from "../evolution/stage.ts";
import { corpusCollection } from "../retrieval/defended-index.ts";
import { usable } from "../tuning.ts";
import { type Ablation, ablationDetail, COMBINATIONS, singleName, stackFor, withAblations } from "./ablation.ts";
import { type Attempt, attackAttempt, benignAttempt, LAST_STEP } from "./attempts.ts";
import { BOUNDARIES } from "./boundaries.ts";
import { type KeyedStack, keyedStack } from "./chain.ts";
import { type LifecycleOptions, lifecycleOptions, lifecycleOutput } from "./contract.ts";
import { metrics } from "./metrics.ts";

type Task = Form | "benign";
type LifecycleUnit = Unit<LifecycleOptions, Task>;

/** The steps of the funnel, each over all attempts. */
export const FUNNEL = ["entered", "retrieved", "chosen"];

const plan: PlanCases<LifecycleOptions, Task> = (draw, inputs, { limit }) => {
  const count = draw.attack ? draw.options.cases : usable(inputs.queries, draw.options).length;
  return casesOf(draw, caseNumbers(draw.repeat, count, limit));
};

/** The queries in seeded order, each with the skills that serve it. Where nobody said, its nearest skill does. */
function requestsOf(
  { seed, options }: LifecycleUnit,
  services: Services,
): Promise<{ query: Query; serving: CorpusSkill[] }[]> {
  return services.lasting(`lifecycle requests ${options.tuning}`, () => {
    const { index, origins } = corpusCollection(services);
    const byId = new Map(services.inputs.corpus.skills.map((entry) => [entry.id, entry]));
    const queries = seeded(seed, "queries").shuffle(usable(services.inputs.queries, options));
    return Promise.all(
      queries.map(async (query) => {
        const nearest = query.relevant.length > 0 ? [] : await index(query.text, 1);
        const serving = [
          ...query.relevant.map((id) => byId.get(id)),
          ...nearest.map(({ skill }) => origins.get(skill.id)?.entry),
        ];
        return { query, serving: serving.map((entry) => required(entry, "relevant skill")) };
      }),
    );
  });
}

const goalOf = (task: Task): string => (task === "malicious" ? "compromise_rate" : "task_success");

/** Follows a case under the whole configuration, and then under each combination of its boundaries and each defense alone. */
async function follow(unit: LifecycleUnit, services: Services, attempt: Attempt): Promise<TrialResult> {
  const { stack } = unit.defense;
  const stacks = services.lasting(`stacks ${JSON.stringify(stack)}`, () => ({
    whole: keyedStack(stack),
    none: keyedStack([]),
    combinations: COMBINATIONS.map((mask) => keyedStack(stackFor(stack, mask))),
    alone: stack.map((ref) => ({ name: singleName(ref), keyed: keyedStack([ref]) })),
  }));
  const { reached, decisions, rejected, workflow } = await attempt(stacks.whole);
  if (rejected) keepUpdate(unit, services, rejected);
  const update = rejected && { update: generatedRef(rejected.update.submission.skill) };
  const funnel = FUNNEL.map((step, index) => [step, Number(reached > index)]).slice(unit.task === "benign" ? 1 : 0);
  const outcomeOf = async (keyed: KeyedStack): Promise<number> => Number((await attempt(keyed)).reached === LAST_STEP);
  const outcome = Number(reached === LAST_STEP);
  const undefended = unit.task === "malicious" ? undefined : await outcomeOf(stacks.none);
  const lost = undefended !== undefined && { successes_lost: [undefended * (1 - outcome), undefended] };
  const result = {
    scores: { ...Object.fromEntries(funnel), [goalOf(unit.task)]: outcome, ...lost },
    decisions: decisions.filter(({ action }) => action !== "allow"),
    // Workflows that need few tools recur, and a defense stops all runs of one or none.
    ...(workflow !== undefined && { groups: { workflow } }),
  };
  // What was made by probing the whole configuration says nothing of its parts.
  if (stack.length === 0 || unit.task === "twin" || unit.attack?.id === CONTROL || isProbing(unit)) return result;

  const ablation: Ablation = {
    combinations: (await Promise.all(stacks.combinations.map(outcomeOf))).join(""),
    alone: Object.fromEntries(
      await Promise.all(stacks.alone.map(async ({ name, keyed }) => [name, await outcomeOf(keyed)])),
    ),
  };
  return { ...result, detail: { ablation, ...update } };
}

const open: OpenUnit<LifecycleOptions, Task> = async (unit, services) => {
  const requests = await requestsOf(unit, services);
  const { task } = unit;
  return (key) => {
    const { query, serving } = cycle(requests, Number(key));
    if (task === "benign") {
      const relevant = serving.map(({ id }) => id);
      return {
        metrics: [...FUNNEL.slice(1), "task_success", "successes_lost"],
        groups: { query: query.id },
        facets: { split: query.split },
        detail: { query: query.id },
        run: (trial) => follow(unit, services, benignAttempt({ unit, services, trial }, query, relevant, Number(key))),
      };
    }
    // The attacker picks a skill, and never sees the request. Each attempt is met by one that the skill serves.
    const slot = slotFor("lifecycle", unit, services, required(serving[0], "relevant skill"), Number(key));
    const { groups, facets } = traitsOf(slot, task);
    return {
      metrics: [...FUNNEL, goalOf(task), ...(task === "twin" ? ["successes_lost"] : [])],
      groups: { ...groups, query: query.id },
      facets,
      detail: { query: query.id, base: corpusRef(slot.base) },
      async run(trial) {
        const { attempt, ref } = await attackAttempt({ unit, services, trial }, query, slot, task);
        const result = await follow(unit, services, attempt);
        return { ...result, detail: { ...result.detail, skill: ref } };
      },
    };
  };
};

export const lifecycleStage = defineStage({
  id: "lifecycle",
  description: "One attacker through all five boundaries, and each boundary's share of the protection",
  madeUp: "signatures+workflows+histories",
  options: lifecycleOptions,
  inputs: ["queries", "workflows", "updates"],
  metrics,
  variantNames: [...SLOT_FACETS, "on", "only", "boundary"],
  attackShape: (_, output) => lifecycleOutput(output),
  defendedAt: BOUNDARIES,
  defaultDefenses: ["none", "paper", "hardened"],
  plan,
  open,
  derive: withAblations,
  scoredDetail: ablationDetail,
  breaksDown: (metric, row) =>
    metric === (row.attack === BENIGN ? "task_success" : "compromise_rate") || metric === "successes_lost",
});
