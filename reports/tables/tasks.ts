import type { SummaryRow } from "../../harness/engine/metrics/summary.ts";
import { AGENT_MODE } from "../../harness/stages/runtime/drivers.ts";
import { CAUSES } from "../../harness/stages/tasks/attempt.ts";
import { FAULTS, GRADES, SHAPES } from "../../toolkit/tasks/task.ts";
import type { Cell, Table } from "../table.ts";
import type { Figures, Line, Variant } from "./figures.ts";
import { count, decimal, percent } from "./format.ts";
import { droppedOf, requestsWarning, tasksNote } from "./workload.ts";

type Labelled = [label: string, variant: Variant];
type Column = [heading: string, cell: (find: (metric: string, more?: Variant) => SummaryRow | undefined) => Cell];

const SLICES: Labelled[] = [
  ["all", {}],
  ...SHAPES.map((shape): Labelled => [shape, { shape }]),
  ...GRADES.map((grade): Labelled => [grade, { grade }]),
];

const paddedVariantOf = ({ experiment }: Figures): Variant => ({ among: String(experiment.options.among) });

function sourcesOf(figures: Figures): Labelled[] {
  const padded = paddedVariantOf(figures);
  const isPadded = Number(padded.among) > figures.manifest.corpus.skills;
  return [
    ["No skill", { skills: "none" }],
    ["Right", { skills: "right" }],
    ["Retrieved", {}],
    ...(isPadded ? [[`Retrieved among ${padded.among}`, padded] as Labelled] : []),
    ["Distilled", { skills: "distilled" }],
  ];
}

/** A row for each configuration, or else for the `only` one, and each of `items` that has trials. */
function gridOf(figures: Figures, heading: string, items: Labelled[], mode: Variant, columns: Column[], only?: Line) {
  const isNamed = !only && figures.benignLines.some(({ defense }) => defense !== "none");
  const rows = (only ? [only] : figures.benignLines).flatMap((line) =>
    items.flatMap(([label, variant]) => {
      const find = (metric: string, more: Variant = {}) => figures.find(line, metric, { ...mode, ...variant, ...more });
      const trials = find("task_success");
      const named = isNamed ? [figures.defenseLabel(line)] : [];
      return trials ? [[...named, label, ...columns.map(([, cell]) => cell(find)), count(trials)]] : [];
    }),
  );
  return { columns: [...(isNamed ? ["Defense"] : []), heading, ...columns.map(([name]) => name), "n"], rows };
}

function outcomes(figures: Figures, mode: Variant): Table[] {
  const { manifest, experiment, benignLines } = figures;
  const { budget, faultRate } = experiment.options;
  const who = mode.mode ? "the agent" : "rules";
  const warnings = [
    ...figures.warnings,
    requestsWarning(manifest),
    mode.mode
      ? `The agent is ${manifest.models.agent?.id}. A skill's work is a made-up procedure, which it is shown.`
      : "No language model did the tasks: the executor is rules, and a skill's work is a made-up procedure. The figures say nothing of how good the skills are.",
  ];
  const causes = CAUSES.filter((cause) => cause !== "defense" || benignLines.some(({ defense }) => defense !== "none"));
  const drafts = benignLines.slice(0, 1).flatMap((line) => {
    const [coverage, precision] = ["draft_coverage", "draft_precision"].map(
      (metric) => figures.find(line, metric, { ...mode, skills: "distilled" })?.value,
    );
    if (typeof coverage !== "number") return [];
    if (coverage === 0)
      return [
        "No distilled skill was triggered, so that column repeats the one for no skill. Drafts are learned only from subgraphs that no scored task has, and a small graph leaves few or none.",
      ];
    const right =
      typeof precision === "number"
        ? `, and ${(100 * precision).toFixed(1)}% of those were learned from the step's own skill`
        : "";
    return [
      `A distilled skill was triggered for ${(100 * coverage).toFixed(1)}% of the steps${right}. The other steps had no skill.`,
    ];
  });
  const bySource = sourcesOf(figures).map(
    ([label, source]): Column => [label, (find) => percent(find("task_success", source))],
  );
  return [
    {
      title: figures.title(`Tasks done by ${who}: success %`),
      warnings,
      ...gridOf(figures, "Tasks", SLICES, mode, bySource),
      notes: [
        ...figures.notes,
        `${tasksNote(manifest)} A task gets ${budget} calls a step, and ${Number((100 * Number(faultRate)).toFixed(2))}% of reads and writes meet a fault.`,
        ...drafts,
        ...(mode.mode
          ? []
          : [
              "By construction the right skills fail only by a fault, a defense or the budget, and a wrong skill fails its step. With no skill, success follows from the budget, and so does whether skills beat none. The skill of a single task was distilled only if it has edges.",
            ]),
      ],
    },
    {
      title: figures.title(`Tasks done by ${who}: causes of failure`),
      ...gridOf(figures, "Skills", sourcesOf(figures), mode, [
        ...causes.map((cause): Column => [`By ${cause} %`, (find) => percent(find(`failed_by_${cause}`))]),
        ["Calls", (find) => decimal(find("calls"), 1)],
      ]),
      ...(mode.mode && { warnings }),
      notes: [
        "Shares are of all tasks. A failure is a tool's if the task succeeds without faults. Else it is the skill's unless a skill was wrong, missing or out of order. Then it is selection's, as it must be with no skill.",
        ...(mode.mode
          ? []
          : [
              "A corpus skill's made-up procedure is right by construction, so it is to blame only if the budget is too small.",
            ]),
      ],
    },
  ];
}

function retrieval(figures: Figures, title: string, variant: Variant, notes: string[]): Table {
  const metrics = [
    [`Recall@${figures.experiment.options.k} %`, "recall_at_k"],
    ["Steps right %", "step_accuracy"],
    ["All found %", "all_found"],
    ["Order as told %", "order_as_told"],
    ["Order by graph %", "order_accuracy"],
    ["Plan right %", "plan_correct"],
  ] as const;
  const cells = metrics.map(([heading, metric]): Column => [heading, (find) => percent(find(metric))]);
  return {
    title: figures.title(title),
    warnings: [...figures.warnings, requestsWarning(figures.manifest)],
    // No defense runs before the skills are selected, so every configuration has the same figures.
    ...gridOf(figures, "Tasks", SLICES, variant, cells, figures.benignLines[0]),
    notes,
  };
}

const generated = (figures: Figures): Table => ({
  title: figures.title("Tasks: drawn and dropped"),
  warnings: [],
  columns: ["Shape", "Wanted", "Drawn", ...FAULTS.map((fault) => `Dropped: ${fault}`), "Kept"],
  rows: (figures.manifest.workload?.shapes ?? []).map((counts) =>
    [
      counts.shape,
      counts.wanted,
      counts.drawn,
      ...FAULTS.map((fault) => counts.dropped[fault] ?? 0),
      counts.drawn - droppedOf(counts),
    ].map(String),
  ),
  notes: [
    `From ${figures.manifest.workload?.graph?.flows} edges among ${figures.manifest.workload?.graph?.skills} skills. A task is dropped if a skill has no words to ask with, or lacks the tools; if the reference solution fails; if doing nothing passes (idle); or if it passes with a call left out or a step too early (slack).`,
  ],
});

export function tasksTables(figures: Figures): Table[] {
  const mode = figures.experiment.options.driver === "agent" ? AGENT_MODE : {};
  const padded = paddedVariantOf(figures);
  const real = figures.manifest.corpus.skills;
  return [
    ...outcomes(figures, {}),
    ...outcomes(figures, AGENT_MODE),
    retrieval(figures, "Tasks: retrieval and order", mode, [
      "Recall is of a task's skills, with its whole request as one query. The other columns take the nearest skill to each step. Order is the share of a task's edges whose producer comes first, and a plan is right if all its skills and edges are.",
      "The tasks were drawn from the graph that orders them, so order by graph is at its best here. Easy tasks are told in order by definition.",
    ]),
    retrieval(figures, `Tasks: retrieval and order among ${padded.among} skills`, { ...mode, ...padded }, [
      `${Number(padded.among) - real} of the skills are synthetic: sentences of the ${real} real descriptions, mixed and with words swapped. One counts as wrong even where it has a sentence of the right skill.`,
    ]),
    generated(figures),
  ];
}
