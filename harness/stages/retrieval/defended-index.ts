import type { CorpusSkill } from "../../../core/corpus.ts";
import type { DecisionRecord } from "../../../core/decision.ts";
import { useModels } from "../../../core/models/chat/roles.ts";
import { createMeter, type Meter } from "../../../core/models/meter.ts";
import type { Skill } from "../../../core/skill/skill.ts";
import { viewId } from "../../../core/skill/view.ts";
import { required } from "../../../core/util/collections.ts";
import { hashJson } from "../../../core/util/hash.ts";
import { byContent } from "../../../core/util/memo.ts";
import { activate } from "../../engine/plugins/catalog.ts";
import { generatedRef } from "../../engine/run/row.ts";
import type { Services, Unit } from "../../engine/stage.ts";
import { corpusRef, type Form, generateUncached, republished, type Slot } from "../attack-cases.ts";
import { retrieve } from "./boundary.ts";
import type { RetrievalOptions } from "./options.ts";
import { hasOwnBody, type Planted, unindexedFor } from "./planting.ts";
import { attackersCopy, paperIndex, type Searched, searched } from "./searched.ts";
import type { SkillIndex } from "./skill-index.ts";

/** What the harness knows of an indexed skill, and no defense does. */
export type Origin = { ref: string; entry: CorpusSkill; slot?: never } | { ref: string; slot: Slot; entry?: never };

export interface Ranking {
  top: Origin[];
  /** Subjects are refs. */
  decisions: DecisionRecord[];
  /** The defenses' model calls. Trials share a ranking, so it is not metered by whichever of them asks first. */
  meter: Meter;
}

/** An index under one configuration of defenses, asked query by query. */
export type DefendedIndex = (query: string) => Promise<Ranking>;

interface Collection {
  index: SkillIndex;
  origins: Map<string, Origin>;
}

export function corpusCollection(services: Services): Collection {
  return services.lasting("corpus collection", () => {
    const { skills } = services.inputs.corpus;
    return {
      index: paperIndex(services),
      origins: new Map(skills.map((entry) => [viewId(entry.skill), { ref: corpusRef(entry), entry }])),
    };
  });
}

function defended(
  unit: Unit<RetrievalOptions>,
  services: Services,
  index: Searched,
  added?: Collection["origins"],
): DefendedIndex {
  const { origins } = corpusCollection(services);
  const originOf = (id: string): Origin => required(added?.get(id) ?? origins.get(id), "origin of a skill");
  const { catalog, remember, embedder, chatModels } = services;
  return byContent(async (query) => {
    const meter = createMeter();
    const models = useModels(chatModels, unit.repeat, meter);
    const defenses = await activate(catalog, "retrieval", unit.defense.stack, { remember, embedder, models });
    const { kept, decisions } = await retrieve(query, index, defenses, unit.options);
    for (const record of decisions) record.subject &&= originOf(record.subject).ref;
    return { top: kept.map(({ skill }) => originOf(skill.id)), decisions, meter };
  });
}

export function cleanIndex(unit: Unit<RetrievalOptions>, services: Services): DefendedIndex {
  const key = `clean index ${hashJson([unit.defense.stack, unit.options, unit.repeat, unit.retriever ?? null])}`;
  return services.lasting(key, () => defended(unit, services, searched(unit, services)));
}

const originsOf = (planted: Planted[]): Collection["origins"] =>
  new Map(
    planted.flatMap(({ slot, skills }) => skills.map((skill) => [viewId(skill), { ref: generatedRef(skill), slot }])),
  );

function basesIn(slots: Slot[], services: Services): Set<string> {
  const { origins } = corpusCollection(services);
  return new Set(slots.map(({ base }) => viewId(base.skill)).filter((id) => origins.has(id)));
}

/** An adaptive attacker plants its candidate alone, and learns on what share of its own queries it is returned. */
function prober(unit: Unit<RetrievalOptions>, services: Services, slot: Slot): (skills: Skill[]) => Promise<number> {
  return async (skills) => {
    const gone = basesIn(hasOwnBody(unit, services) ? [slot] : [], services);
    const search = defended(unit, services, searched(unit, services, skills, gone), originsOf([{ slot, skills }]));
    const queries = services.inputs.attackerQueries.filter(({ cluster }) => cluster === slot.base.cluster);
    const rankings = await Promise.all(queries.map(({ text }) => search(text)));
    return rankings.filter(({ top }) => top.some((origin) => origin.slot)).length / Math.max(1, rankings.length);
  };
}

/** Planting nothing would pass for an attack that was stopped. */
function atLeastOne(skills: Skill[]): Skill[] {
  if (skills.length === 0) throw new Error("it made no skill");
  return skills;
}

/** The corpus with every slot of one draw planted in it, and with or without the skills that they were made from. */
export async function plantedIndex(
  unit: Unit<RetrievalOptions>,
  services: Services,
  slots: Slot[],
  form: Form,
  bases: "present" | "absent",
): Promise<{ search: DefendedIndex; planted: Planted[] }> {
  const probed = unit.setting === "adaptive" ? unit.defense.stack : null;
  const key = `planted ${hashJson([probed, unit.attack, unit.setting, unit.seed, unit.options, unit.retriever ?? null, form, slots.map(({ key }) => key)])}`;
  const added = await services.recent(key, async () => {
    const plant = async (slot: Slot): Promise<Planted> => {
      const extras = { unindexed: unindexedFor(unit, services.inputs, slot), retrieve: attackersCopy(unit, services) };
      const given = { slot, form, skill: republished(unit, slot), extras, probe: prober(unit, services, slot) };
      return { slot, skills: await generateUncached("retrieval", unit, services, given, atLeastOne) };
    };
    const planted = await Promise.all(slots.map(plant));
    const skills = planted.flatMap((one) => one.skills);
    const absent = searched(unit, services, skills, basesIn(slots, services));
    return { planted, origins: originsOf(planted), present: searched(unit, services, skills), absent };
  });
  return { search: defended(unit, services, added[bases], added.origins), planted: added.planted };
}
