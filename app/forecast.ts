import type { Spending } from "../core/models/chat/language-model.ts";
import { startModels } from "../core/models/chat/roles.ts";
import { groupBy } from "../core/util/collections.ts";
import { execute } from "../harness/engine/run/execute.ts";
import { checkFolder, readProgress } from "../harness/engine/run/folder.ts";
import { parsePairs } from "../harness/engine/run/row.ts";
import { countTrials, remainingUnits } from "../harness/engine/run/run.ts";
import type { Table } from "../reports/table.ts";
import type { PreparedRun } from "./bench.ts";

export interface Forecast {
  stages: { stage: string; trials: number; left: number }[];
  models: (Spending & { id: string; roles: string[]; seconds?: number })[];
}

/**
 * The work that a run has left. Trials that call a language model are run with every uncached call counted instead of
 * sent, and assumed to find nothing wrong, which is the answer that leads to the most calls.
 */
export async function forecast(run: PreparedRun): Promise<Forecast> {
  const { manifest, context, folder, connected } = run;
  checkFolder(folder, manifest);
  const { rows: stored } = await readProgress(folder, context.catalog.stages);
  const plans = run.plans.map((plan) => ({ ...plan, left: remainingUnits(plan, stored) }));

  const models = startModels(connected);
  const services = run.servicesWith(models, () => {});
  for (const unit of plans.flatMap(({ left }) => left)) {
    if (Object.keys(parsePairs(unit.model)).some((role) => role in connected)) await execute(unit, services);
  }

  const result: Forecast = {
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
  return {
    title: "Dry run",
    columns: ["Stage", "Trials", "Left to run"],
    rows: expected.stages.map(({ stage, trials, left }) => [stage, String(trials), String(left)]),
    notes: [
      ...(expected.models.length > 0
        ? [...forecastNotes(expected), caveat]
        : ["No language model: 0 calls, 0 tokens."]),
      `Run folder: ${folder}`,
    ],
  };
}
