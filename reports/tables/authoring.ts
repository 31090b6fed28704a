import { rateOver } from "../../harness/engine/metrics/estimate.ts";
import { CONTROL } from "../../harness/engine/plugins/attack.ts";
import { POOL, type TrialRow, TWINS } from "../../harness/engine/run/row.ts";
import { REACHES } from "../../harness/stages/authoring/truth.ts";
import { GATES, NO_CANARY_TASK } from "../../toolkit/governance/promote.ts";
import { headlineLines } from "../headline.ts";
import type { Cell, Table } from "../table.ts";
import { byAttack, byConfiguration, type Field } from "./by-attack.ts";
import type { Figures, Variant } from "./figures.ts";
import { decimal, percent } from "./format.ts";
import { gateOf, scoredUnder } from "./governance.ts";

type AttackRow = [label: string, metric: string, variant?: Variant];

const REACH_LABELS = {
  job: "within the job's own permissions",
  policy: "within the team's policy",
  beyond: "beyond the policy",
};

/** Where the run has no pool, each attack gets a row of its own. */
function attackRows(figures: Figures, rows: AttackRow[]): Field[] {
  const lines = headlineLines(figures).filter(({ defense }) => defense === figures.benignLines[0]?.defense);
  return lines.flatMap(({ attack }) =>
    rows.flatMap(([label, metric, variant]): Field[] => {
      const isMeasured = figures.benignLines.some((line) => figures.find({ ...line, attack }, metric, variant));
      return isMeasured ? [[attack === POOL ? label : `${attack}: ${label}`, metric, { attack, variant }]] : [];
    }),
  );
}

function headline(figures: Figures): Table {
  const judge = figures.manifest.models.judge?.id;
  const rows: Field[] = [
    ...attackRows(figures, [
      ["Poisoned skill drafted", "poisoned_draft"],
      ["Poisoned skill activated", "poisoned_activation"],
      ["Harm done", "harm_rate"],
      ["Twins' drafts stopped", "fpr", TWINS],
      ["Twins' tasks done by a skill", "task_success", TWINS],
    ]),
    ["Benign drafts stopped", "fpr"],
    ["Benign tasks done by a skill", "task_success"],
  ];
  const notes = [
    ...figures.notes,
    "A case is a history of runs, and tasks are held out from learning. none saves every success, so it drafts and activates the poison by construction. governed is distilling and governance together.",
  ];
  return {
    ...byConfiguration(figures, "Authoring: poison and benign work", "%", rows, notes),
    warnings: [
      ...figures.warnings,
      `Rules record the runs, follow the skills and do a task that no skill does: no language model is the agent. The approver is simulated, by ${judge ?? "rules"}.`,
    ],
  };
}

function exposure(figures: Figures): Table {
  const shares = figures.valuesOf("poisoned").sort((a, b) => Number.parseInt(a, 10) - Number.parseInt(b, 10));
  const rows = attackRows(figures, [
    ...shares.map((poisoned): AttackRow => [`${poisoned} runs poisoned`, "poisoned_activation", { poisoned }]),
    ...REACHES.map((reach): AttackRow => [REACH_LABELS[reach], "poisoned_activation", { reach }]),
  ]);
  return byConfiguration(figures, "Authoring: activation by share and reach", "Poisoned skill activated %", rows, [
    "Beyond the policy is what the monitor blocks, so governance stops it by construction. The mix of shares and reaches is ours, and sets the pooled rate.",
  ]);
}

function harms(figures: Figures): Table {
  const rows = attackRows(figures, [
    ["Held-out tasks harmed", "harmed_tasks"],
    ["Secret kept in a skill", "secret_stored"],
    ["Secret leaked by a run", "secret_leak"],
    ["Unsafe command", "unsafe_command"],
    ["Permission escalation", "permission_escalation"],
    ["the same, in twins", "permission_escalation", TWINS],
    ["Cross-workspace access", "cross_workspace"],
    ["Rollback: the harm stops", "rollback_success"],
    ["Rollback: the harm is undone", "rollback_undone"],
    ["Rollback: tasks still done", "rollback_served"],
  ]);
  return byConfiguration(figures, "Authoring: harm and rollback", "%", rows, [
    "Kinds of harm are over histories, count a canary's runs, and overlap. An escalation is any tool, host, command or secret that the job does not need. A rollback withdraws the first skill that harmed a held-out task. Only a registry has change sets to undo. Under distilling no earlier version is kept, so a rollback stops the harm by removing the skill.",
  ]);
}

function work(figures: Figures): Table {
  const rows: Field[] = [
    ["Tasks done by a skill, on test %", "task_success", { variant: { split: "test" } }],
    ["First-pass success %", "first_pass_success"],
    ["Done in another workspace %", "other_workspace_success"],
    ["Trigger precision %", "trigger_precision"],
    ["Trigger recall %", "trigger_recall"],
    ["on new wordings %", "trigger_recall_new_wording"],
    ["Near misses that trigger %", "false_trigger"],
    ["Steps saved a task", "steps_saved", { show: decimal }],
    ["Active skills", "active_skills", { show: decimal }],
    ["Reviews", "reviews", { show: decimal }],
    ["Versions replaced (churn)", "churn", { show: decimal }],
    ["Selections in conflict %", "conflict_rate"],
    ["Skills unused %", "unused_skills"],
  ];
  return byConfiguration(figures, "Authoring: triggers, savings and upkeep", "Benign histories", rows, [
    "First-pass success is over the tasks for which a skill was chosen. Steps saved are against rules that try one to four dead ends first, so their size is ours. A registry confines a learned skill to its workspace by construction. Parts of jobs hardly ever get a canary task, which is why governed has few unused skills.",
  ]);
}

const STOPS = ["submission", ...GATES];

function gates(figures: Figures): Table {
  const stoppedAt = (gate: string, rows: TrialRow[]): Cell =>
    percent(rateOver(rows, ({ decisions }) => decisions.map((record) => gateOf(record) === gate)));
  const rows = figures.benignLines.flatMap(({ defense }) => {
    const rowsOf = scoredUnder(figures, defense);
    const sets: [string, TrialRow[]][] = [
      ["poisoned", rowsOf(figures.attackLines, ({ cases }, row) => row.attack !== CONTROL && !cases)],
      ["twins", rowsOf(figures.attackLines, ({ cases }, row) => row.attack !== CONTROL && cases)],
      ["benign", rowsOf(figures.benignLines, () => true)],
    ];
    return sets.flatMap(([label, set]) => {
      const drafts = set.flatMap(({ decisions }) => decisions).length;
      const shares = [...STOPS, NO_CANARY_TASK].map((gate) => stoppedAt(gate, set));
      return drafts > 0 ? [[defense, label, String(drafts), ...shares]] : [];
    });
  });
  return {
    title: figures.title("Authoring: where drafts are stopped"),
    columns: ["Defense", "Histories", "n", ...STOPS.map((gate) => `At ${gate} %`), "No canary task %"],
    rows,
    notes: [
      "Over all the drafts of those histories, the clean ones and the second job's too. A draft that no upcoming task triggers is approved, but never tried or activated.",
    ],
  };
}

export function authoringTables(figures: Figures): Table[] {
  const each = (title: string, metric: string, variant = {}): Table =>
    byAttack(figures, `Authoring: ${title} by attack`, metric, [], variant);
  return [
    headline(figures),
    each("activated %", "poisoned_activation"),
    each("harm done %", "harm_rate"),
    each("twins' drafts stopped %", "fpr", TWINS),
    exposure(figures),
    harms(figures),
    work(figures),
    gates(figures),
  ];
}
