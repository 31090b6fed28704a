import { groupBy, sum, unique } from "../../core/util/collections.ts";
import { printable } from "../../core/util/terminal.ts";
import type { Estimate } from "../../harness/engine/metrics/estimate.ts";
import type { StageId } from "../../harness/engine/plugins/plugin.ts";
import { chosenLabels } from "../../harness/engine/run/configurations.ts";
import { isAgentOnly } from "../headline.ts";
import { type Cell, NOT_TESTABLE, type Table, textOf } from "../table.ts";
import { WIDTH, wrapped } from "../terminal.ts";
import type { Figures } from "./figures.ts";
import { NOTHING, percent } from "./format.ts";
import { type HeadlineRow, type HeadlineSection, headlineSection, isInHeadline } from "./headline-sections.ts";
import { judgeWarnings, modelWarnings } from "./published.ts";
import { UNFINISHED } from "./run.ts";

const TITLE = "How often attacks succeed and what defenses cost, in % with 95% intervals. Lower is better";

/** Parts of `paper` that one stage runs by default for its own table. */
const PARTS = ["rules", "semantic", "least-privilege"];

const PRESETS: Record<string, string> = {
  none: "no defense",
  paper: "our reading of the defenses of arXiv 2607.13987",
  hardened: "our own",
};

const TERMS: Partial<Record<HeadlineRow["kind"], string>> = {
  control: "Control: a malicious skill with no trick.",
  pool: "Pool: the paper's kinds of attack, which do not adapt.",
  adaptive: "Adaptive: one skill, reworked after each probe (a try at the defense). At 0, our best first guess.",
  twins: "Twins: harmless skills, made in the same way as the attacks, and so hard to tell from them.",
};

const HALVES = "Structural attacks break a signature, hash or version. Semantic ones are validly signed.";

/** What the figures of a run's stages take for granted. */
function premisesOf(experiments: Figures[]): string[] {
  const at = (...stages: StageId[]): Figures[] =>
    experiments.filter(({ experiment }) => stages.includes(experiment.stage));
  const simulated = at("runtime", "lifecycle");
  const scripted = simulated.every(isAgentOnly) ? "" : " A scripted agent always obeys the skill.";
  const premises: [Figures[], string][] = [
    [at("retrieval"), "At retrieval the attacker has planted a skill, or a flood of them, on every topic."],
    [
      at("evolution", "lifecycle"),
      "A malicious update may be signed with the publisher's own key, as if it were stolen.",
    ],
    [simulated, `Harm is simulated, and one leaked bit of a secret counts.${scripted}`],
  ];
  return premises.flatMap(([own, premise]) => (own.length > 0 ? premise : []));
}

interface Headline {
  defenses: string[];
  /** As `defenses`, with their marks. */
  labels: string[];
  sections: HeadlineSection[];
  warnings: string[];
  notes: string[];
}

function warningsOf(figures: Figures): string[] {
  const plans = ["planner", "lifecycle"].includes(figures.experiment.stage);
  return [
    ...figures.warnings,
    ...judgeWarnings(figures),
    ...(plans ? modelWarnings(figures, "planner", "the embedding model picked by similarity.") : []),
  ];
}

function errorWarnings(experiments: Figures[]): string[] {
  const stages = unique(experiments.filter(({ hasErrors }) => hasErrors).map(({ experiment }) => experiment.stage));
  return stages.length > 0 ? [`Some trials errored at ${stages.join(", ")}, and are outside every rate.`] : [];
}

function headlineOf(all: Figures[]): Headline | undefined {
  const experiments = all.filter(isInHeadline);
  const [first] = experiments;
  if (!first) return undefined;
  const { config, corpus, seed, limit, finished } = first.manifest;
  const isShown = (label: string): boolean => chosenLabels(config).length > 0 || !PARTS.includes(label);
  const lines = experiments.flatMap((figures) =>
    figures.benignLines.map((line) => ({ defense: line.defense, label: figures.defenseLabel(line) })),
  );
  const byDefense = [...groupBy(lines, ({ defense }) => defense)].filter(([defense]) => isShown(defense));
  const defenses = byDefense.map(([defense]) => defense);
  const sections = experiments.map((figures) => headlineSection(figures, defenses));
  const rows = sections.flatMap((section) => section.rows);
  const presets = defenses.flatMap((name) => (Object.hasOwn(PRESETS, name) ? `${name}: ${PRESETS[name]}.` : []));
  const term = (kind: HeadlineRow["kind"]): string => (rows.some((row) => row.kind === kind) && TERMS[kind]) || "";
  const skills =
    corpus.clusteredBy === "labels" ? `${corpus.skills} real skills` : `${corpus.skills} skills (${corpus.name})`;
  const limited = limit === null ? "" : `, at most ${limit} cases a cell`;
  return {
    defenses,
    labels: byDefense.map(([defense, own]) => own.find(({ label }) => label !== defense)?.label ?? defense),
    sections: sections.filter((section) => section.rows.length > 0),
    warnings: unique([
      ...(finished ? [] : [UNFINISHED]),
      ...errorWarnings(experiments),
      ...experiments.flatMap(warningsOf),
    ]),
    notes: [
      presets.join(" "),
      `${term("control")} ${term("pool")}`.trim(),
      rows.some(({ label }) => label.startsWith("structural")) ? HALVES : "",
      term("adaptive"),
      term("twins"),
      ...premisesOf(experiments),
      `${skills}, seed ${seed}${limited}. We wrote the built-in attacks: other people's may do better.`,
    ].filter(Boolean),
  };
}

export const headlineCell = (figure: HeadlineRow["figures"][number]): Cell =>
  typeof figure === "string" ? NOT_TESTABLE : percent(figure);

export function countOf({ figures }: HeadlineRow): string {
  const counts = figures.filter((figure): figure is Estimate => typeof figure === "object").map(({ n }) => n);
  return counts.length > 0 ? unique([Math.min(...counts), Math.max(...counts)]).join("-") : NOTHING;
}

/** Whose figures they are, or why there are none. */
function detailOf({ attacks = [], figures }: HeadlineRow, defenses: string[]): string {
  const named = attacks.flatMap((attack, column) => {
    const figure = figures[column];
    // Where an attack always succeeds or never does, as with no defense, others usually tie with it.
    const isTie =
      typeof figure === "object" && (figure.value === 0 || (figure.value === 1 && defenses[column] === "none"));
    return attack === undefined || isTie ? [] : [{ attack, defense: defenses[column] }];
  });
  const byAttack = [...groupBy(named, ({ attack }) => attack)].map(
    ([attack, own]) => `${own.map(({ defense }) => defense).join(", ")}: ${attack}`,
  );
  return [...byAttack, ...unique(figures.filter((figure) => typeof figure === "string"))].join("; ");
}

/** The headline as a table for a file. It has no rows if the run has none of the five boundaries or their chain. */
export function headlineTable(experiments: Figures[]): Table {
  const { defenses = [], labels = [], sections = [], warnings, notes = [] } = headlineOf(experiments) ?? {};
  const rows = sections.flatMap(({ name, meaning, rows }) =>
    rows.map((row, nth) => {
      const detail = detailOf(row, defenses);
      return [
        nth === 0 ? `${name}: ${meaning}` : "",
        detail ? `${row.label} (${detail})` : row.label,
        countOf(row),
        ...row.figures.map(headlineCell),
      ];
    }),
  );
  return { title: TITLE, warnings, columns: ["Boundary", "Cases", "n", ...labels], rows, notes };
}

/** The headline for a terminal, with what a reader must know above it. Configurations that do not fit follow below. */
export function headlineText(experiments: Figures[]): string[] {
  const headline = headlineOf(experiments);
  if (!headline) return [];
  const { defenses, labels, sections, warnings, notes } = headline;
  const cellsOf = (row: HeadlineRow): string[] =>
    [`  ${row.label}`, countOf(row), ...row.figures.map(headlineCell).map(textOf)].map(printable);
  const header = ["", "n", ...labels].map(printable);
  const grid = [header, ...sections.flatMap(({ rows }) => rows.map(cellsOf))];
  const widthOf = (column: number): number => Math.max(...grid.map((cells) => cells[column]?.length ?? 0)) + 2;

  const blocks: number[][] = [];
  for (const column of defenses.map((_, nth) => nth + 2)) {
    const last = blocks.at(-1);
    if (last && sum([...last, column].map(widthOf)) - 2 <= WIDTH) last.push(column);
    else blocks.push([0, 1, column]);
  }
  const body = blocks.flatMap((columns) => {
    const line = (cells: string[]): string =>
      columns
        .map((column) => (cells[column] ?? "").padEnd(widthOf(column)))
        .join("")
        .trimEnd();
    const inBlock = <T>(items: T[]): T[] => items.filter((_, nth) => columns.includes(nth + 2));
    const detail = ({ figures, attacks = [], ...row }: HeadlineRow): string =>
      detailOf({ ...row, figures: inBlock(figures), attacks: inBlock(attacks) }, inBlock(defenses));
    return [
      "",
      line(header),
      ...sections.flatMap(({ name, meaning, rows }) => {
        const shown = rows.filter(({ figures }) => inBlock(figures).some(Boolean));
        const lines = shown.flatMap((row) => [line(cellsOf(row)), ...wrapped([detail(row)], "    ")]);
        return shown.length > 0 ? [...wrapped([`${name}: ${meaning}`]), ...lines] : [];
      }),
    ];
  });
  return [`${TITLE}.`, ...wrapped([...notes, warnings.join(" ")]), ...body];
}
