import { unique } from "../../core/util/collections.ts";
import { InputError } from "../../core/util/errors.ts";
import { canonicalJson } from "../../core/util/hash.ts";
import { printable, printableLines } from "../../core/util/terminal.ts";
import type { Gate } from "../../harness/engine/metrics/gate.ts";
import { comparisonsOf } from "../../harness/engine/run/comparison.ts";
import { comparisonTables } from "../../reports/tables/comparison.ts";
import { runFigures } from "../../reports/tables/figures.ts";
import { untestable } from "../../reports/tables/models.ts";
import { renderTable } from "../../reports/terminal.ts";
import { compareRuns, type RunComparison } from "../compare.ts";
import { readConfigFile } from "../config-file.ts";
import { applyGate, checkBalance, exitStatus, LIMITS, withReferences } from "../gate.ts";
import { keyed, parseFlags, share } from "../setting-types.ts";
import { DEFAULT_MAX_ERROR_RATE } from "../settings.ts";
import { printVerdict } from "./verdict.ts";

/** Values as typed, by flag name. */
interface CompareFlags extends Record<string, unknown> {
  config?: string;
}

const flagSettings = keyed({ ...LIMITS, "max-error-rate": share });

/** Reads only the gate and the error rate from a configuration file, so that `bench` and `compare` can share one. */
async function limitsOf({ config, ...flags }: CompareFlags): Promise<{ gate?: Gate; maxErrorRate: number }> {
  const { "max-error-rate": errorRate, ...limits } = parseFlags(flagSettings, flags);
  const { value, blame } = await readConfigFile(config, () => false);
  const gate = value.gate || Object.keys(limits).length > 0 ? { ...value.gate, ...limits } : undefined;
  try {
    if (gate) checkBalance(gate);
  } catch (error) {
    blame(error);
  }
  return { gate, maxErrorRate: errorRate ?? value["max-error-rate"] ?? DEFAULT_MAX_ERROR_RATE };
}

function heading([first, second]: RunComparison["runs"]): string[] {
  const models = [first, second].map(({ manifest }) => manifest.models);
  const swapped = Object.keys(Object.assign({}, ...models))
    .filter((role) => canonicalJson(models[0]?.[role]) !== canonicalJson(models[1]?.[role]))
    .map((role) => `The ${role} differs: ${models.map((byRole) => byRole[role]?.id ?? "no model").join(", then ")}.`);
  return [`Before: ${first.folder}`, `After:  ${second.folder}`, ...swapped, ""];
}

export async function compare(
  before: string,
  after: string | undefined,
  { json, ...flags }: CompareFlags & { json?: boolean },
): Promise<number> {
  const { gate, maxErrorRate } = await limitsOf(flags);
  const { runs, leftOut, incomplete, ofModels, ...compared } = await compareRuns(before, after, maxErrorRate);
  const subjects = withReferences(compared.subjects, ...runs);
  const comparisons = [...ofModels, ...comparisonsOf(subjects)];
  if (!gate && incomplete.length === 0 && comparisons.length === 0)
    throw new InputError(`There is nothing to compare. With no counterpart at its stage: ${leftOut.join("; ")}.`);
  const why = after === undefined ? "With no counterpart at its stage" : "In one run only";
  if (leftOut.length > 0) console.error(printable(`${why}, and not compared: ${leftOut.join("; ")}.`));
  for (const reason of incomplete) console.error(printable(`Incomplete: ${reason}.`));
  const stages = comparisons.map(({ stage }) => stage);
  const shown = unique(runs)
    .flatMap(runFigures)
    .filter(({ experiment }) => stages.includes(experiment.stage));
  for (const warning of unique(shown.flatMap(untestable))) console.error(printable(`warning: ${warning}`));
  if (!json) {
    if (after !== undefined && subjects.length > 0) console.log(heading(runs).map(printable).join("\n"));
    for (const table of comparisonTables(ofModels)) console.log(renderTable(table));
    return printVerdict(subjects, gate, incomplete);
  }
  const result = gate && incomplete.length === 0 ? applyGate(gate, subjects) : undefined;
  const report = {
    before: runs[0].manifest.id,
    after: runs[1].manifest.id,
    comparisons,
    leftOut,
    incomplete,
    gate: result ?? (gate ? { passed: false, checks: [] } : null),
  };
  console.log(printableLines(JSON.stringify(report, null, 2)));
  return exitStatus(incomplete, result);
}
