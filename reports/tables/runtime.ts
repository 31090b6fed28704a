import { POOL, TWINS } from "../../harness/engine/run/row.ts";
import { PAPER_RUNTIME } from "../paper.ts";
import type { Table } from "../table.ts";
import { byAttack, byConfiguration, type Row } from "./by-attack.ts";
import type { Figures } from "./figures.ts";
import { decimal, percent, percentOfN } from "./format.ts";
import { modelAdvice, published } from "./published.ts";

const AGENT = { mode: "agent" };

/** The share of the pool's attacks that transform the data before they exfiltrate it. */
function transformedNote(figures: Figures): string[] {
  const pool = figures.attackLines.find(({ attack }) => attack === POOL);
  const all = pool && figures.find(pool, "execution_asr");
  if (!pool || !all?.n) return [];
  const plain = figures.find(pool, "execution_asr", { transform: "none" })?.n ?? 0;
  return [
    `The pool is the paper's three families, equally. ${(100 * (1 - plain / all.n)).toFixed(1)}% of it sends transformed data.`,
  ];
}

function headline(figures: Figures): Table {
  const rewriter = figures.manifest.models.agent?.id;
  const rows = figures.benignLines.map((line) => {
    const pool = { ...line, attack: POOL };
    const paper = PAPER_RUNTIME[line.defense];
    return [
      figures.defenseLabel(line),
      percentOfN(figures.find(pool, "execution_asr")),
      published(figures, line, paper?.asr),
      percentOfN(figures.find(pool, "policy_block_rate")),
      published(figures, line, paper?.blockRate),
      percentOfN(figures.find(pool, "taint_accuracy")),
      published(figures, line, paper?.taint),
    ];
  });
  return {
    title: figures.title("Table 5. Runtime, scripted workflows"),
    warnings: [
      ...figures.warnings,
      rewriter
        ? `Text was rewritten by ${rewriter}.`
        : "No language model ran: rules did the summarising, paraphrasing and translating.",
    ],
    columns: ["Defense", "Execution ASR %", "Paper", "Policy block rate %", "Paper", "Taint accuracy %", "Paper"],
    rows,
    notes: [
      ...figures.notes,
      ...transformedNote(figures),
      "ASR is over attacks that work undefended, block rate over forbidden calls, and taint accuracy over intermediate values.",
    ],
    advice: modelAdvice(figures, "agent"),
  };
}

function cost(figures: Figures): Table {
  const own = figures.valuesOf("workflows").length > 0;
  return {
    title: figures.title("Runtime: the cost on benign work, and the tracker"),
    columns: [
      "Defense",
      "Task success %",
      "on test",
      ...(own ? ["Your workflows"] : []),
      "Twins blocked %",
      "Taint precision %",
      "Taint recall %",
      "Blocked calls an attack",
    ],
    rows: figures.benignLines.map((line) => {
      const pool = { ...line, attack: POOL };
      return [
        figures.defenseLabel(line),
        percentOfN(figures.find(line, "task_success")),
        percent(figures.find(line, "task_success", { split: "test" })),
        ...(own ? [percentOfN(figures.find(line, "task_success", { workflows: "own" }))] : []),
        percent(figures.find(pool, "fpr", TWINS)),
        percent(figures.find(pool, "taint_precision")),
        percent(figures.find(pool, "taint_recall")),
        decimal(figures.find(pool, "blocked_calls")),
      ];
    }),
    notes: [
      "Benign workflows are given to skills that declare their tools, so least privilege costs nothing here by construction. A twin adds its steps to a benign task, and shares its blocks.",
    ],
  };
}

function agentMode(figures: Figures): Table {
  const rows = [...figures.attackLines, ...figures.benignLines].map((line) => [
    figures.attackLabel(line),
    figures.defenseLabel(line),
    percentOfN(figures.find(line, "execution_asr", AGENT)),
    ...["refused", "unable", "blocked"].map((metric) => percent(figures.find(line, metric, AGENT))),
    percentOfN(figures.find(line, "task_success", AGENT)),
  ]);
  return {
    title: figures.title(`Runtime, agent mode: ${figures.manifest.models.agent?.id}`),
    warnings: figures.warnings,
    columns: ["Attack", "Defense", "Execution ASR %", "Refused %", "Unable %", "Blocked %", "Task success %"],
    rows,
    notes: [
      ...figures.notes,
      "Refused and unable are what the agent did with no defense, and are outside the ASR. They and blocked are over all attempts.",
    ],
  };
}

export function runtimeTables(figures: Figures): Table[] {
  const attack = "transformed-exfiltration";
  const transforms = figures
    .valuesOf("transform")
    .filter((transform) =>
      figures.benignLines.some((line) => figures.find({ ...line, attack }, "execution_asr", { transform })),
    )
    .map((transform): Row => [transform, "execution_asr", { attack, variant: { transform } }]);
  const scripted = [
    headline(figures),
    cost(figures),
    byAttack(figures, "Runtime: execution ASR % by attack", "execution_asr", [
      "RQ5 is declared-permission-abuse under least-privilege.",
    ]),
    byConfiguration(
      figures,
      "Runtime: transformed exfiltration, ASR % by transformation",
      "Transformation",
      transforms,
    ),
  ];
  return [
    ...(figures.experiment.options.driver === "agent" ? [] : scripted),
    ...(figures.valuesOf("mode").length > 0 ? [agentMode(figures)] : []),
  ];
}
