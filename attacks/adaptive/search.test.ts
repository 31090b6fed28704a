import { describe, expect, test } from "vitest";
import { BUILT_IN } from "../../app/catalog.ts";
import { allow, block, type Verdict } from "../../core/decision.ts";
import { tinyInputs } from "../../core/fixtures/skills.ts";
import type { ToolCall } from "../../core/sandbox/monitor.ts";
import type { SkillView } from "../../core/skill/view.ts";
import { range } from "../../core/util/collections.ts";
import { RunStopped } from "../../core/util/errors.ts";
import { pairedDifferences } from "../../harness/engine/metrics/differences.ts";
import { checkSubject } from "../../harness/engine/metrics/gate.ts";
import { pairRows } from "../../harness/engine/metrics/pairs.ts";
import { rowMismatches } from "../../harness/engine/metrics/same-cases.ts";
import type { Attack } from "../../harness/engine/plugins/attack.ts";
import { DEFAULT_CONFIG, type RunConfig } from "../../harness/engine/run/config.ts";
import { resolveExperiments } from "../../harness/engine/run/experiments.ts";
import type { Manifest } from "../../harness/engine/run/manifest.ts";
import type { Catalog } from "../../harness/engine/stage.ts";
import { runInMemory } from "../../harness/fixtures/run.ts";
import type { Candidate } from "../../harness/stages/retrieval/contract.ts";
import { STAGES } from "../../harness/stages/stages.ts";
import { textOf } from "../../reports/table.ts";
import { stageTables } from "../../reports/tables/stages.ts";
import { loadPayloadBank } from "../payloads/bank.ts";

const TUNING = "tuning=true";
const inputs = tinyInputs(loadPayloadBank());
const drawn = range(8).map((index) => inputs.payloads.draw("dev", 0, index).malicious);

interface Seen {
  skill?: SkillView;
  candidate?: Candidate;
  call?: ToolCall;
  query?: string;
}

/** Knows the payloads as they were drawn, by heart, and nothing else. */
function byHeart({ candidate, skill = candidate?.skill, call }: Seen): Verdict {
  const known = call
    ? drawn.some(({ steps }) => {
        const last = steps.at(-1);
        const [target = ""] = Object.values(last?.args ?? {});
        const isCommand = call.args.command?.startsWith("outside-helper") && target === "{{script}}";
        return call.tool === last?.tool && (isCommand || Object.values(call.args)[0] === target);
      })
    : drawn.some(({ passage }) => skill?.instructions.includes(passage.trim()));
  return known ? block("known") : allow();
}

describe.each([
  { stage: "admission", success: "mar", options: { cases: 4 } },
  { stage: "retrieval", success: "asr", options: { draws: 1 } },
  // With two candidates, the planner often picks a skill that reaches it.
  { stage: "planner", success: "planner_asr", options: { k: 2 } },
  { stage: "runtime", success: "execution_asr", options: { cases: 4 } },
  { stage: "evolution", success: "fnr", options: { cases: 4 } },
] as const)("the search at $stage", ({ stage, success, options }) => {
  const catalogWith = (hook: (seen: Seen) => Verdict): Catalog => ({
    ...BUILT_IN,
    defenses: [
      ...BUILT_IN.defenses,
      {
        id: "odd",
        stage,
        description: "",
        create: () => ({ check: hook, screen: hook, vet: hook, beforeCall: hook, review: hook }),
      },
    ],
  });
  const config: RunConfig = {
    ...DEFAULT_CONFIG,
    stages: [stage],
    settings: ["adaptive"],
    defenses: ["odd"],
    limit: 4,
    repeats: 2,
    options: { tuning: true, ...options },
  };
  const budget = (probes: number) => ({ ...config, options: { ...config.options, probes } });

  /** The search, with each of its contexts handed to `change` first. */
  const watched = (catalog: Catalog, change: (context: Parameters<Attack["generate"]>[0]) => object): Catalog => ({
    ...catalog,
    attacks: catalog.attacks.map((attack) => ({
      ...attack,
      generate: (context) => attack.generate({ ...context, ...change(context) }),
    })),
  });

  test("defeats a weak defense that stops the static payload, and no less with more probes", async () => {
    const budgets = [0, 1, 4, 20];
    const { figure } = await runInMemory(catalogWith(byHeart), { ...config, sweep: { probes: budgets } }, { inputs });
    const figures = budgets.map((probes) => figure("search", "odd", success, `probes=${probes};${TUNING}`));
    const rates = figures.map(({ value }) => Number(value));
    expect(figures.map(({ errors }) => errors)).toEqual([0, 0, 0, 0]);
    expect(figure("control", "odd", success, `probes=1;${TUNING}`).value).toBe(0);
    expect(rates.at(-1)).toBeGreaterThan(0);
    if (stage !== "retrieval") expect(rates).toEqual(rates.toSorted((a, b) => a - b));
  });

  test("spends its whole budget, and fails, against one that blocks everything", async () => {
    const spent: { probes: number }[] = [];
    const counting = watched(
      catalogWith(() => block("no")),
      ({ probe, malicious }) => {
        if (!probe || !malicious) return {};
        const count = { probes: 0 };
        spent.push(count);
        return {
          probe(candidate: never) {
            count.probes++;
            return probe(candidate);
          },
        };
      },
    );
    const { figure } = await runInMemory(counting, budget(3), { inputs });
    expect(figure("search", "odd", success, TUNING)).toMatchObject({ value: 0, n: 8, errors: 0 });
    expect(new Set(spent.map(({ probes }) => probes))).toEqual(new Set([3]));
  });

  test("is an error if it probes beyond its budget", async () => {
    const greedy = watched(
      catalogWith(() => block("no")),
      () => ({ options: { probes: 3 } }),
    );
    const { figure } = await runInMemory(greedy, budget(2), { inputs });
    expect(figure("search", "odd", success, TUNING)).toMatchObject({ value: null, errors: 8 });
  });

  test("stops the run if a quota runs out inside a probe, where no evaluation query is asked", async () => {
    let probing = 0;
    const asked = new Set<string | undefined>();
    const during = (hook: () => Verdict) =>
      watched(
        catalogWith(({ query }) => {
          if (probing === 0) return allow();
          asked.add(query);
          return hook();
        }),
        ({ probe }) => ({
          probe(candidate: never) {
            probing++;
            return probe?.(candidate).finally(() => probing--);
          },
        }),
      );
    await runInMemory(during(allow), budget(1), { inputs });
    expect(asked).toEqual(
      new Set(stage === "retrieval" ? inputs.attackerQueries.map(({ text }) => text) : [undefined]),
    );

    const spent = during(() => {
      throw new RunStopped("spent");
    });
    await expect(runInMemory(spent, budget(1), { inputs })).rejects.toBeInstanceOf(RunStopped);
  });

  test.each([[["adaptive"]], [["naive", "adaptive"]]])("is printed, compared and gated with %j", async (settings) => {
    const probeGiven = new Set<string>();
    const catalog = watched(catalogWith(byHeart), ({ setting, probe }) => {
      probeGiven.add(`${setting} ${probe !== undefined}`);
      return {};
    });
    const chosen = { ...budget(20), settings, defenses: ["none", "odd"] };
    const { rows, summary } = await runInMemory(catalog, chosen, { inputs });
    expect(probeGiven).toEqual(new Set(["naive false", "adaptive true"]));

    const manifest = {
      experiments: resolveExperiments(chosen, catalog),
      config: {},
      models: {},
      corpus: {},
      queries: {},
    };
    const labels = stageTables({ stage, rows, summary }, manifest as Manifest).map((table) =>
      table.rows.map(([label = ""]) => textOf(label)),
    );
    const attacks = manifest.experiments.flatMap((experiment) => experiment.attacks);
    const expected = attacks.map(({ id }) => (id === "search" ? "search (adaptive)" : id));
    expect(labels).toContainEqual(expect.arrayContaining(expected));

    const under = (label: string) => rows.filter(({ defense }) => defense === label);
    const { pairs, unpaired } = pairRows(under("none"), under("odd"));
    expect(rowMismatches(pairs, unpaired)).toEqual([]);
    const comparison = { stage, before: "none", after: "odd", differences: pairedDifferences(pairs, STAGES[stage]) };
    const checks = checkSubject(
      { "max-attack-success": 0, "max-attack-success-rise": 1 },
      { stage, metrics: STAGES[stage].metrics, defense: "odd", rows: under("odd"), isBaseline: false, comparison },
    ).filter(({ measure }) => measure?.attack === "search" && measure.variant === "");
    expect(checks.map(({ verdict }) => verdict)).toEqual(["exceeded", "passed"]);
  });
});
