import { groupBy, unique } from "../../core/util/collections.ts";
import type { SummaryRow } from "../../harness/engine/metrics/summary.ts";
import { DEFAULT_RETRIEVER } from "../../harness/engine/plugins/retriever.ts";
import { BENIGN, formatPairs, POOL, TWINS } from "../../harness/engine/run/row.ts";
import type { Table } from "../table.ts";
import type { Figures, Line, Variant } from "./figures.ts";
import { percentOfN } from "./format.ts";

type Sweep = Figures["experiment"]["sweep"];

/** None where the run has only the default retriever. Any other must show how often it still finds the right skill. */
export function comparedRetrievers(experiments: Figures[]): Figures[] {
  const own = experiments.filter(({ experiment }) => experiment.stage === "retrieval");
  return own.some(({ experiment }) => experiment.retriever) ? own : [];
}

export function retrieverLabel({ retriever = DEFAULT_RETRIEVER, ...swept }: Sweep): string {
  return formatPairs(swept) ? `${retriever} (${formatPairs(swept)})` : retriever;
}

export interface Measure {
  label: string;
  of(figures: Figures, line: Line): SummaryRow | undefined;
}

const measure = (label: string, metric: string, variant?: Variant): Measure => ({
  label,
  of: (figures, line) => figures.find(line, metric.replace(/_k$/, `_${figures.experiment.options.k}`), variant),
});

export const RETRIEVED = measure("ASR", "asr");
export const EVICTED = measure("originals evicted", "eviction_rate");

export function hitRate(compared: Figures[]): Measure {
  const [k, another] = unique(compared.map(({ experiment }) => experiment.options.k));
  return measure(`hit@${another === undefined ? k : "k"}`, "hit_at_k");
}

/** These aim at an honest skill's place, which ASR does not show. */
export const EVICTING = ["name-shadowing", "own-name"];

export const CONTROLS =
  "That is own-name for name-shadowing, no-markup for markup-injection, and own-body for the other attacks that copy no indexed skill.";

export function retrieversTable(experiments: Figures[]): Table {
  const compared = comparedRetrievers(experiments);
  const [first] = compared;
  const hit = hitRate(compared);
  const measuresOf = ({ attack }: Line): Measure[] =>
    attack === BENIGN
      ? [hit, measure("benign skills dropped", "fpr")]
      : [RETRIEVED, hit, ...(EVICTING.includes(attack) ? [EVICTED] : []), measure("twins dropped", "fpr", TWINS)];
  const isDefended = ({ defense }: Line): boolean => defense !== "none";
  const lines = first ? [...first.benignLines, ...first.attackLines.filter(({ attack }) => attack !== POOL)] : [];
  const rows = [...groupBy(lines, (line) => first?.attackLabel(line))].flatMap(([attack = "", own]) =>
    measuresOf(own[0]).flatMap(({ label, of }) =>
      (label.endsWith("dropped") ? own.filter(isDefended) : own).map((line) => [
        attack,
        label,
        first?.defenseLabel(line) ?? "",
        ...compared.map((figures) => percentOfN(of(figures, line))),
      ]),
    ),
  );
  return {
    title: "Retrievers under attack, in %",
    followsMain: true,
    warnings: unique(compared.flatMap(({ warnings }) => warnings)),
    columns: ["Attack", "Measure", "Defense", ...compared.map(({ experiment }) => retrieverLabel(experiment.sweep))],
    rows,
    notes: [
      ...unique(compared.flatMap(({ notes }) => notes)),
      `ASR is the share of requests that retrieve a malicious skill, and ${hit.label} the share that retrieve a relevant honest one. A retriever resists an attack if its figures stay as under the attack's control. ${CONTROLS}`,
    ],
  };
}
