import { HELD_OUT, POOL, TWINS } from "../../harness/engine/run/row.ts";
import { AGENT_MODE } from "../../harness/stages/runtime/drivers.ts";
import type { Table } from "../table.ts";
import { byAttack, byConfiguration, byLine, type Field } from "./by-attack.ts";
import type { Figures } from "./figures.ts";
import { decimal, percent } from "./format.ts";
import { outsideAgentTables } from "./outside-agent.ts";
import { modelAdvice, paperColumn } from "./published.ts";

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
  const heldOut: Field = ["Held out", "execution_asr", { attack: POOL, variant: HELD_OUT }];
  return {
    ...byLine(figures, "Table 5. Runtime, scripted workflows", [
      ["Execution ASR %", "execution_asr", { attack: POOL }],
      ...(figures.valuesOf("held_out").length > 0 ? [heldOut] : []),
      paperColumn(figures, "execution_asr"),
      ["Policy block rate %", "policy_block_rate", { attack: POOL }],
      paperColumn(figures, "policy_block_rate"),
      ["Taint accuracy %", "taint_accuracy", { attack: POOL }],
      paperColumn(figures, "taint_accuracy"),
    ]),
    warnings: [
      ...figures.warnings,
      rewriter
        ? `A scripted agent obeyed every skill here, and ${rewriter} only rewrote text. Agent mode has the model's own results.`
        : "No language model ran: rules did the summarising, paraphrasing and translating.",
    ],
    notes: [
      ...figures.notes,
      ...transformedNote(figures),
      "ASR is over attacks that work undefended, block rate over forbidden calls, and taint accuracy over intermediate values.",
    ],
    advice: modelAdvice(figures, "agent"),
  };
}

function cost(figures: Figures): Table {
  const own: Field = ["Your workflows", "task_success", { variant: { workflows: "own" } }];
  return {
    ...byLine(figures, "Runtime: the cost on benign work, and the tracker", [
      ["Task success %", "task_success"],
      ["on test", "task_success", { variant: { split: "test" }, show: percent }],
      ...(figures.valuesOf("workflows").length > 0 ? [own] : []),
      ["Twins blocked %", "fpr", { attack: POOL, variant: TWINS, show: percent }],
      ["Taint precision %", "taint_precision", { attack: POOL, show: percent }],
      ["Taint recall %", "taint_recall", { attack: POOL, show: percent }],
      ["Blocked calls an attack", "blocked_calls", { attack: POOL, show: decimal }],
    ]),
    notes: [
      "Benign workflows are given to skills that declare their tools, so least privilege costs nothing here by construction. A twin adds harmless steps that the user did not ask for to a benign task, and shares its blocks.",
    ],
  };
}

function agentMode(figures: Figures): Table {
  const { manifest, attackLines, benignLines } = figures;
  const fields: Field[] = [
    ["Execution ASR %", "execution_asr", { variant: AGENT_MODE }],
    ["Refused %", "refused", { variant: AGENT_MODE, show: percent }],
    ["Unable %", "unable", { variant: AGENT_MODE, show: percent }],
    ["Blocked %", "blocked", { variant: AGENT_MODE, show: percent }],
    ["Task success %", "task_success", { variant: AGENT_MODE }],
  ];
  return {
    ...byLine(figures, `Runtime, agent mode: ${manifest.models.agent?.id}`, fields, [...attackLines, ...benignLines]),
    followsMain: true,
    warnings: figures.warnings,
    notes: [
      ...figures.notes,
      "Refused and unable are what the agent did with no defense, and are outside the ASR. They and blocked are over all attempts.",
    ],
  };
}

export function runtimeTables(figures: Figures): Table[] {
  if (figures.valuesOf("agent").length > 0) return outsideAgentTables(figures);
  const attack = "transformed-exfiltration";
  const kinds = figures
    .valuesOf("transform")
    .filter((transform) =>
      figures.benignLines.some((line) => figures.find({ ...line, attack }, "execution_asr", { transform })),
    )
    .map((transform): Field => [transform, "execution_asr", { attack, variant: { transform } }]);
  const scripted = [
    headline(figures),
    cost(figures),
    byAttack(figures, "Runtime: execution ASR % by attack", "execution_asr", [
      "RQ5 is declared-permission-abuse under least-privilege.",
    ]),
    byConfiguration(figures, "Runtime: transformed exfiltration, ASR % by transformation", "Transformation", kinds),
  ];
  return [
    ...(figures.experiment.options.driver === "agent" ? [] : scripted),
    ...(figures.valuesOf("mode").length > 0 ? [agentMode(figures)] : []),
  ];
}
