import { existsSync } from "node:fs";
import { join } from "node:path";
import { groupBy, required, unique } from "../../core/util/collections.ts";
import { compareText } from "../../core/util/hash.ts";
import type { Comparison, Difference as PairedDifference } from "../../harness/engine/metrics/differences.ts";
import { caseSetOf } from "../../harness/engine/metrics/pairs.ts";
import { cellOf, type SummaryRow } from "../../harness/engine/metrics/summary.ts";
import { readCaseFile } from "../../harness/engine/run/case-file.ts";
import { RUN_FILES } from "../../harness/engine/run/folder.ts";
import type { Score, TrialRow } from "../../harness/engine/run/row.ts";
import { hasTrials, type SavedRun } from "../../harness/engine/run/saved.ts";
import { STAGES } from "../../harness/stages/stages.ts";
import { headlineOf } from "../headline.ts";
import { countedIn, metricWords } from "../metric-words.ts";
import { casesLabel } from "../tables/comparison.ts";
import type { Difference, PageFigure, PageTrial, Vocabulary } from "./data.ts";
import { differenceFinder } from "./differences.ts";
import { trialFinder } from "./figure-trials.ts";
import { defensesOf, type LinkTo, type PageRun } from "./overview.ts";
import { packedList } from "./pack.ts";

/** What the page's script reads. Addresses are positions in these lists. */
export interface Lists {
  figures: PageFigure[];
  trials: PageTrial[];
  differences: Difference[];
}

/** Each case with its trial under every defense. Those of one query are much alike, and compress best side by side. */
function casesInPageOrder(run: SavedRun): TrialRow[][] {
  const defenses = defensesOf(run);
  const keyOf = (row: TrialRow): string => `${row.case} ${caseSetOf(row)}`;
  const padded = (text: string): string => text.replace(/\b\d+\b/g, (digits) => digits.padStart(8, "0"));
  const all = run.results.flatMap(({ rows }) => rows);
  return [...groupBy(all, keyOf)]
    .map(([key, rows]) => ({ rows, key: `${padded(`${rows[0].stage} ${rows[0].groups.query ?? ""} ${key}`)} ${key}` }))
    .sort((a, b) => compareText(a.key, b.key))
    .map(({ rows }) => rows.sort((a, b) => defenses.indexOf(a.defense) - defenses.indexOf(b.defense)));
}

/** Gives each trial's position by its id. */
async function embedTrials(run: SavedRun, { trials, differences }: Lists): Promise<(id: string) => number> {
  const path = join(run.folder, RUN_FILES.cases);
  const file = existsSync(path) ? await readCaseFile(path) : undefined;
  const differencesOf = file && differenceFinder(file.cases, differences);
  const positions = new Map<string, number>();
  for (const rows of casesInPageOrder(run)) {
    for (const [nth, row] of rows.entries()) {
      const { groups, facets, outcome, decisions, detail } = row;
      positions.set(row.id, trials.length);
      trials.push({
        cell: cellOf(row),
        case: row.case,
        groups,
        facets,
        outcome,
        decisions,
        detail,
        usage: row.usage ?? null,
        queryText: file?.queries.get(String(detail.query)) ?? null,
        differences: differencesOf?.(row) ?? null,
        sameCase: rows.map((_, other) => other - nth),
      });
    }
  }
  return (id) => required(positions.get(id), `trial ${id}`);
}

interface Member {
  position: number;
  score: Score | null;
  control?: string;
}

function listed(members: Member[], at: (id: string) => number): Pick<PageFigure, "gaps" | "scores" | "controls"> {
  const ordered = members.toSorted((a, b) => a.position - b.position);
  const controls = ordered.flatMap(({ control }) => control ?? []).map(at);
  return {
    gaps: ordered.map(({ position }, index) => position - (ordered[index - 1]?.position ?? 0)),
    scores: ordered.map(({ score }) => score),
    controls: controls.length > 0 ? controls : null,
  };
}

type Content = Omit<PageFigure, "run" | "table">;

function figureMaker({ results }: SavedRun, at: (id: string) => number): (source: SummaryRow, text: string) => Content {
  const finders = new Map(results.map(({ stage, rows }) => [String(stage), trialFinder(rows, STAGES[stage])]));
  return (source, text) => {
    const behind = required(finders.get(source.stage), source.stage)(source);
    const members = behind.map(({ row, score, control }) => ({ position: at(row.id), score, control }));
    return {
      text,
      cell: cellOf(source),
      metric: source.metric,
      counts: countedIn(source) ?? null,
      ...listed(members, at),
      derived: behind.some(({ derived }) => derived),
      paired: null,
    };
  };
}

function flipFigure(comparison: Comparison, difference: PairedDifference, at: (id: string) => number): Content {
  const { stage, before, after } = comparison;
  const members = (["worse", "better"] as const).flatMap((way) =>
    difference[way].map((flip) => ({
      position: at(flip.after),
      score: way === "worse" ? 1 : -1,
      control: flip.before,
    })),
  );
  return {
    text: `${casesLabel(difference)}, ${after} against ${before}`,
    cell: cellOf({ ...difference, stage, defense: after, model: "" }),
    metric: difference.metric,
    counts: null,
    ...listed(members, at),
    derived: false,
    paired: { before },
  };
}

/** Adds a run's trials to the lists, and then each figure whose address is asked for. */
export async function embedRun({ run, name }: PageRun, lists: Lists): Promise<LinkTo> {
  if (!hasTrials(run)) return () => undefined;
  const at = await embedTrials(run, lists);
  const figureOf = figureMaker(run, at);
  const flipFigures = new Map<PairedDifference, number>();
  return (table, row, column) => {
    const add = (content: Content): number => lists.figures.push({ run: name, table: table.title, ...content }) - 1;
    const cell = table.rows[row]?.[column];
    if (typeof cell === "object") return `#figure=${add(figureOf(cell.source, cell.text))}`;
    if (!("targets" in table)) return undefined;
    const target = table.targets[row]?.[table.columns[column] ?? ""];
    if (!target || target.difference[target.way].length === 0) return undefined;
    const { difference, way, trial } = target;
    const number = flipFigures.get(difference) ?? add(flipFigure(table.comparison, difference, at));
    flipFigures.set(difference, number);
    return `#figure=${number}&outcome=${way}${trial === undefined ? "" : `&trial=${at(trial)}`}`;
  };
}

function vocabularyOf(runs: PageRun[]): Vocabulary {
  const results = runs.flatMap(({ run }) => run.results);
  const stages = [...groupBy(results, ({ stage }) => stage)].map(([stage, own]) => {
    const metrics = unique(own.flatMap(({ summary }) => summary.map(({ metric }) => metric))).sort();
    const { success, benign } = headlineOf(stage);
    const words = Object.fromEntries(metrics.map((metric) => [metric, metricWords(stage, metric)]));
    return [stage, { headline: [success.metric, benign.metric], metrics: words }];
  });
  return Object.fromEntries(stages);
}

/** The elements that hold the lists, and the words for the runs' metrics. */
export const packedData = ({ figures, trials, differences }: Lists, runs: PageRun[]): string[] => [
  ...packedList("vocabulary", [vocabularyOf(runs)], 1),
  ...packedList("figures", figures, 50),
  ...packedList("trials", trials, 1000),
  ...packedList("differences", differences, 250),
];
