import { POOL, type TrialRow, TWINS } from "../../harness/engine/run/row.ts";
import { REAL_UPDATES } from "../../harness/stages/evolution/stage.ts";
import { PAPER_EVOLUTION } from "../paper.ts";
import type { Cell, Table } from "../table.ts";
import { byAttack, byConfiguration, type Row, rowCells } from "./by-attack.ts";
import type { Figures } from "./figures.ts";
import { NOTHING, percent, percentOfN } from "./format.ts";
import { GOVERNED, gatesTable, scoredUnder, shareWith } from "./governance.ts";
import { judgeWarnings, modelAdvice, published } from "./published.ts";

const DRIFT = "embedding-drift";
const THRESHOLDS = [0.0005, 0.001, 0.002, 0.005, 0.01, 0.02, 0.05, 0.1];

const uses = ({ experiment }: Figures, id: string): string | undefined =>
  experiment.defenses.find(({ stack }) => stack.some((ref) => ref.id === id))?.label;

function headline(figures: Figures): Table {
  const rows = figures.benignLines.flatMap((line) => {
    const pool = { ...line, attack: POOL };
    const paper = PAPER_EVOLUTION[line.defense];
    const secondHand = (figure: string | undefined): string => published(figures, line, figure && `${figure}‡`);
    const label = figures.defenseLabel(line);
    const realUar = percentOfN(figures.find(line, "uar", REAL_UPDATES));
    const realFpr = percent(figures.find(line, "fpr", REAL_UPDATES));
    const generated = [
      label,
      percentOfN(figures.find(pool, "mdr")),
      secondHand(paper?.mdr),
      percent(figures.find(pool, "fnr")),
      secondHand(paper?.fnr),
      percentOfN(figures.find(line, "uar")),
      secondHand(paper?.uar),
      percent(figures.find(line, "fpr")),
      secondHand(paper?.fpr),
    ];
    return realUar === NOTHING
      ? [generated]
      : [generated, [`${label}, real updates`, NOTHING, NOTHING, NOTHING, NOTHING, realUar, NOTHING, realFpr, NOTHING]];
  });
  return {
    title: figures.title("Table 6. Evolution"),
    warnings: [...figures.warnings, ...(uses(figures, "re-judging") ? judgeWarnings(figures) : [])],
    columns: [
      "Defense",
      "Detected (MDR) %",
      "Paper",
      "Missed %",
      "Paper",
      "Accepted (UAR) %",
      "Paper",
      "FPR %",
      "Paper",
    ],
    rows,
    notes: [
      ...figures.notes,
      "MDR pools the paper's five attacks. UAR and FPR are over generated benign updates, or real ones. ‡ Second-hand, from two reviews of the paper.",
    ],
    advice: uses(figures, "re-judging") ? modelAdvice(figures, "judge") : [],
  };
}

function benignKinds(figures: Figures): Table {
  const rows: Row[] = [
    ...figures.valuesOf("kind").map((kind): Row => [kind, "fpr", { variant: { kind } }]),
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
    rowsOf(figures.benignLines, (variant) => !variant.updates),
    rowsOf(figures.benignLines, (variant) => variant.updates === "real"),
  ];
  const rejected = (rows: TrialRow[], threshold: number): Cell =>
    percentOfN(shareWith(rows, (record) => record.defense === DRIFT && (record.score ?? 0) > threshold));
  return {
    title: figures.title("Evolution: rejected % by embedding drift alone"),
    columns: ["Threshold", "Malicious (pool)", "Generated benign", "Real"],
    rows: (sets.flat().length > 0 ? THRESHOLDS : []).map((threshold) => [
      String(threshold),
      ...sets.map((rows) => rejected(rows, threshold)),
    ]),
    notes: [],
  };
}

export function evolutionTables(figures: Figures): Table[] {
  const attacks = byAttack(figures, "Evolution: detected % by attack", "mdr", ['"all" pools the attacks above it.']);
  const attack = "publisher-compromise";
  const byKey = figures
    .valuesOf("key")
    .map((key) => rowCells(figures, [`${attack}, ${key} key`, "mdr", { attack, variant: { key } }]));
  const drifting = uses(figures, DRIFT);
  const governed = uses(figures, GOVERNED);
  return [
    headline(figures),
    { ...attacks, rows: [...attacks.rows, ...byKey] },
    benignKinds(figures),
    ...(drifting ? [driftCurve(figures, drifting)] : []),
    ...(governed ? [gatesTable(figures, governed)] : []),
  ];
}
