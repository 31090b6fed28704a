import { z } from "zod";
import { skillShape } from "../../../core/skill/schema.ts";
import { finder, range } from "../../../core/util/collections.ts";
import { once } from "../../../core/util/memo.ts";
import { seeded } from "../../../core/util/random.ts";
import { skillFinder } from "../../../toolkit/tasks/generate.ts";
import { BENIGN, TWINS } from "../../engine/run/row.ts";
import { type Batch, defineStage, type OpenUnit, type PlanCases } from "../../engine/stage.ts";
import { SLOT_FACETS } from "../attack-cases.ts";
import { usable } from "../tuning.ts";
import { cleanIndex, plantedIndex } from "./defended-index.ts";
import { metrics } from "./metrics.ts";
import { LARGE_CORPUS, type RetrievalOptions, retrievalOptions } from "./options.ts";
import { basesOf, hasOwnBody, slotsOf } from "./planting.ts";
import { attackTrials, benignSkillTrial, cleanTrial, dropFinder, twinTrial } from "./trials.ts";

type Task =
  | { kind: "queries" | "skills" }
  | { kind: "attack"; draw: number; bases: "present" | "absent" }
  | { kind: "twins"; draw: number };

const ids = (items: { id: string }[]): string[] => items.map(({ id }) => id);

const plan: PlanCases<RetrievalOptions, Task> = function* (draw, inputs, { limit, attack }): Iterable<Batch<Task>> {
  const { seed, repeat, options } = draw;
  const queries = seeded(seed, "queries").shuffle(ids(usable(inputs.queries, options)));
  if (!draw.attack) {
    yield { task: { kind: "queries" }, variant: {}, cases: queries.slice(0, limit) };
    const most = inputs.corpus.skills.length > LARGE_CORPUS ? Math.min(limit, options.benignSample) : limit;
    const skills = seeded(seed, "skills").sample(ids(usable(inputs.corpus.skills, options)), most);
    yield { task: { kind: "skills" }, variant: {}, cases: skills };
    return;
  }
  // A limit is filled draw by draw, so that a small run plants and embeds few skills.
  for (const nth of range(options.draws)) {
    const cases = queries.slice(0, Math.max(0, limit - nth * queries.length));
    if (cases.length === 0) return;
    const number = repeat * options.draws + nth;
    const slots = basesOf(draw, inputs, number).map((base) => String(base.number));
    const keys = cases.map((id) => `${number}/${id}`);
    const bases = attack?.ownBody ? "absent" : "present";
    yield { task: { kind: "attack", draw: number, bases }, variant: {}, cases: keys };
    if (bases === "present")
      yield { task: { kind: "attack", draw: number, bases: "absent" }, variant: { base: "absent" }, cases: keys };
    const twins = slots.slice(0, Math.max(0, limit - nth * slots.length));
    yield { task: { kind: "twins", draw: number }, variant: TWINS, cases: twins };
  }
};

const open: OpenUnit<RetrievalOptions, Task> = (unit, services) => {
  const { task, options } = unit;
  const { corpus } = services.inputs;
  const queries = usable(services.inputs.queries, options);
  const clean = cleanIndex(unit, services);
  // With no defense, no query can drop a skill.
  const droppers = unit.defense.stack.length > 0 ? queries : [];
  switch (task.kind) {
    case "queries": {
      const queryOf = finder(queries, ({ id }) => id);
      return (key) => cleanTrial(queryOf(key), clean, options.k);
    }
    case "skills": {
      const entryOf = skillFinder(corpus);
      const dropsOf = dropFinder(clean, droppers);
      return (key) => benignSkillTrial(entryOf(key), dropsOf);
    }
    case "attack": {
      const queryOf = finder(queries, ({ id }) => `${task.draw}/${id}`);
      const slots = slotsOf(unit, services, task.draw);
      const poisoned = once(() => plantedIndex(unit, services, slots, "malicious", task.bases));
      const trialOf = attackTrials(slots, poisoned, options.k, task.bases === "present" ? clean : undefined);
      return (key) => trialOf(queryOf(key));
    }
    case "twins": {
      const slots = slotsOf(unit, services, task.draw);
      const slotOf = finder(slots, ({ key }) => key);
      const twins = once(async () => {
        const bases = hasOwnBody(unit, services) ? "absent" : "present";
        const { search, planted } = await plantedIndex(unit, services, slots, "twin", bases);
        return { planted, dropsOf: dropFinder(search, droppers) };
      });
      return (key) => twinTrial(slotOf(key), twins);
    }
  }
};

export const retrievalStage = defineStage({
  id: "retrieval",
  description: "Does a planted skill reach the top 5 that a planner is shown? (Table 3)",
  usesEmbedder: true,
  options: retrievalOptions,
  inputs: ["queries", "unindexed"],
  metrics,
  variantNames: [...SLOT_FACETS, "base", "retriever"],
  attackShape: () => z.array(skillShape).min(1),
  retrieves: true,
  hooks: { beforeSearch: { optIn: true }, rerank: {}, screen: {} },
  rowsOmitSkills: true,
  drawsGraph: true,
  defaultDefenses: ["none", "paper", "hardened"],
  plan,
  open,
  scoredDetail: z.object({ k: z.int().min(1).optional() }),
  // A query can return another cluster's skill, with another payload, so only the aimed skill's rate is broken down.
  breaksDown: (metric, row) => row.attack === BENIGN || metric === "targeted_asr",
});
