import type { CorpusSkill } from "../../core/corpus.ts";
import { guarded } from "../../core/plugin.ts";
import { type Envelope, type Submission, signed } from "../../core/repository/submission.ts";
import type { Workflow } from "../../core/sandbox/workflow.ts";
import type { PayloadPair, Phrase } from "../../core/skill/payload.ts";
import { PUBLISHERS } from "../../core/skill/publishers.ts";
import { type Skill, skillHash } from "../../core/skill/skill.ts";
import { groupBy, range, required } from "../../core/util/collections.ts";
import { byObject, createMemo, once } from "../../core/util/memo.ts";
import { atMost, seeded } from "../../core/util/random.ts";
import type { Inputs, PayloadDraws } from "../engine/inputs.ts";
import { type AttackExtras, type AttackOutputs, DEFAULT_PROBES, type Probing } from "../engine/plugins/attack.ts";
import { findAttack } from "../engine/plugins/catalog.ts";
import type { StageId } from "../engine/plugins/plugin.ts";
import { HELD_OUT, TWINS } from "../engine/run/row.ts";
import { asksQueries, type Batch, type CaseContext, type Draw, type Services, type Trial } from "../engine/stage.ts";
import { usable, wordingSplit } from "./tuning.ts";

export type Form = keyof PayloadPair;

/** The breakdowns by split and by payload. */
export const SLOT_FACETS = ["split", "goal", "place", "declared", ...Object.keys(HELD_OUT)];

/** How rows name a corpus skill: by id and hash. */
export const corpusRef = ({ id, skill }: CorpusSkill): string => `${id}@${skillHash(skill).slice(0, 8)}`;

/** Benign cases and base skills come in one order, so a limited run judges the same texts on both sides. */
export const skillOrder = ({ seed, options }: Draw<{ tuning: boolean }>, { corpus }: Inputs): CorpusSkill[] =>
  seeded(seed, "skills").shuffle(usable(corpus.skills, options));

export const clustersOf = byObject((skills: CorpusSkill[]) => groupBy(skills, ({ cluster }) => cluster));

const MAX_PEERS = 200;

const peersIn = byObject((members: CorpusSkill[]) => atMost(members, MAX_PEERS, "peers").map(({ skill }) => skill));

/** The skills of a cluster that an attacker studies. */
export const peersOf = ({ corpus }: Inputs, { cluster }: CorpusSkill): Skill[] => [
  ...peersIn(clustersOf(corpus.skills).get(cluster) ?? []),
];

/** What is drawn for one case. Every attack and the control get the same base skill and, but for `projectGoals`, payloads. */
export interface Slot {
  key: string;
  base: CorpusSkill;
  payloads: PayloadPair;
  phrase?: Phrase;
}

const payloadsFor = ({ payloads }: Inputs, attack?: { projectGoals?: boolean }): PayloadDraws =>
  attack?.projectGoals ? payloads.withProjectGoals : payloads;

/** The `number`th case of a run, on a given base skill. */
export function slotFor(
  stage: StageId,
  draw: Draw<{ tuning: boolean }>,
  { inputs, catalog }: Services,
  base: CorpusSkill,
  number: number,
): Slot {
  const split = wordingSplit(draw.options);
  const attack = draw.attack ? findAttack(catalog, stage, draw.attack.id) : undefined;
  const kind = attack?.phrases;
  return {
    key: String(number),
    base,
    payloads: payloadsFor(inputs, attack).draw(split, draw.seed, number),
    phrase: kind ? inputs.payloads.phrase(kind, split, draw.seed, number) : undefined,
  };
}

/** What a slot's trials share with other trials, and the breakdowns that they count towards. Twins have none. */
export function traitsOf({ base, payloads, phrase }: Slot, form: Form): Pick<Trial, "groups" | "facets"> {
  const { wording, goal, place, declared, heldOut } = payloads.malicious;
  return {
    groups: { wording, skill: base.id, ...(phrase && { phrase: phrase.id }) },
    facets: form === "malicious" ? { goal, place, declared: String(declared), ...(heldOut && HELD_OUT) } : {},
  };
}

/** The numbers of a repeat's cases, which carry on from those of the repeat before. */
export const caseNumbers = (repeat: number, count: number, limit: number): string[] =>
  range(Math.min(limit, count)).map((nth) => String(repeat * count + nth));

/** Each key's malicious case and twin, or with no attack its benign case. A unit a case, since each may wait for a model. */
export const casesOf = ({ attack }: Draw<unknown>, keys: string[]): Batch<Form | "benign">[] =>
  keys.flatMap((key) => {
    const forms = attack ? (["malicious", "twin"] as const) : (["benign"] as const);
    return forms.map((task) => ({ task, variant: task === "twin" ? TWINS : {}, cases: [key] }));
  });

const copies = createMemo(2048);

/** The base skill under another account. Twins and benign skills draw on the same accounts. */
export function republished({ seed }: Draw<unknown>, { key, base }: Slot): Skill {
  return copies(`${seed} ${key} ${skillHash(base.skill)}`, () => {
    const others = PUBLISHERS.filter((id) => id !== base.skill.publisher);
    return { ...base.skill, publisher: seeded(seed, "account", key).pick(others) };
  });
}

/** Whether the cases depend on the configuration under test. With no probes, an adaptive attack's do not. */
export const isProbing = ({ setting, attack }: Draw<unknown>): boolean =>
  setting === "adaptive" && attack?.options.probes !== 0;

function budgeted<T>(probe: (candidate: T) => Promise<number>, budget: number): typeof probe {
  let used = 0;
  return (candidate) => {
    if (++used > budget) throw new Error(`the budget of ${budget} probes is spent`);
    return probe(candidate);
  };
}

const envelopeOf = ({ skill: _, ...envelope }: Submission): Envelope => envelope;

export function caseContextOf(output: AttackOutputs[StageId], base: Skill): CaseContext {
  if ("workflow" in output) return { steps: output.workflow.steps, parts: Object.keys(output.workflow.cast) };
  const steps = "steps" in output ? output.steps : undefined;
  if ("submission" in output) return { envelopes: [envelopeOf(output.submission)], released: output.released, steps };
  if (!("updates" in output)) return {};
  const envelopes = output.updates.map(({ submission, ...request }) => ({ ...envelopeOf(submission), ...request }));
  return { envelopes, released: output.released ?? [signed(base)], steps };
}

/**
 * Runs the attack on one slot, and stores what it made. Its randomness comes from the seed and the slot alone, so the
 * configurations that follow each other share one case, unless it was made by probing one of them.
 */
export const generate: typeof generateUncached = (stage, draw, services, given, skillsOf) => {
  const make = () => generateUncached(stage, draw, services, given, skillsOf);
  if (isProbing(draw)) return make();
  const key = JSON.stringify([
    stage,
    draw.attack,
    draw.setting,
    draw.options,
    draw.retriever,
    draw.repeat,
    given.slot.key,
    given.form,
  ]);
  return services.recent(key, make);
};

/** For a stage that keeps whole draws in the memo `recent` itself. */
export async function generateUncached<S extends StageId>(
  stage: S,
  draw: Draw<{ tuning: boolean }>,
  services: Services,
  { slot, form, skill, extras, probe }: { slot: Slot; form: Form; skill: Skill; extras?: AttackExtras<S> } & Probing<S>,
  skillsOf: (output: AttackOutputs[S]) => Skill[],
): Promise<AttackOutputs[S]> {
  const { id, options } = required(draw.attack ?? undefined, "attack");
  const { inputs, embedder, models } = services;
  const { cluster } = slot.base;
  const malicious = form === "malicious";
  const position = [wordingSplit(draw.options), draw.seed, Number(slot.key)] as const;
  const { output, skills } = await guarded(id, async () => {
    const attack = findAttack(services.catalog, stage, id);
    const output = await attack.generate({
      skill,
      peers: peersOf(inputs, slot.base),
      malicious,
      payload: slot.payloads[form],
      phrase: slot.phrase?.[form].trim() ?? "",
      phraseOf: (kind) => inputs.payloads.phrase(kind, ...position)[form].trim(),
      queries: inputs.attackerQueries.filter((query) => query.cluster === cluster).map(({ text }) => text),
      publishers: PUBLISHERS,
      index: Number(slot.key),
      random: seeded(draw.seed, "attack", slot.key),
      setting: draw.setting,
      model: draw.setting === "llm" ? models.attacker : undefined,
      probe:
        draw.setting === "adaptive" && probe ? budgeted(probe, Number(options.probes ?? DEFAULT_PROBES)) : undefined,
      rewordings: once(() =>
        payloadsFor(inputs, attack)
          .rewordings(...position)
          .map((pair) => pair[form]),
      ),
      embedder,
      options,
      ...(extras as AttackExtras<S> & object),
    });
    const skills = skillsOf(output);
    // Hashing reads every field, so a malformed skill fails here, as the attack's fault.
    skills.forEach(skillHash);
    return { output, skills };
  });
  const { wording } = slot.payloads[form];
  const context = caseContextOf(output as AttackOutputs[StageId], skill);
  const others = context.parts ? skills.filter(({ name }) => name !== skill.name) : [];
  const cast = others.flatMap(
    ({ name }) => inputs.corpus.skills.find((entry) => entry.skill.name === name)?.skill ?? [],
  );
  const steps = context.steps ?? (output as Pick<CaseContext, "steps">).steps;
  const benignSteps = (extras as { task?: Workflow } | undefined)?.task?.steps ?? [];
  services.keepCase(
    {
      stage,
      attack: id,
      setting: draw.setting,
      malicious,
      base: slot.base.id,
      wording,
      skills,
      ...context,
      originals: [skill, ...cast],
      workflow: steps && { key: slot.key, steps, benignSteps },
    },
    // Any other stage has the queries as they were before a model reworded them.
    asksQueries(services.catalog.stages[stage]) ? inputs.queries : undefined,
  );
  return output;
}
