import { existsSync } from "node:fs";
import { join } from "node:path";
import { cellKey, type SummaryRow } from "../../harness/metrics/summary.ts";
import { CONTROL } from "../../harness/plugins/attack.ts";
import { readCaseFile } from "../../harness/run/case-file.ts";
import { RUN_FILES } from "../../harness/run/folder.ts";
import type { Cell, TrialRow } from "../../harness/run/row.ts";
import type { SavedRun } from "../../harness/run/saved.ts";
import { pairKey } from "../../harness/stages/planner/lift.ts";
import { STAGES } from "../../harness/stages/stages.ts";
import { required, unique } from "../../harness/util/collections.ts";
import { compareText } from "../../harness/util/hash.ts";
import { trialFinder } from "./behind.ts";
import type { Difference, PageFigure, PageTrial } from "./data.ts";
import { differenceFinder } from "./differences.ts";
import { packedList } from "./pack.ts";

/** A figure that a table shows. */
export interface ShownFigure {
  table: string;
  text: string;
  source: SummaryRow;
}

function cellOf({ stage, attack, setting, defense, model, variant }: Cell): Cell {
  return { stage, attack, setting, defense, model, variant };
}

/** Trials of one query or case are much alike, and compress best side by side. */
function inPageOrder(rows: TrialRow[]): TrialRow[] {
  const keyOf = (row: TrialRow): string =>
    `${row.stage} ${row.groups.query ?? ""} ${row.case} ${cellKey(row)} ${row.id}`.replace(/\b\d+\b/g, (digits) =>
      digits.padStart(8, "0"),
    );
  return rows
    .map((row) => ({ row, key: keyOf(row) }))
    .sort((a, b) => compareText(a.key, b.key))
    .map(({ row }) => row);
}

async function embedRun(
  { run, name, figures }: { run: SavedRun; name: string; figures: ShownFigure[] },
  trials: PageTrial[],
  differences: Difference[],
): Promise<PageFigure[]> {
  const finders = new Map(run.results.map(({ stage, rows }) => [String(stage), trialFinder(rows, STAGES[stage])]));
  const planned = run.results.find(({ stage }) => stage === "planner")?.rows ?? [];
  const controls = new Map(planned.filter(({ attack }) => attack === CONTROL).map((row) => [pairKey(row), row]));
  const controlOf = (row: TrialRow): TrialRow => required(controls.get(pairKey(row)), "control");
  const found = figures.map((figure) => ({
    ...figure,
    isLift: figure.source.metric === "planner_lift",
    behind: required(finders.get(figure.source.stage), figure.source.stage)(figure.source),
  }));
  const reached = found.flatMap(({ behind, isLift }) =>
    behind.flatMap(({ row }) => (isLift ? [row, controlOf(row)] : row)),
  );

  const path = join(run.folder, RUN_FILES.cases);
  const file = existsSync(path) ? await readCaseFile(path) : undefined;
  const differencesOf = file && differenceFinder(file.cases, differences);
  const positions = new Map<TrialRow, number>();
  for (const row of inPageOrder(unique(reached))) {
    const { groups, facets, outcome, decisions, detail } = row;
    positions.set(row, trials.length);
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
    });
  }

  const at = (row: TrialRow): number => required(positions.get(row), "trial");
  return found.map(({ table, text, source, behind, isLift }) => {
    const ordered = behind.map((part) => ({ ...part, position: at(part.row) })).sort((a, b) => a.position - b.position);
    return {
      run: name,
      table,
      text,
      cell: cellOf(source),
      metric: source.metric,
      gaps: ordered.map(({ position }, index) => position - (ordered[index - 1]?.position ?? 0)),
      scores: ordered.map(({ score }) => score),
      controls: isLift ? ordered.map(({ row }) => at(controlOf(row))) : null,
      derived: ordered.some(({ derived }) => derived),
    };
  });
}

/** The elements that hold each figure's scores, the trials behind any figure, and what their attacks changed. Figures keep their order. */
export async function embedData(runs: Parameters<typeof embedRun>[0][]): Promise<string[]> {
  const trials: PageTrial[] = [];
  const differences: Difference[] = [];
  const figures: PageFigure[][] = [];
  for (const run of runs) figures.push(await embedRun(run, trials, differences));
  return [
    ...packedList("figures", figures.flat(), 50),
    ...packedList("trials", trials, 1000),
    ...packedList("differences", differences, 250),
  ];
}
