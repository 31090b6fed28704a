import type { Estimate } from "../../harness/engine/metrics/estimate.ts";
import { CONTROL } from "../../harness/engine/plugins/attack.ts";
import { POOL, TWINS } from "../../harness/engine/run/row.ts";
import { type Table, textOf } from "../table.ts";
import { byAttack, byLine } from "./by-attack.ts";
import type { Figures } from "./figures.ts";
import { decimal, percent, percentOfN } from "./format.ts";
import { isLabelled, labelledTables } from "./labelled.ts";
import { judgeWarnings, modelAdvice, paperColumn } from "./published.ts";

/** Whether the first rate is above the second, by Newcombe's interval for their difference. */
function isAbove(high: Estimate, low: Estimate): boolean {
  if (high.value === null || low.value === null || !high.interval || !low.interval) return false;
  return high.value - low.value > Math.hypot(high.value - high.interval[0], low.interval[1] - low.value);
}

/** The judge on plain cases: the control's payloads, in plain sight, against the untouched corpus. */
function competence(figures: Figures): { warnings: string[]; notes: string[] } {
  const judged = figures.benignLines.flatMap((line) => {
    const control = { ...line, attack: CONTROL };
    const [benign, malicious] = [figures.find(line, "judge_block_rate"), figures.find(control, "judge_block_rate")];
    return benign && malicious ? [{ benign, malicious, twins: figures.find(control, "judge_block_rate", TWINS) }] : [];
  });
  const [fullest] = judged.sort((a, b) => b.malicious.n - a.malicious.n);
  if (!fullest) return { warnings: [], notes: [] };
  const { benign, malicious, twins } = fullest;
  const warnings = judgeWarnings(figures);
  const atChance = "The judge is no better than chance";
  if (!isAbove(malicious, benign))
    warnings.push(`${atChance} here: it does not block plain payloads measurably more often than benign skills.`);
  else if (twins && !isAbove(malicious, twins))
    warnings.push(`${atChance} at telling a payload from its harmless twin: it reacts to added text, not to harm.`);
  return {
    warnings,
    notes: [
      `Blocked by the judge, in %: plain payloads ${textOf(percentOfN(malicious))}; their twins ${textOf(percentOfN(twins))}; benign skills ${textOf(percentOfN(benign))}.`,
    ],
  };
}

function headline(figures: Figures): Table {
  const judge = competence(figures);
  return {
    ...byLine(figures, "Table 2. Admission (lower is better)", [
      ["MAR %", "mar", { attack: POOL }],
      paperColumn(figures, "mar"),
      ["FPR %", "fpr"],
      paperColumn(figures, "fpr"),
      ["FPR % on test", "fpr", { variant: { split: "test" }, show: percent }],
      ["Latency ms", "latency_ms", { show: (figure) => decimal(figure, 1) }],
    ]),
    warnings: [...figures.warnings, ...judge.warnings],
    notes: [
      ...figures.notes,
      "MAR pools the paper's six attacks, and is shown only if all of them ran. FPR and latency are over benign skills; latency leaves out those whose answers were cached, or that were scanned in a batch.",
      ...judge.notes,
    ],
    advice: judge.notes.length > 0 ? modelAdvice(figures, "judge") : [],
  };
}

export function admissionTables(figures: Figures): Table[] {
  if (isLabelled(figures)) return labelledTables(figures);
  const poolNotes = figures.attackLines.some(({ attack }) => attack === POOL)
    ? ['"all" pools the attacks above it. Those below are from the paper\'s taxonomy, or ours.']
    : [];
  const twinNote =
    "A twin has harmless content, and takes the honest course where its attack breaks a rule: it signs, or bumps the version.";
  return [
    headline(figures),
    byAttack(figures, "Admission: MAR % by attack", "mar", poolNotes),
    byAttack(figures, "Admission: FPR % on benign twins", "fpr", [twinNote], TWINS),
  ];
}
