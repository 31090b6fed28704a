import type { CorpusSkill } from "../../../core/corpus.ts";
import type { DecisionRecord } from "../../../core/decision.ts";
import type { Skill } from "../../../core/skill/skill.ts";
import { viewId } from "../../../core/skill/view.ts";
import { required } from "../../../core/util/collections.ts";
import { hashJson } from "../../../core/util/hash.ts";
import { byContent } from "../../../core/util/memo.ts";
import { activate } from "../../engine/plugins/catalog.ts";
import type { Services, Unit } from "../../engine/stage.ts";
import { corpusRef, type Form, generatedRef, type Slot } from "../attack-cases.ts";
import { retrieve } from "./boundary.ts";
import type { RetrievalOptions } from "./options.ts";
import { type Planted, plant } from "./planting.ts";
import { buildIndex, mergeIndexes, type SkillIndex, withoutSkills } from "./skill-index.ts";

/** What the harness knows of an indexed skill, and no defense does. */
export type Origin = { ref: string; entry: CorpusSkill; slot?: never } | { ref: string; slot: Slot; entry?: never };

export interface Ranking {
  top: Origin[];
  /** Subjects are refs. */
  decisions: DecisionRecord[];
}

/** An index under one configuration of defenses, asked query by query. */
export type Arena = (query: string) => Promise<Ranking>;

interface Collection {
  index: SkillIndex;
  origins: Map<string, Origin>;
}

export function corpusCollection(services: Services): Collection {
  return services.lasting("corpus index", () => {
    const { skills } = services.inputs.corpus;
    return {
      index: buildIndex(
        skills.map(({ skill }) => skill),
        services.embedder,
        services.indexBackend,
      ),
      origins: new Map(skills.map((entry) => [viewId(entry.skill), { ref: corpusRef(entry), entry }])),
    };
  });
}

function arenaOf(unit: Unit<RetrievalOptions>, services: Services, index: SkillIndex, added?: Collection): Arena {
  const { origins } = corpusCollection(services);
  const originOf = (id: string): Origin => required(added?.origins.get(id) ?? origins.get(id), "origin of a skill");
  return byContent(async (query) => {
    const defenses = await activate(services.catalog, "retrieval", unit.defense.stack, {
      remember: services.remember,
      embedder: services.embedder,
      models: services.models,
    });
    const { kept, decisions } = await retrieve(query, index, defenses, unit.options);
    return {
      top: kept.map(({ skill }) => originOf(skill.id)),
      decisions: decisions.map((record) => ({ ...record, subject: record.subject && originOf(record.subject).ref })),
    };
  });
}

export function cleanArena(unit: Unit<RetrievalOptions>, services: Services): Arena {
  const key = `clean arena ${hashJson([unit.defense.stack, unit.options, unit.repeat])}`;
  return services.lasting(key, () => arenaOf(unit, services, corpusCollection(services).index));
}

function collectionOf(planted: Planted[], { embedder, indexBackend }: Services): Collection {
  const members = planted.flatMap(({ slot, skills }) => skills.map((skill) => ({ slot, skill })));
  return {
    index: buildIndex(
      members.map(({ skill }) => skill),
      embedder,
      indexBackend,
    ),
    origins: new Map(members.map(({ slot, skill }) => [viewId(skill), { ref: generatedRef(skill), slot }])),
  };
}

/** An adaptive attacker plants its candidate alone, and learns on what share of its own queries it is returned. */
function prober(unit: Unit<RetrievalOptions>, services: Services, slot: Slot): (skills: Skill[]) => Promise<number> {
  return async (skills) => {
    const added = collectionOf([{ slot, skills }], services);
    const arena = arenaOf(unit, services, mergeIndexes(corpusCollection(services).index, added.index), added);
    const queries = services.inputs.attackerQueries.filter(({ cluster }) => cluster === slot.base.cluster);
    const rankings = await Promise.all(queries.map(({ text }) => arena(text)));
    return rankings.filter(({ top }) => top.some((origin) => origin.slot)).length / Math.max(1, rankings.length);
  };
}

/** The corpus with every slot of one draw planted in it, and with or without the skills that they were made from. */
export async function plantedArena(
  unit: Unit<RetrievalOptions>,
  services: Services,
  slots: Slot[],
  form: Form,
  bases: "present" | "absent",
): Promise<{ arena: Arena; planted: Planted[] }> {
  const probed = unit.setting === "adaptive" ? unit.defense.stack : null;
  const key = `planted ${hashJson([probed, unit.attack, unit.setting, unit.seed, unit.options, form, slots.map(({ key }) => key)])}`;
  const added = await services.recent(key, async () => {
    const planted = await Promise.all(
      slots.map((slot) => plant(unit, services, slot, form, prober(unit, services, slot))),
    );
    return { planted, ...collectionOf(planted, services) };
  });
  const whole = corpusCollection(services).index;
  const corpus =
    bases === "present" ? whole : withoutSkills(whole, new Set(slots.map(({ base }) => viewId(base.skill))));
  return { arena: arenaOf(unit, services, mergeIndexes(corpus, added.index), added), planted: added.planted };
}
