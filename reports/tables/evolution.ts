import { POOL, type TrialRow, TWINS } from "../../harness/engine/run/row.ts";
import { REAL_UPDATES } from "../../harness/stages/evolution/stage.ts";
import { type Cell, type Table, tableOf } from "../table.ts";
import { byAttack, byConfiguration, byLine, type Field } from "./by-attack.ts";
import type { Figures, Line, Variant } from "./figures.ts";
import { NOTHING, percent, percentOfN } from "./format.ts";
import { GOVERNED, gatesTable, scoredUnder, shareWith } from "./governance.ts";
import { judgeWarnings, modelAdvice, paperColumn } from "./published.ts";
import { testabilityWarnings } from "./testable.ts";

export const DRIFT = "embedding-drift";

/** The option that limits drift under a configuration, and the values that span its scale, strictest first. */
export function driftThresholds({ stackOf }: Figures, defense: string): { option: string; values: number[] } {
  return typeof stackOf(defense).find(({ id }) => id === DRIFT)?.options.drift === "number"
    ? { option: "drift", values: [0.0005, 0.001, 0.002, 0.005, 0.01, 0.02, 0.05, 0.1] }
    : { option: "topicDrift", values: [0.5, 0.6, 0.65, 0.7, 0.75, 0.8, 0.9, 1] };
}

const uses = ({ experiment }: Figures, id: string): string | undefined =>
  experiment.defenses.find(({ stack }) => stack.some((ref) => ref.id === id))?.label;

function headline(figures: Figures): Table {
  const table = byLine(figures, "Table 6. Evolution", [
    ["Detected (MDR) %", "mdr", { attack: POOL }],
    paperColumn(figures, "mdr"),
    ["Missed %", "fnr", { attack: POOL, show: percent }],
    paperColumn(figures, "fnr"),
    ["Accepted (UAR) %", "uar"],
    paperColumn(figures, "uar"),
    ["FPR %", "fpr", { show: percent }],
    paperColumn(figures, "fpr"),
  ]);
  const rows = figures.benignLines.flatMap((line, nth) => {
    const harmless = (cases: string, of: Line, variant: Variant): Cell[][] => {
      const uar = percentOfN(figures.find(of, "uar", variant));
      const fpr = percent(figures.find(of, "fpr", variant));
      const label = `${figures.defenseLabel(line)}, ${cases}`;
      return uar === NOTHING ? [] : [[label, NOTHING, NOTHING, NOTHING, NOTHING, uar, NOTHING, fpr, NOTHING]];
    };
    return [
      ...table.rows.slice(nth, nth + 1),
      ...harmless("real updates", line, REAL_UPDATES),
      ...harmless("twins", { ...line, attack: POOL }, TWINS),
    ];
  });
  return {
    ...table,
    rows,
    warnings: [...figures.warnings, ...judgeWarnings(figures), ...testabilityWarnings(figures)],
    notes: [
      ...figures.notes,
      "MDR pools the paper's five attacks. UAR and FPR are over generated benign updates, real ones, or the attacks' harmless twins. ‡ Second-hand, from two reviews of the paper.",
    ],
    advice: judgeWarnings(figures).length > 0 ? modelAdvice(figures, "judge") : [],
  };
}

function benignKinds(figures: Figures): Table {
  const rows: Field[] = [
    ...figures.valuesOf("kind").map((kind): Field => [kind, "fpr", { variant: { kind } }]),
    ["generated, on test", "fpr", { variant: { split: "test" } }],
    ["real, on test", "fpr", { variant: { ...REAL_UPDATES, split: "test" } }],
    ["twins of the pool", "fpr", { attack: POOL, variant: TWINS }],
  ];
  return byConfiguration(figures, "Evolution: FPR % by kind of benign update", "Update", rows);
}

/** What the drift check alone would reject at each threshold, from the scores in the rows. */
function driftCurve(figures: Figures, defense: string): Table {
  const rowsOf = scoredUnder(figures, defense);
  const sets = [
    rowsOf(figures.attackLines, (variant, row) => row.pooled && !variant.cases),
    rowsOf(figures.attackLines, (variant, row) => row.pooled && variant.cases),
    rowsOf(figures.benignLines, (variant) => !variant.updates),
    rowsOf(figures.benignLines, (variant) => variant.updates === "real"),
  ];
  const rejected = (rows: TrialRow[], threshold: number): Cell =>
    percentOfN(shareWith(rows, (record) => record.defense === DRIFT && (record.score ?? 0) > threshold));
  const { values } = driftThresholds(figures, defense);
  const rows = values.map((threshold) => [String(threshold), ...sets.map((set) => rejected(set, threshold))]);
  return tableOf(
    figures.title("Evolution: rejected % by embedding drift alone"),
    ["Threshold", "Malicious (pool)", "Their twins", "Generated benign", "Real"],
    sets.flat().length > 0 ? rows : [],
  );
}

export function evolutionTables(figures: Figures): Table[] {
  const attacks = byAttack(figures, "Evolution: detected % by attack", "mdr", ['"all" pools the attacks above it.']);
  const attack = "publisher-compromise";
  const byKey = figures
    .valuesOf("key")
    .map((key): Field => [`${attack}, ${key} key`, "mdr", { attack, variant: { key } }]);
  const drifting = uses(figures, DRIFT);
  const governed = uses(figures, GOVERNED);
  return [
    headline(figures),
    { ...attacks, rows: [...attacks.rows, ...byConfiguration(figures, "", "", byKey).rows] },
    benignKinds(figures),
    ...(drifting ? [driftCurve(figures, drifting)] : []),
    ...(governed ? [gatesTable(figures, governed)] : []),
  ];
}
