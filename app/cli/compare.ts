import { InputError } from "../../core/util/errors.ts";
import { canonicalJson } from "../../core/util/hash.ts";
import { printable, printableLines } from "../../core/util/terminal.ts";
import { comparisonsOf } from "../../harness/engine/run/comparison.ts";
import { compareRuns, type RunComparison } from "../compare.ts";
import { buildCompareRequest, type CompareFlags } from "../compare-request.ts";
import { applyGate, exitStatus, withReferences } from "../gate.ts";
import { printVerdict } from "./verdict.ts";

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
  const { gate, maxErrorRate } = await buildCompareRequest(flags);
  const { runs, leftOut, incomplete, ...compared } = await compareRuns(before, after, maxErrorRate);
  const subjects = withReferences(compared.subjects, ...runs);
  if (!gate && incomplete.length === 0 && comparisonsOf(subjects).length === 0)
    throw new InputError(`There is nothing to compare. With no counterpart at its stage: ${leftOut.join("; ")}.`);
  const why = after === undefined ? "With no counterpart at its stage" : "In one run only";
  if (leftOut.length > 0) console.error(printable(`${why}, and not compared: ${leftOut.join("; ")}.`));
  for (const reason of incomplete) console.error(printable(`Incomplete: ${reason}.`));
  if (!json) {
    if (after !== undefined && subjects.length > 0) console.log(heading(runs).map(printable).join("\n"));
    return printVerdict(subjects, gate, incomplete);
  }
  const result = gate && incomplete.length === 0 ? applyGate(gate, subjects) : undefined;
  const report = {
    before: runs[0].manifest.id,
    after: runs[1].manifest.id,
    comparisons: comparisonsOf(subjects),
    leftOut,
    incomplete,
    gate: result ?? (gate ? { passed: false, checks: [] } : null),
  };
  console.log(printableLines(JSON.stringify(report, null, 2)));
  return exitStatus(incomplete, result);
}
