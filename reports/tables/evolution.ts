import { estimate } from "../../harness/engine/metrics/estimate.ts";
import { POOL, type TrialRow, TWINS } from "../../harness/engine/run/row.ts";
import { REAL_UPDATES } from "../../harness/stages/evolution/stage.ts";
import { PAPER_EVOLUTION } from "../paper.ts";
import type { Cell, Table } from "../table.ts";
import { byAttack, byConfiguration } from "./by-attack.ts";
import type { Figures, Line } from "./figures.ts";
import { NOTHING, percent, percentOfN } from "./format.ts";
import { GOVERNED, gatesTable, scoredUnder } from "./governance.ts";
import { modelAdvice, modelWarnings } from "./model-notes.ts";
import { published } from "./published.ts";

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
    const benign = (variant?: Record<string, string>): Cell[] => [
      percentOfN(figures.find(line, "uar", variant)),
      percent(figures.find(line, "fpr", variant)),
    ];
    const [uar = "", fpr = ""] = benign();
    const [realUar = "", realFpr = ""] = benign(REAL_UPDATES);
    const generated = [
      label,
      percentOfN(figures.find(pool, "mdr")),
      secondHand(paper?.mdr),
      percent(figures.find(pool, "fnr")),
      secondHand(paper?.fnr),
      uar,
      secondHand(paper?.uar),
      fpr,
      secondHand(paper?.fpr),
    ];
    return realUar === NOTHING
      ? [generated]
      : [generated, [`${label}, real updates`, NOTHING, NOTHING, NOTHING, NOTHING, realUar, NOTHING, realFpr, NOTHING]];
  });
  return {
    title: figures.title("Table 6. Evolution"),
    warnings: [
      ...figures.warnings,
      ...(uses(figures, "re-judging")
        ? modelWarnings(figures, "judge", "the embedding model measured how well passages agree with the description.")
        : []),
    ],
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
  const row = (label: string, variant: Record<string, string>): [string, (line: Line) => Cell] => [
    label,
    (line) => percentOfN(figures.find(line, "fpr", variant)),
  ];
  return byConfiguration(figures, "Evolution: FPR % by kind of benign update", "Update", [
    ...figures.valuesOf("kind").map((kind) => row(kind, { kind })),
    row("generated, on test", { split: "test" }),
    row("real, on test", { ...REAL_UPDATES, split: "test" }),
    ["twins of the pool", (line) => percentOfN(figures.find({ ...line, attack: POOL }, "fpr", TWINS))],
  ]);
}

/** What the drift check alone would reject at each threshold, from the scores in the rows. */
function driftCurve(figures: Figures, defense: string): Table {
  const rowsOf = scoredUnder(figures, defense);
  const sets = [
    rowsOf(figures.attackLines, (variant, row) => row.pooled && !variant.cases),
    rowsOf(figures.benignLines, (variant) => !variant.updates),
    rowsOf(figures.benignLines, (variant) => variant.updates === "real"),
  ];
  const rejected = (rows: TrialRow[], threshold: number): Cell => {
    const over = ({ decisions }: TrialRow): boolean =>
      decisions.some((record) => record.defense === DRIFT && (record.score ?? 0) > threshold);
    return percentOfN(
      estimate(
        rows.map((row) => ({ total: Number(over(row)), count: 1, groups: row.groups })),
        0,
      ),
    );
  };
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
  const attacks = byAttack(
    figures,
    "Evolution: detected % by attack",
    (line) => percentOfN(figures.find(line, "mdr")),
    ['"all" pools the attacks above it.'],
  );
  const byKey = figures
    .valuesOf("key")
    .map((key) => [
      `publisher-compromise, ${key} key`,
      ...figures.benignLines.map((line) =>
        percentOfN(figures.find({ ...line, attack: "publisher-compromise" }, "mdr", { key })),
      ),
    ]);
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
