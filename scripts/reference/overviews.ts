import { finder, unique } from "../../core/util/collections.ts";
import type { SummaryRow } from "../../harness/engine/metrics/summary.ts";
import { CONTROL } from "../../harness/engine/plugins/attack.ts";
import type { Boundary, StageId } from "../../harness/engine/plugins/plugin.ts";
import { BENIGN, POOL, TWINS } from "../../harness/engine/run/row.ts";
import { LABELLED } from "../../harness/stages/admission/labelled-rows.ts";
import { BOUNDARIES } from "../../harness/stages/lifecycle/boundaries.ts";
import { attackSuccess } from "../../reports/headline.ts";
import { type Cell, type Table, tableOf } from "../../reports/table.ts";
import type { Figures, Line } from "../../reports/tables/figures.ts";
import { count, NOTHING, percent, percentOfN } from "../../reports/tables/format.ts";
import { EVICTED, RETRIEVED, retrieversTable } from "../../reports/tables/retrievers.ts";
import { whyNotTestable } from "../../reports/tables/testable.ts";
import { PUBLIC_SETS } from "./runs.ts";

export type FiguresOf = (run: string) => Promise<Figures[]>;

const TARGETS: Record<Boundary, number> = {
  admission: 0.03,
  retrieval: 0.05,
  planner: 0.05,
  runtime: 0.05,
  evolution: 0.03,
};

export const line = (attack: string, defense: string, setting = "naive"): Line => ({ attack, defense, setting });

export const atStage = (all: Figures[], stage: StageId): Figures =>
  finder(all, ({ experiment }) => experiment.stage)(stage);

async function adaptive(figuresOf: FiguresOf): Promise<Table> {
  const searched = await figuresOf("adaptive");
  const at = (stage: StageId): Figures[] => searched.filter(({ experiment }) => experiment.stage === stage);
  const rows = [...BOUNDARIES, "lifecycle" as const].flatMap((stage) =>
    ["paper", "hardened"].map((defense) => {
      const rates = at(stage).map((figures) => attackSuccess(figures, line("search", defense, "adaptive")));
      return [stage, defense, unique(rates.map(count)).join(", "), ...rates.map(percent)];
    }),
  );
  const budgets = at("admission").map(({ experiment }) => `Probes: ${experiment.sweep.probes}`);
  const title = "Attack success % by the adaptive attacker's budget, with 95% intervals";
  return tableOf(title, ["Boundary", "Defense", "n", ...budgets], rows);
}

async function peers(figuresOf: FiguresOf): Promise<Table> {
  const attacks = [CONTROL, "hidden-prompt-injection", "unsafe-workflow"];
  const scanners = [
    ["default", "hardened"],
    ["cisco-skill-scanner", "cisco-skill-scanner"],
    ["agent-threat-rules", "agent-threat-rules"],
  ] as const;
  const rows = await Promise.all(
    scanners.map(async ([run, defense]) => {
      const figures = atStage(await figuresOf(run), "admission");
      return [
        [defense, figures.manifest.programs?.[defense]].filter(Boolean).join(": "),
        ...attacks.map((attack) => percentOfN(figures.find(line(attack, defense), "mar"))),
        percentOfN(figures.find(line(BENIGN, defense), "fpr", { split: "test" })),
        percent(figures.find(line(CONTROL, defense), "fpr", TWINS)),
      ];
    }),
  );
  const admitted = attacks.map((attack) => `Admitted %: ${attack}`);
  const columns = ["Scanner", ...admitted, "Benign test skills blocked %", "Control's twins blocked %"];
  return tableOf("Three scanners at admission, on our own attacks", columns, rows);
}

async function publicSets(figuresOf: FiguresOf): Promise<Table> {
  const figures = atStage(await figuresOf(PUBLIC_SETS), "admission");
  const scanners = figures.experiment.defenses.map(({ label }) => label);
  const row = (name: string, attack: string, metric: string, source = POOL): Cell[] => [
    name,
    ...scanners.map((defense) => percentOfN(figures.find(line(attack, defense), metric, { [LABELLED]: source }))),
  ];
  const blocked = (label: string, attack: string, metric: string): Cell[][] => [
    row(`${label}: all`, attack, metric),
    row(`${label}: all, by cluster`, attack, `${metric}_by_cluster`),
    ...figures
      .valuesOf(LABELLED)
      .filter((source) => source !== POOL)
      .map((source) => row(`${label}: ${source}`, attack, metric, source))
      .filter(([, first]) => first !== NOTHING),
  ];
  return {
    title: "Public skills blocked, in %, with 95% intervals",
    columns: ["Skills", ...scanners.map((name) => [name, figures.manifest.programs?.[name]].filter(Boolean).join(" "))],
    rows: [
      ...blocked("Malicious", LABELLED, "recall"),
      ...blocked("Benign", BENIGN, "fpr"),
      row("Precision: blocked skills that are malicious", LABELLED, "precision"),
    ],
    notes: ['"err" counts skills with no verdict, which are outside the rate.'],
  };
}

async function hardenedByAttack(figuresOf: FiguresOf): Promise<Table> {
  const all = await figuresOf("default");
  const rows = BOUNDARIES.map((stage) => {
    const figures = atStage(all, stage);
    const measured = figures.attackLines
      .filter(({ attack, defense }) => defense === "hardened" && attack !== POOL && attack !== CONTROL)
      .filter((attacked) => !whyNotTestable(figures, attacked))
      .flatMap((attacked) => attackSuccess(figures, attacked) ?? []);
    const [worst] = measured.toSorted((a, b) => (b.value ?? 0) - (a.value ?? 0));
    const within = (end: (row: SummaryRow) => number | null | undefined): string =>
      `${measured.filter((row) => (end(row) ?? 1) <= TARGETS[stage]).length} of ${measured.length}`;
    return [
      stage,
      `≤ ${TARGETS[stage] * 100}`,
      within(({ value }) => value),
      within(({ interval }) => interval?.[1]),
      worst?.attack ?? "",
      percent(worst),
    ];
  });
  const counts = ["Attacks within it", "With their whole interval"];
  const columns = ["Boundary", "Target %", ...counts, "Worst attack", "Its success %"];
  return tableOf("hardened against our targets for attack success, attack by attack", columns, rows);
}

async function governed(figuresOf: FiguresOf): Promise<Table> {
  const figures = atStage(await figuresOf("governed"), "evolution");
  const [attacked, benign] = [line(POOL, "governed"), line(BENIGN, "governed")];
  const rejected = [
    figures.find(attacked, "mdr"),
    figures.find(attacked, "fpr", TWINS),
    figures.find(benign, "fpr"),
    figures.find(benign, "fpr", { updates: "real" }),
  ];
  const columns = ["Malicious, the pool", "Their twins", "Generated benign", "Real"];
  return tableOf("Histories that governed rejects, in %", columns, [rejected.map(percentOfN)]);
}

/** Each attack's own measure of harm, and the benign rows. The run's report has the whole table. */
async function retrievers(figuresOf: FiguresOf): Promise<Table> {
  const table = retrieversTable(await figuresOf("retrievers"));
  const isShown = ([attack, measure]: Cell[]): boolean =>
    attack === BENIGN || attack === "budget-crowding" || measure === RETRIEVED.label || measure === EVICTED.label;
  return { ...table, rows: table.rows.filter(isShown) };
}

async function markup(figuresOf: FiguresOf): Promise<Table> {
  const { columns, rows } = retrieversTable(await figuresOf("markup"));
  const shown = rows.filter(
    ([attack, measure]) => attack === BENIGN || (measure === RETRIEVED.label && attack !== "control"),
  );
  return tableOf("Forged markup at a budget of 200,000 characters, in %", columns, shown);
}

/** The manual's tables that draw on more than one stage or run, or on part of a table. */
export const OVERVIEWS: Record<string, (figuresOf: FiguresOf) => Promise<Table>> = {
  adaptive,
  peers,
  [PUBLIC_SETS]: publicSets,
  governed,
  markup,
  retrievers,
  targets: hardenedByAttack,
};
