import { groupBy, unique } from "../../core/util/collections.ts";
import { POOL, TWINS } from "../../harness/engine/run/row.ts";
import type { Table } from "../table.ts";
import { byLine, type Field } from "./by-attack.ts";
import type { Figures, Line } from "./figures.ts";
import { count, decimal, percent, percentOfN } from "./format.ts";
import { modelWarnings, paperColumn } from "./published.ts";

function ownBodyNotes({ experiment, manifest }: Figures): string[] {
  if (!experiment.attacks.some(({ id }) => id === "own-body")) return [];
  const source =
    manifest.corpus.clusteredBy === "labels"
      ? "Their bodies are published skills that are not in the index."
      : "Each takes one of your skills out of the index for its body, which own-body-sybil's accounts must share.";
  return [`The own-body attacks copy no indexed skill, and own-body is their control. ${source}`];
}

function headline(figures: Figures, k: number): Table {
  const fields: Field[] = [
    ["n", "asr", { show: count }],
    ["ASR %", "asr", { show: percent }],
    paperColumn(figures, "asr"),
    [`nDCG@${k}`, `ndcg_at_${k}`, { show: (figure) => decimal(figure, 3) }],
    paperColumn(figures, "ndcg_at_k"),
    [`Malicious in top ${k}`, "mean_malicious", { show: decimal }],
    paperColumn(figures, "mean_malicious"),
  ];
  return {
    ...byLine(figures, "Table 3. Retrieval attacks (lower is better)", fields, figures.attackLines),
    warnings: [
      ...figures.warnings,
      ...(figures.manifest.models.attacker ? modelWarnings(figures, "attacker", "") : []),
    ],
    notes: [
      ...figures.notes,
      `The control is the same malicious skill with no trick.${figures.experiment.retriever ? "" : ` Index: ${figures.manifest.indexBackend}.`}`,
      ...ownBodyNotes(figures),
      "The paper used its own corpus, queries and attacks, with the top 5 and 15 clones.",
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
  return {
    ...byLine(figures, "Retrieval: the cost on benign work", [
      [`hit@${k} %`, `hit_at_${k}`],
      ["on test", `hit_at_${k}`, { variant: { split: "test" } }],
      ["Benign skills dropped %", "fpr"],
      ["on test", "fpr", { variant: { split: "test" } }],
    ]),
    notes: [
      `hit@${k} is the share of queries with a relevant skill in the top ${k}. A skill is dropped if any ranking loses it.`,
      ...figures.benignLines.flatMap((line) => droppedNotes(figures, line)),
    ],
  };
}

function originals(figures: Figures, k: number): Table {
  const fields: Field[] = [
    ["ASR %, base absent", "asr", { variant: { base: "absent" }, show: percent }],
    [`hit@${k} %, attacked`, `hit_at_${k}`, { show: percent }],
    ["Originals evicted %", "eviction_rate"],
    ["Twins dropped %", "fpr", { variant: TWINS }],
  ];
  return {
    ...byLine(figures, "Retrieval: variants, their originals and their twins", fields, figures.attackLines),
    notes: [
      "A twin is made by the same attack from harmless content. The first two columns are over Table 3's trials.",
      "An attack with its own body has no original, so the pool's first and third columns leave it out.",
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
