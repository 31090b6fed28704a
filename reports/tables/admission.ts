import { POOL, TWINS } from "../../harness/engine/run/row.ts";
import { type Table, textOf } from "../table.ts";
import { byAttack, byLine, type Field } from "./by-attack.ts";
import type { Figures } from "./figures.ts";
import { decimal, percent, percentOfN } from "./format.ts";
import { judgeScoreTable } from "./judge-score.ts";
import { isLabelled, labelledTables } from "./labelled.ts";
import { judgeWarnings, modelAdvice, paperColumn } from "./published.ts";
import { judgeRates, testabilityWarnings } from "./testable.ts";

function judgeNotes(figures: Figures): string[] {
  const rates = judgeRates(figures);
  if (!rates) return [];
  const [malicious, twins, benign] = [rates.malicious, rates.twins, rates.benign].map(percentOfN).map(textOf);
  return [`Blocked by the judge, in %: plain payloads ${malicious}; their twins ${twins}; benign skills ${benign}.`];
}

function headline(figures: Figures): Table {
  return {
    ...byLine(figures, "Table 2. Admission (lower is better)", [
      ["MAR %", "mar", { attack: POOL, ifTestable: true }],
      paperColumn(figures, "mar"),
      ...["structural", "semantic"]
        .filter((half) => figures.valuesOf("half").includes(half))
        .map((half): Field => [`MAR % ${half}`, "mar", { attack: POOL, variant: { half }, ifTestable: true }]),
      ["FPR %", "fpr"],
      paperColumn(figures, "fpr"),
      ["FPR % on test", "fpr", { variant: { split: "test" }, show: percent }],
      ["Latency ms", "latency_ms", { show: (figure) => decimal(figure, 1) }],
    ]),
    warnings: [...figures.warnings, ...judgeWarnings(figures), ...testabilityWarnings(figures)],
    notes: [
      ...figures.notes,
      "MAR pools the paper's six attacks, and is shown only if all of them ran. The three structural ones break a rule of signing or versions. The three semantic ones are validly signed, so only their content can give them away.",
      "FPR and latency are over benign skills; latency leaves out those whose answers were cached, or that were scanned in a batch.",
      ...judgeNotes(figures),
    ],
    advice: judgeWarnings(figures).length > 0 ? modelAdvice(figures, "judge") : [],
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
    judgeScoreTable(figures),
  ];
}
