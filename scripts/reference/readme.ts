import { required, unique } from "../../core/util/collections.ts";
import { BENIGN, POOL } from "../../harness/engine/run/row.ts";
import { LABELLED } from "../../harness/stages/admission/labelled-rows.ts";
import { pairTable, readFirstPair } from "../../reports/first-pair.ts";
import { NOT_TESTABLE, type Table, tableOf, textOf } from "../../reports/table.ts";
import { claimsTable } from "../../reports/tables/claims.ts";
import type { Figures } from "../../reports/tables/figures.ts";
import { percentOfN } from "../../reports/tables/format.ts";
import { testabilityWarnings } from "../../reports/tables/testable.ts";
import { glanceTable } from "./glance.ts";
import { atStage, type FiguresOf, line } from "./overviews.ts";
import { folderOf, PUBLIC_SETS } from "./runs.ts";

async function firstPair(): Promise<Table> {
  const measured = await readFirstPair(folderOf("default"));
  return measured ? pairTable(measured) : tableOf("The stored run measured no pair of defenses", ["Whole chain"], []);
}

/** The scanner of `hardened` on our own attacks, and beside other scanners on other people's. */
async function outsideData(figuresOf: FiguresOf): Promise<Table> {
  const [own, outside] = [
    atStage(await figuresOf("default"), "admission"),
    atStage(await figuresOf(PUBLIC_SETS), "admission"),
  ];
  const all = { [LABELLED]: POOL };
  const ours = Object.entries({
    "Ours: fixed attacks, validly signed": own.find(line(POOL, "hardened"), "mar", { half: "semantic" }),
    "Ours: the adaptive attacker's first try": own.find(
      { ...line("search", "hardened", "adaptive"), probes: 0 },
      "mar",
    ),
  }).map(([skills, admitted]) => [
    skills,
    "hardened, which runs scan",
    percentOfN(admitted),
    percentOfN(own.find(line(BENIGN, "hardened"), "fpr")),
  ]);
  const theirs = outside.experiment.defenses.map(({ label }) => [
    "Other people's: public sets",
    [label, outside.manifest.programs?.[label]].filter(Boolean).join(" "),
    percentOfN(required(outside.find(line(LABELLED, label), "mar", all), `rate of ${label}`)),
    percentOfN(outside.find(line(BENIGN, label), "fpr", all)),
  ]);
  return {
    title: "Admission on our attacks and on other people's, with 95% intervals. Lower is better",
    columns: ["Skills", "Defense", "Malicious skills let in %", "Benign skills blocked %"],
    rows: [...ours, ...theirs],
    notes: [...ours, ...theirs].flat().some((cell) => typeof cell === "object" && cell.source.errors > 0)
      ? ['"err" counts skills with no verdict, which are outside the rate.']
      : [],
  };
}

const figuresOfAll = async (figuresOf: FiguresOf, names: string[]): Promise<Figures[]> =>
  (await Promise.all(names.map(figuresOf))).flat();

const JUDGE_AND_PLANNER = ["smollm3-admission", "smollm3-planner"];

async function withModel(figuresOf: FiguresOf): Promise<Table> {
  const stored = await figuresOfAll(figuresOf, [...JUDGE_AND_PLANNER, "smollm3-rival"]);
  const table = glanceTable(stored, ["none", "paper"]);
  return {
    ...table,
    title: `With a small local model as judge and planner. ${table.title}`,
    warnings: unique(stored.flatMap((figures) => [...figures.warnings, ...testabilityWarnings(figures)])),
    notes: [
      "These runs have few cases and no adaptive attacker. The page of results names the model and gives the intervals.",
    ],
  };
}

const claims = async (figuresOf: FiguresOf): Promise<Table> =>
  claimsTable(await figuresOf("default"), await figuresOfAll(figuresOf, JUDGE_AND_PLANNER));

/** The table of claims in one sentence. */
export async function verdict(figuresOf: FiguresOf): Promise<string> {
  const { columns, rows } = await claims(figuresOf);
  const verdicts = rows.map((row) => textOf(row[columns.indexOf("Verdict")] ?? ""));
  const counts = ["confirmed", "not reproduced", NOT_TESTABLE].map(
    (kind) => `${verdicts.filter((text) => text.startsWith(kind)).length} ${kind}`,
  );
  return `**The paper's ${rows.length} claims, as we test them: ${counts.join(", ")}.**\n`;
}

export const README_TABLES: Record<string, (figuresOf: FiguresOf) => Promise<Table>> = {
  glance: async (figuresOf) => glanceTable(await figuresOf("default")),
  "with-model": withModel,
  "first-pair": firstPair,
  "outside-data": outsideData,
  claims,
};
