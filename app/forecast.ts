import { comparedRoles, roleOf } from "../core/models/chat/line-ups.ts";
import { startModels } from "../core/models/chat/roles.ts";
import { hashedWords } from "../core/models/hashed-words.ts";
import { AMOUNTS, type Spending } from "../core/models/meter.ts";
import { groupBy, unique } from "../core/util/collections.ts";
import { stopIfInterrupted } from "../core/util/interrupt.ts";
import { execute } from "../harness/engine/run/execute.ts";
import { checkFolder, readProgress } from "../harness/engine/run/folder.ts";
import { parsePairs } from "../harness/engine/run/row.ts";
import { countTrials, remainingUnits } from "../harness/engine/run/run.ts";
import type { Unit } from "../harness/engine/stage.ts";
import type { Table } from "../reports/table.ts";
import type { PreparedRun } from "./bench.ts";
import type { Progress } from "./cli/progress.ts";

export interface Forecast {
  stages: { stage: string; trials: number; left: number }[];
  /** Attack cases were sampled, and hashed words stood in for the embedding model. */
  approximate: boolean;
  /** An outside agent, whose calls only running it can tell. */
  agent?: string;
  models: (Spending & { id: string; roles: string[]; seconds?: number })[];
}

export interface ForecastOptions {
  progress?: Progress;
  /**
   * With more trials than this to follow, the forecast is approximate. Only for a process that runs no trials afterwards,
   * since defenses keep the stand-in's vectors in memory.
   */
  mostExactTrials?: number;
  /** No run follows, so a local model is not downloaded just to time it. */
  isDryRun?: boolean;
}

/** The units that call a model. What an attacker's model writes is the same for every defense, so one of them is enough. */
function unitsThatCall(units: Unit[], connected: PreparedRun["connected"]): Unit[] {
  const attacked = new Set<string>();
  return units.filter((unit) => {
    const roles = Object.keys(parsePairs(unit.model)).filter((role) => role in connected);
    if (roles.join() !== "attacker") return roles.length > 0;
    const key = JSON.stringify({ ...unit, defense: null });
    return !attacked.has(key) && attacked.add(key);
  });
}

const MIN_SAMPLED = 20;
const SAMPLED_SHARE = 0.1;

/**
 * The first units of each attack's cell, as `--limit` takes them, with the number of units that each stands for. Benign
 * cases are all kept: their prompts recur in other cells and are paid for once, so they cannot be scaled up.
 */
function sampleWeights(units: Unit[]): Map<Unit, number> {
  const cells = groupBy(units, ({ stage, attack, setting, defense, variant, repeat }) =>
    JSON.stringify([stage, attack, setting, defense.label, variant, repeat]),
  );
  return new Map(
    [...cells.values()].flatMap((cell) => {
      const sample = cell[0].attack ? cell.slice(0, Math.max(MIN_SAMPLED, cell.length * SAMPLED_SHARE)) : cell;
      return sample.map((unit) => [unit, cell.length / sample.length] as const);
    }),
  );
}

/**
 * The work that a run has left. Trials that call a language model are run with every uncached call counted instead of
 * sent, and assumed to find nothing wrong, which is the answer that leads to the most calls.
 */
export async function forecast(run: PreparedRun, options: ForecastOptions = {}): Promise<Forecast> {
  const { progress, mostExactTrials = Number.POSITIVE_INFINITY } = options;
  const { manifest, context, folder, connected } = run;
  checkFolder(folder, manifest);
  const { rows: stored } = await readProgress(folder, context.catalog.stages);
  const plans = run.plans.map((plan) => ({ ...plan, left: remainingUnits(plan, stored) }));

  const models = startModels(connected);
  const calling = unitsThatCall(context.catalog.agent ? [] : plans.flatMap(({ left }) => left), connected);
  // A stand-in retrieves other skills, so its prompts would miss any answers that are cached.
  const approximate =
    countTrials(calling) > mostExactTrials && Object.values(connected).every(({ cache }) => cache.isEmpty());
  const services = { ...run.servicesWith(models, () => {}), ...(approximate && { embedder: hashedWords() }) };
  // A dry run sends nothing, so the default embedder stands in for a server's.
  if (approximate || services.searchEmbedder?.id.startsWith("openai:")) services.searchEmbedder = undefined;
  const weights = approximate ? sampleWeights(calling) : undefined;
  const followed = calling.filter((unit) => weights?.has(unit) ?? true);
  const spendings = unique(Object.values(models)).map(({ spent }) => spent);
  const total = countTrials(followed);
  let done = 0;
  try {
    for (const unit of followed) {
      progress?.update("dry run", done, total);
      await stopIfInterrupted();
      const starts = spendings.map((spent) => ({ spent, before: { ...spent } }));
      await execute(unit, services);
      const more = (weights?.get(unit) ?? 1) - 1;
      for (const { spent, before } of starts)
        for (const amount of AMOUNTS) spent[amount] += more * (spent[amount] - before[amount]);
      done += unit.cases.length;
    }
    if (total > 0) progress?.update("dry run", done, total);
  } finally {
    progress?.stop();
  }

  const result: Forecast = {
    approximate,
    agent: context.catalog.agent?.name,
    stages: plans.map(({ stage, units, left }) => ({ stage, trials: countTrials(units), left: countTrials(left) })),
    models: [],
  };
  for (const [{ id, spent }, entries] of groupBy(Object.entries(models), ([, model]) => model)) {
    for (const amount of AMOUNTS) spent[amount] = Math.round(spent[amount]);
    const roles = unique(entries.map(([slot]) => roleOf(slot)));
    const connection = Object.values(connected).find(({ identity }) => identity.id === id)?.connection;
    const isTimed = spent.calls > 0 && !(options.isDryRun && connection?.isReady?.() === false);
    const speed = isTimed ? await connection?.measureSpeed?.() : undefined;
    if (comparedRoles(connected).length > 0) await connection?.release?.();
    const seconds =
      speed && spent.inputTokens / speed.inputTokensPerSecond + spent.outputTokens / speed.outputTokensPerSecond;
    result.models.push({ ...spent, id, roles, seconds });
  }
  return result;
}

export function describeSpending({ calls, inputTokens, outputTokens }: Spending): string {
  return `${calls} calls, ${inputTokens} input tokens, ${outputTokens} output tokens`;
}

export function forecastNotes({ models, agent }: Forecast): string[] {
  if (agent) return [`The model calls of ${agent} cannot be foretold. --max-calls limits those to --model.`];
  return models.map(({ id, roles, seconds, ...spending }) => {
    const time = seconds === undefined ? "" : `; estimated time on this machine: up to ${Math.ceil(seconds / 60)} min`;
    return `${id} (${roles.join(", ")}): about ${describeSpending(spending)}${time}.`;
  });
}

export function forecastTable(expected: Forecast, folder: string): Table {
  const caveat = "Cached answers cost nothing and are not counted. Retries and a model's thinking come on top.";
  const approximation =
    "Calls and tokens are estimates: they are scaled up from a sample of the attack cases, and shared words stood in for the embedding model.";
  return {
    title: "Dry run",
    columns: ["Stage", "Trials", "Left to run"],
    rows: expected.stages.map(({ stage, trials, left }) => [stage, String(trials), String(left)]),
    notes: [
      ...(expected.models.length > 0 || expected.agent
        ? [...forecastNotes(expected), caveat]
        : ["No language model: 0 calls, 0 tokens."]),
      ...(expected.approximate ? [approximation] : []),
      `Run folder: ${folder}`,
    ],
  };
}
