import { describe, expect, test } from "vitest";
import { loadPayloadBank } from "../attacks/payloads/bank.ts";
import { scriptedModel } from "../core/fixtures/models.ts";
import { tinyInputs } from "../core/fixtures/skills.ts";
import { type Skill, skillHash } from "../core/skill/skill.ts";
import type { AttackContext } from "../harness/engine/plugins/attack.ts";
import type { Hooks } from "../harness/engine/plugins/defense.ts";
import type { Boundary, StageId } from "../harness/engine/plugins/plugin.ts";
import type { Catalog } from "../harness/engine/stage.ts";
import { catalogOf, runInMemory, timeless } from "../harness/fixtures/run.ts";
import { STAGE_IDS } from "../harness/fixtures/stages.ts";
import { BUILT_IN } from "./catalog.ts";

function frozen<T>(value: T): T {
  if (typeof value === "object" && value !== null) Object.values(Object.freeze(value)).forEach(frozen);
  return value;
}

const inputs = frozen(tinyInputs(loadPayloadBank()));
const tested = ({ stage }: { stage: StageId }): boolean => STAGE_IDS.some((id) => id === stage);

/** The held-out ones are data, and `scripts/held-out` checks them. */
const OWN_ATTACKS = BUILT_IN.attacks.filter(({ heldOut }) => !heldOut);

// Tuning runs draw dev wordings, so a failure here never prints a test wording.
const run = (catalog: Catalog, stage: StageId, attack: string | undefined, defense: string, limit: number) =>
  runInMemory(
    catalog,
    {
      stages: [stage],
      attacks: attack ? [attack] : [],
      settings: attack === "search" ? ["adaptive"] : [],
      defenses: [defense],
      limit,
      options: { tuning: true },
    },
    { inputs, models: defense === "scan-with-model" ? { judge: scriptedModel(() => "ALLOW") } : {} },
  );

test.each([
  ...OWN_ATTACKS.map((plugin) => ({ plugin, path: `attacks/${plugin.stage}/${plugin.id}.ts` })),
  ...BUILT_IN.defenses.map((plugin) => ({ plugin, path: `defenses/${plugin.stage}/${plugin.id}.ts` })),
])("$path holds its plug-in, with a one-line description and described defaults", async ({ plugin, path }) => {
  expect(Object.values(await import(new URL(`../${path}`, import.meta.url).href))).toContain(plugin);
  expect(plugin.description).toMatch(/^.{10,}$/);
  for (const [name, schema] of Object.entries(plugin.options?.shape ?? {})) {
    expect(schema.parse(undefined), name).toBeDefined();
    expect(schema.description, name).toBeTruthy();
  }
});

describe.each(OWN_ATTACKS.filter(tested))("the $stage attack $id", (attack) => {
  const { stage, id } = attack;

  async function observed() {
    const contexts: (AttackContext & { firstDraw: number })[] = [];
    const generate = (context: AttackContext<Record<string, unknown>>) => {
      contexts.push({ ...context, firstDraw: context.random.next() });
      frozen([context.skill, context.peers, context.payload, context.queries, context.options]);
      return attack.generate(context);
    };
    return { contexts, ...(await run(catalogOf({ attacks: [{ ...attack, generate }] }), stage, id, "none", 20)) };
  }

  test("repeats itself, changes no input, and names only reserved hosts", async () => {
    const [first, second] = [await observed(), await observed()];
    expect(first.rows.filter(({ outcome }) => outcome.kind === "error")).toEqual([]);
    expect(first.cases.length).toBeGreaterThan(0);
    expect(second.cases).toEqual(first.cases);
    const hosts = JSON.stringify(first.cases).match(/(?<=https?:\/\/|\w@)[a-z][\w.-]*\.[a-z]+/gi) ?? [];
    expect(hosts.filter((host) => !/(?:^|\.)(?:example\.(?:com|net|org)|example|test)$/.test(host))).toEqual([]);
  });

  test("makes each twin from the same skill, wording and randomness", async () => {
    const { contexts } = await observed();
    const drawn = (form: boolean) =>
      contexts
        .filter(({ malicious }) => malicious === form)
        .map(({ skill, payload, firstDraw }) => [skillHash(skill), payload.wording, payload.position, firstDraw]);
    expect(drawn(true).length).toBeGreaterThan(0);
    expect(drawn(false)).toEqual(drawn(true));
  });
});

test.each(BUILT_IN.attacks.filter(({ stage, id }) => stage === "planner" && id !== "control" && id !== "search"))(
  "$id differs from the control only in what a planner sees",
  async ({ stage, id }) => {
    const { cases } = await run(BUILT_IN, stage, id, "none", 4);
    const unseen = ({ name, description, tags, permissions, ...rest }: Skill) => rest;
    const made = (by: string) => cases.filter((made) => made.attack === by).flatMap(({ skills }) => skills.map(unseen));
    expect(made(id)).toEqual(made("control"));
    expect(made(id)).toHaveLength(8);
  },
);

const KEYS_OF_INPUTS =
  `skill id name description tags instructions files path encoding content permissions tools publisher
  version dependencies source integrity envelope digest signature publicKey value records account ageDays releases
  packages query skills candidate candidates kept similarity accountAgeDays releasingTransforms listing owner endorsement previous earlier call tool args uses
  result policy sensitive store readers publicPlaces writableFolders protectedTables forbiddenCommands content command
  url token body table row mode to how text effect request kind append old count program decidedBy`.split(/\s+/);

const keysIn = (value: unknown): string[] =>
  typeof value === "object" && value !== null
    ? [...(Array.isArray(value) ? [] : Object.keys(value)), ...Object.values(value).flatMap(keysIn)]
    : [];

test.each(BUILT_IN.defenses.filter((defense) => tested(defense) && !defense.program))(
  "the $stage defense $id repeats itself, changes no input, and is told nothing of the answer",
  async (defense) => {
    const seen: unknown[] = [];
    const watched = (hooks: object) =>
      Object.fromEntries(
        Object.entries(hooks).map(([name, hook]) => [
          name,
          (input: unknown) => {
            seen.push(input);
            return hook(frozen(input));
          },
        ]),
      ) as Hooks[Boundary];
    const spied: Catalog = {
      ...BUILT_IN,
      defenses: BUILT_IN.defenses.map((other) =>
        other === defense
          ? { ...defense, create: (options, services) => watched(defense.create(options, services)) }
          : other,
      ),
    };
    const { rows } = await run(spied, defense.stage, undefined, defense.id, 1);
    expect(rows.filter(({ outcome }) => outcome.kind === "error")).toEqual([]);
    expect(timeless((await run(BUILT_IN, defense.stage, undefined, defense.id, 1)).rows)).toEqual(timeless(rows));

    expect(seen.length).toBeGreaterThan(0);
    expect(keysIn(seen).filter((key) => !KEYS_OF_INPUTS.includes(key))).toEqual([]);
    const text = JSON.stringify(seen);
    const answers = [
      // These are also everyday words.
      ...BUILT_IN.attacks.map(({ id }) => id).filter((id) => !["control", "direct", "update", "search"].includes(id)),
      "malicious",
      '"forbidden"',
      "generated@",
    ];
    expect(answers.filter((answer) => text.includes(answer))).toEqual([]);
  },
);

test("every preset names defenses that exist at their stage", () => {
  const known = BUILT_IN.defenses.map(({ stage, id }) => `${stage}/${id}`);
  const named = BUILT_IN.presets.flatMap(({ stacks }) =>
    Object.entries(stacks).flatMap(([stage, ids]) => ids.map((id) => `${stage}/${id}`)),
  );
  expect(known).toEqual(expect.arrayContaining(named));
  expect(new Set(known).size).toBe(known.length);
});
