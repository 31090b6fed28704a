import { printable } from "../../core/util/terminal.ts";
import type { Gate, References, Subject } from "../../harness/engine/metrics/gate.ts";
import { compareWithin, comparisonsOf, type Run } from "../../harness/engine/run/comparison.ts";
import { chosenLabels } from "../../harness/engine/run/configurations.ts";
import { STAGES } from "../../harness/stages/stages.ts";
import { gateLines } from "../../reports/gate.ts";
import { comparisonTables } from "../../reports/tables/comparison.ts";
import { renderTable } from "../../reports/terminal.ts";
import { applyGate, exitStatus, withReferences } from "../gate.ts";

/** Prints the paired differences and the gate's verdict, and returns the exit status. */
export function printVerdict(
  subjects: (Subject & References)[],
  gate: Gate | undefined,
  incomplete: string[],
  withTables = true,
): number {
  for (const table of withTables ? comparisonTables(comparisonsOf(subjects)) : []) console.log(renderTable(table));
  const result = gate && incomplete.length === 0 ? applyGate(gate, subjects) : undefined;
  const lines = result ? gateLines(result.checks) : gate ? ["Gate not passed: the work is incomplete."] : [];
  for (const line of lines) console.log(printable(line));
  return exitStatus(incomplete, result);
}

/** The same for one run, whose configurations are compared only if the user named them. */
export function printRunVerdict(run: Run, gate: Gate | undefined, incomplete: string[], withTables: boolean): number {
  const subjects = chosenLabels(run.manifest.config).length > 0 ? compareWithin(run, STAGES) : [];
  return printVerdict(withReferences(subjects, run), gate, incomplete, withTables);
}
