import { existsSync } from "node:fs";
import { join } from "node:path";
import { groupBy, required, sum, unique } from "../core/util/collections.ts";
import { compareText } from "../core/util/hash.ts";
import { unmarked } from "../harness/engine/metrics/measures.ts";
import { RUN_FILES } from "../harness/engine/run/folder.ts";
import { BENIGN, type TrialRow } from "../harness/engine/run/row.ts";
import { readRunOrSummary } from "../harness/engine/run/saved.ts";
import type { Ablation } from "../harness/stages/lifecycle/ablation.ts";
import { STAGES } from "../harness/stages/stages.ts";
import { type Table, textOf } from "./table.ts";
import { type Figures, runFigures } from "./tables/figures.ts";
import { countOf, headlineCell } from "./tables/headline.ts";
import { headlineSection } from "./tables/headline-sections.ts";
import { layOut, WIDTH, wrapped } from "./terminal.ts";

/** The subfolder of a run that holds the run of its best pair. */
export const FIRST_PAIR = "first-pair";

/** One case, with no defense and under each single defense of any configuration: 1 for harm, or for a task done. */
interface Outcomes {
  undefended: number;
  alone: Record<string, number>;
}

function outcomesOf(rows: TrialRow[]): Outcomes[] {
  const byCase = groupBy(rows, (row) => JSON.stringify([row.attack, row.setting, unmarked(row.variant), row.case]));
  return [...byCase.values()].map((own) => {
    const ablations = own.map(({ detail }) => detail.ablation as Ablation);
    return {
      undefended: Number(ablations[0]?.combinations[0]),
      alone: Object.assign({}, ...ablations.map(({ alone }) => alone)),
    };
  });
}

/** The share of the undefended successes that either defense ends. */
function shareEnded(cases: Outcomes[], pair: string[]): number {
  const successes = cases.filter(({ undefended }) => undefended === 1);
  const ended = sum(successes.map(({ alone }) => Number(pair.some((name) => alone[name] === 0))));
  return successes.length > 0 ? ended / successes.length : 0;
}

/**
 * Of all the defenses in the chain's configurations, the two with the most compromises prevented less benign successes
 * lost, as `A+B`. It is worked out case by case from each defense alone, so two that stop the same attacks gain nothing
 * from each other. Defenses can also interact, which only a run of the pair shows.
 */
export function bestPair(chain: TrialRow[]): string | undefined {
  const ablated = chain.filter(({ detail }) => detail.ablation);
  const attacks = outcomesOf(ablated.filter(({ attack }) => attack !== BENIGN));
  const tasks = outcomesOf(ablated.filter(({ attack }) => attack === BENIGN));
  const names = unique(attacks.flatMap(({ alone }) => Object.keys(alone))).sort(compareText);
  const scoreOf = (pair: string[]): number => shareEnded(attacks, pair) - shareEnded(tasks, pair);
  const [best] = names
    .flatMap((first, nth) => names.slice(nth + 1).map((second) => [first, second]))
    .map((pair) => ({ pair, score: scoreOf(pair), apart: sum(pair.map((name) => scoreOf([name]))) }))
    .sort((a, b) => b.score - a.score || b.apart - a.apart);
  return best && best.score > 0 ? best.pair.map((name) => name.slice(name.indexOf("/") + 1)).join("+") : undefined;
}

export async function readFirstPair(folder: string): Promise<Figures | undefined> {
  const own = join(folder, FIRST_PAIR);
  if (!existsSync(join(own, RUN_FILES.summary))) return undefined;
  const run = await readRunOrSummary(own, STAGES);
  return run.manifest.finished ? runFigures(run)[0] : undefined;
}

/** What the pair did when it ran through the chain as one configuration. */
export function pairTable(measured: Figures): Table {
  const { label, stack } = required(measured.experiment.defenses[0], "pair");
  const all = headlineSection(measured, [label]).rows.filter(({ kind }) => kind !== "control");
  const rows = all.filter((row) => row.kind !== "adaptive" || row === all.findLast(({ kind }) => kind === "adaptive"));
  return {
    title: `Deploy first: ${stack.map(({ id, stage }) => `${id} (at ${stage})`).join(" with ")}`,
    warnings: measured.warnings,
    columns: ["Whole chain", "n", "Harm done, or tasks lost, %"],
    // As plain text, since the trials behind these figures are another run's.
    rows: rows.map((row) => [row.label, countOf(row), textOf(headlineCell(row.figures[0]))]),
    notes: [
      "Of any two defenses in the presets, these best balance harm prevented against benign tasks lost. They were chosen on attacks that do not adapt. The figures, in %, are of the whole chain on the same cases, with these two and no other defense.",
    ],
  };
}

/** The same for a terminal, on its side if that fits. */
export function pairText(measured: Figures): string[] {
  const { title, rows, notes } = pairTable(measured);
  const across = (column: number): string[] => rows.map((row) => textOf(row[column] ?? ""));
  const sideways = layOut([across(0), across(2)]).map((line) => `  ${line}`);
  const upright = layOut(rows.map((row) => [`  ${textOf(row[0] ?? "")}`, textOf(row[2] ?? "")]));
  return [
    ...wrapped([`${title}.`, ...notes]),
    ...(sideways.every((line) => line.length <= WIDTH) ? sideways : upright),
  ];
}
