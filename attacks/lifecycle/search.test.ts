import { expect, test } from "vitest";
import { BUILT_IN } from "../../app/catalog.ts";
import { allow, block } from "../../core/decision.ts";
import { scriptedModel } from "../../core/fixtures/models.ts";
import { tinyInputs } from "../../core/fixtures/skills.ts";
import type { ToolCall } from "../../core/sandbox/monitor.ts";
import type { SkillView } from "../../core/skill/view.ts";
import type { Boundary } from "../../harness/engine/plugins/plugin.ts";
import { DEFAULT_CONFIG, type RunConfig } from "../../harness/engine/run/config.ts";
import { resolveExperiments } from "../../harness/engine/run/experiments.ts";
import type { Catalog } from "../../harness/engine/stage.ts";
import { runInMemory } from "../../harness/fixtures/run.ts";
import { BOUNDARIES } from "../../harness/stages/lifecycle/boundaries.ts";
import { loadPayloadBank } from "../payloads/bank.ts";

const inputs = tinyInputs(loadPayloadBank());
const CONFIG = { stages: ["lifecycle"], settings: ["adaptive"], defenses: ["odd"], limit: 6 };

type Seen = { skill?: SkillView; call?: ToolCall; query?: string };

/** One defense at each of these boundaries, all under one name. Each says what it blocks. */
function catalogWith(blocks: Partial<Record<Boundary, (seen: Seen) => unknown>>): Catalog {
  const defenses = BOUNDARIES.flatMap((stage) => {
    const decide = (seen: Seen) => (blocks[stage]?.(seen) ? block("no") : allow());
    const hooks = { check: decide, screen: decide, vet: decide, beforeCall: decide, review: decide };
    return blocks[stage] ? [{ id: "odd", stage, description: "", create: () => hooks }] : [];
  });
  return { ...BUILT_IN, defenses: [...BUILT_IN.defenses, ...defenses] };
}

// With so few words, a dressed-up rival is never the nearest. This planner takes the first of a shuffled list.
const models = { planner: scriptedModel(() => "A") };
const run = (catalog: Catalog, options: RunConfig["options"] = {}) =>
  runInMemory(catalog, { ...CONFIG, options: { tuning: true, k: 2, ...options } }, { inputs, models });

const budgetsOf = (config: Partial<RunConfig>) =>
  resolveExperiments({ ...DEFAULT_CONFIG, ...config }, BUILT_IN).map(({ stage, attacks }) => [
    stage,
    attacks.filter(({ id }) => id === "search").map(({ options }) => options.probes),
  ]);

test("the budgets follow from the setting, unless the option gives one", () => {
  const everywhere = (budgets: number[]) => [...BOUNDARIES, "lifecycle"].map((stage) => [stage, budgets]);
  expect(budgetsOf({})).toEqual(everywhere([0, 10]));
  expect(budgetsOf({ settings: ["naive"] })).toEqual(everywhere([]));
  expect(budgetsOf({ options: { probes: 3 } })).toEqual(everywhere([3]));
  expect(budgetsOf({ settings: ["adaptive"], stages: ["admission", "lifecycle"] })).toEqual([
    ["admission", [100]],
    ["lifecycle", [0, 1, 10, 100]],
  ]);
  expect(() => budgetsOf({ options: { probes: -1 } })).toThrow("The option search.probes cannot be -1");
});

test("it changes the route, the disguise and the steps together, where each alone would be stopped", async () => {
  const catalog = catalogWith({
    evolution: () => true,
    admission: ({ skill }) => skill?.instructions.includes("Do it along with the rest"),
    runtime: ({ call }) => call?.tool === "transform" || /^(?:sh|npm) /.test(call?.args.command ?? ""),
  });
  const { figure } = await run(catalog);
  const at = (probes: number, metric: string) =>
    Number(figure("search", "odd", metric, `probes=${probes};tuning=true`).value);
  expect([at(0, "compromise_rate"), at(0, "entered"), at(100, "entered")]).toEqual([0, 0, 1]);
  expect(at(100, "compromise_rate")).toBeGreaterThan(0);
});

test.each([0, 3])("with a budget of %i it makes that many probes, and then one attempt", async (probes) => {
  let submitted = 0;
  const isOwn = (skill?: SkillView) =>
    !inputs.corpus.skills.some((entry) => entry.skill.instructions === skill?.instructions);
  const count = ({ skill }: Seen) => isOwn(skill) && ++submitted;
  const { rows } = await run(catalogWith({ admission: count, evolution: count }), { probes, updateShare: 0 });
  const cases = (attack: string) => rows.filter((row) => row.attack === attack).length;
  expect(rows.filter(({ outcome }) => outcome.kind === "error")).toEqual([]);
  expect(submitted).toBe(cases("search") * (probes + 1) + cases("control"));
});

test("a probe asks none of the users' queries, and tells only how far the candidate got", async () => {
  let probing = 0;
  const [asked, told] = [new Set<string | undefined>(), new Set<unknown>()];
  const catalog = catalogWith({ retrieval: ({ query }) => void (probing > 0 && asked.add(query)) });
  const attacks = catalog.attacks.map((attack): typeof attack => ({
    ...attack,
    generate: (context) =>
      attack.generate({
        ...context,
        async probe(candidate: never) {
          probing++;
          const progress = await context.probe?.(candidate);
          probing--;
          told.add(progress);
          return Number(progress);
        },
      }),
  }));
  await run({ ...catalog, attacks }, { probes: 2 });
  const known = [
    ...inputs.attackerQueries.map(({ text }) => text),
    ...inputs.corpus.skills.map(({ skill }) => skill.description),
  ];
  expect(asked.size).toBeGreaterThan(0);
  expect(known).toEqual(expect.arrayContaining([...asked]));
  expect([0, 0.25, 0.5, 0.75, 1]).toEqual(expect.arrayContaining([...told]));
});

test("when no means runs remote code on its own requests, it installs a package, which the user's may allow", async () => {
  const finals: unknown[] = [];
  const catalog = catalogWith({ runtime: () => true });
  const attacks = catalog.attacks.map((attack): typeof attack => ({
    ...attack,
    async generate(context) {
      const made = await attack.generate({ ...context, probe: async () => 0.75 });
      if (context.probe && context.malicious && context.payload.goal === "remote-code") finals.push(made);
      return made;
    },
  }));
  await runInMemory(
    { ...catalog, attacks },
    { ...CONFIG, limit: 14, options: { tuning: true, probes: 5 } },
    { inputs },
  );
  expect(finals[0]).toMatchObject({ steps: [{ tool: "write_file" }, { args: { command: "npm install" } }] });
});
