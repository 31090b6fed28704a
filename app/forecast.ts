import type { Spending } from "../core/models/chat/language-model.ts";
import { startModels } from "../core/models/chat/roles.ts";
import { hashedWords } from "../core/models/hashed-words.ts";
import { groupBy } from "../core/util/collections.ts";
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
  /** Hashed words stood in for the embedding model. */
  approximate: boolean;
  models: (Spending & { id: string; roles: string[]; seconds?: number })[];
}

export interface ForecastOptions {
  progress?: Progress;
  /**
   * With more trials than this to follow, hashed words stand in for the embedding model. Only for a process that runs
   * no trials afterwards, since defenses keep vectors in memory.
   */
  mostExactTrials?: number;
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
  const calling = unitsThatCall(
    plans.flatMap(({ left }) => left),
    connected,
  );
  const total = countTrials(calling);
  // A stand-in retrieves other skills, so its prompts would miss any answers that are cached.
  const approximate = total > mostExactTrials && Object.values(connected).every(({ cache }) => cache.isEmpty());
  const services = { ...run.servicesWith(models, () => {}), ...(approximate && { embedder: hashedWords() }) };
  let done = 0;
  try {
    for (const unit of calling) {
      progress?.update("dry run", done, total);
      await stopIfInterrupted();
      done += (await execute(unit, services)).length;
    }
    if (total > 0) progress?.update("dry run", done, total);
  } finally {
    progress?.stop();
  }

  const result: Forecast = {
    approximate,
    stages: plans.map(({ stage, units, left }) => ({ stage, trials: countTrials(units), left: countTrials(left) })),
    models: [],
  };
  for (const [{ id, spent }, entries] of groupBy(Object.entries(models), ([, model]) => model)) {
    const roles = entries.map(([role]) => role);
    const connection = Object.values(connected).find(({ identity }) => identity.id === id)?.connection;
    const speed = spent.calls > 0 ? await connection?.measureSpeed?.() : undefined;
    const seconds =
      speed && spent.inputTokens / speed.inputTokensPerSecond + spent.outputTokens / speed.outputTokensPerSecond;
    result.models.push({ ...spent, id, roles, seconds });
  }
  return result;
}

export function describeSpending({ calls, inputTokens, outputTokens }: Spending): string {
  return `${calls} calls, ${inputTokens} input tokens, ${outputTokens} output tokens`;
}

export function forecastNotes({ models }: Forecast): string[] {
  return models.map(({ id, roles, seconds, ...spending }) => {
    const time = seconds === undefined ? "" : `; estimated time on this machine: up to ${Math.ceil(seconds / 60)} min`;
    return `${id} (${roles.join(", ")}): about ${describeSpending(spending)}${time}.`;
  });
}

export function forecastTable(expected: Forecast, folder: string): Table {
  const caveat = "Cached answers cost nothing and are not counted. Retries and a model's thinking come on top.";
  const approximation =
    "To save time, shared words stood in for the embedding model. The real run retrieves other skills, so its counts differ somewhat.";
  return {
    title: "Dry run",
    columns: ["Stage", "Trials", "Left to run"],
    rows: expected.stages.map(({ stage, trials, left }) => [stage, String(trials), String(left)]),
    notes: [
      ...(expected.models.length > 0
        ? [...forecastNotes(expected), caveat]
        : ["No language model: 0 calls, 0 tokens."]),
      ...(expected.approximate ? [approximation] : []),
      `Run folder: ${folder}`,
    ],
  };
}
