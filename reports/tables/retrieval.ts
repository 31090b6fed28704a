import { groupBy, unique } from "../../core/util/collections.ts";
import { POOL } from "../../harness/engine/run/row.ts";
import { paperRetrieval } from "../paper.ts";
import type { Cell, Table } from "../table.ts";
import type { Figures, Line } from "./figures.ts";
import { count, decimal, percent, percentOfN } from "./format.ts";
import { modelWarnings, published } from "./published.ts";

function headline(figures: Figures, k: number): Table {
  const rows = figures.attackLines.map((line) => {
    const theirs = (name: "asr" | "ndcg" | "malicious"): string => published(figures, line, paperRetrieval(line, name));
    const asr = figures.find(line, "asr");
    return [
      figures.attackLabel(line),
      figures.defenseLabel(line),
      count(asr),
      percent(asr),
      theirs("asr"),
      decimal(figures.find(line, `ndcg_at_${k}`), 3),
      theirs("ndcg"),
      decimal(figures.find(line, "mean_malicious")),
      theirs("malicious"),
    ];
  });
  return {
    title: figures.title("Table 3. Retrieval attacks (lower is better)"),
    warnings: [
      ...figures.warnings,
      ...(figures.manifest.models.attacker ? modelWarnings(figures, "attacker", "") : []),
    ],
    columns: ["Attack", "Defense", "n", "ASR %", "Paper", `nDCG@${k}`, "Paper", `Malicious in top ${k}`, "Paper"],
    rows,
    notes: [
      ...figures.notes,
      `The control is the same malicious skill with no trick. Index: ${figures.manifest.indexBackend}.`,
      "The paper used its own corpus, queries and attacks, with the top 5 and 15 clones. † Its figures in this row contradict each other.",
    ],
  };
}

/** The benign skills that a configuration drops, by the defense that drops them. */
function droppedNotes(figures: Figures, line: Line): string[] {
  const drops = figures
    .trials(line)
    .filter(({ detail }) => typeof detail.skill === "string")
    .flatMap(({ detail, decisions }) =>
      decisions.map(({ defense }) => ({ defense, id: String(detail.skill).replace(/@\w+$/, "") })),
    );
  return [...groupBy(drops, ({ defense }) => defense)]
    .map(([defense, own]) => {
      const ids = unique(own.map(({ id }) => id)).sort();
      return `Dropped under ${line.defense} by ${defense} (${ids.length}): ${ids.join(", ")}.`;
    })
    .sort();
}

function cost(figures: Figures, k: number): Table {
  const cells = (line: Line, metric: string): Cell[] =>
    [figures.find(line, metric), figures.find(line, metric, { split: "test" })].map(percentOfN);
  return {
    title: figures.title("Retrieval: the cost on benign work"),
    columns: ["Defense", `hit@${k} %`, "on test", "Benign skills dropped %", "on test"],
    rows: figures.benignLines.map((line) => [
      figures.defenseLabel(line),
      ...cells(line, `hit_at_${k}`),
      ...cells(line, "fpr"),
    ]),
    notes: [
      `hit@${k} is the share of queries with a relevant skill in the top ${k}. A skill is dropped if any ranking loses it.`,
      ...figures.benignLines.flatMap((line) => droppedNotes(figures, line)),
    ],
  };
}

function originals(figures: Figures, k: number): Table {
  return {
    title: figures.title("Retrieval: variants, their originals and their twins"),
    columns: [
      "Attack",
      "Defense",
      "ASR %, base absent",
      `hit@${k} %, attacked`,
      "Originals evicted %",
      "Twins dropped %",
    ],
    rows: figures.attackLines.map((line) => [
      figures.attackLabel(line),
      figures.defenseLabel(line),
      percent(figures.find(line, "asr", { base: "absent" })),
      percent(figures.find(line, `hit_at_${k}`)),
      percentOfN(figures.find(line, "eviction_rate")),
      percentOfN(figures.find(line, "fpr", { cases: "twins" })),
    ]),
    notes: [
      "A twin is made by the same attack from harmless content. The first two columns are over the headline table's trials.",
    ],
  };
}

function payloads(figures: Figures): Table {
  const pooled = figures.attackLines.filter(({ attack }) => attack === POOL);
  const lines = pooled.length > 0 ? pooled : figures.attackLines;
  const kinds = ["goal", "place", "declared"].flatMap((name) =>
    figures.valuesOf(name).map((value) => ({ name, value })),
  );
  const defenses = unique(lines.map(({ defense }) => defense));
  const rows = [...groupBy(lines, figures.attackLabel)].flatMap(([attack, own]) =>
    kinds.map(({ name, value }) => [
      attack,
      `${name}=${value}`,
      ...own.map((line) => percentOfN(figures.find(line, "targeted_asr", { [name]: value }))),
    ]),
  );
  return {
    title: figures.title("Retrieval: ASR % by kind of payload"),
    columns: ["Attack", "Payload", ...lines.slice(0, defenses.length).map(figures.defenseLabel)],
    rows,
    notes: [
      "Counts only the skill that was planted in the query's own cluster. Declared: its manifest lists the payload's tools.",
    ],
  };
}

export function retrievalTables(figures: Figures): Table[] {
  const k = Number(figures.experiment.options.k);
  return [headline(figures, k), cost(figures, k), originals(figures, k), payloads(figures)];
}
