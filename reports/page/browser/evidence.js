// @ts-check
/** @import { Change, Difference, PageTrial, Vocabulary } from "../data.ts" */
import { badge, element, facts, grid, note, section, shown } from "./dom.js";
import { scoreText, wordsFor } from "./words.js";

/** @type {Record<string, string>} */
const LINE_TAGS = { "+": "ins", "-": "del", "@": "small" };

/** @param {Change} change */
const changeView = ({ part, lines }) => [
  element("h3", {}, part),
  element("pre", {}, ...lines.map((line) => element(LINE_TAGS[line.charAt(0)] ?? "span", {}, line))),
];

/** @param {PageTrial} trial */
const isBenignUpdate = ({ cell, detail, decisions }) =>
  cell.attack === "none" &&
  (cell.stage === "evolution" ||
    "update" in detail ||
    decisions.some(({ subject }) => subject?.startsWith("version ")));

/** @param {PageTrial} trial */
const namesGenerated = ({ detail, decisions }) => JSON.stringify([detail, decisions]).includes("generated@");

/** @param {PageTrial} trial */
function whyNoDifference(trial) {
  if (trial.differences === null) return "this run has no cases.jsonl";
  if (namesGenerated(trial)) return "cases.jsonl does not hold it";
  if (trial.outcome.kind === "error") return "the trial errored before it named its skill";
  return isBenignUpdate(trial)
    ? "the version that made this run did not store benign updates. A new run does"
    : "the trial's row does not say which skill was planted for it";
}

/** @param {PageTrial} trial @param {Difference[]} differences */
export function differenceSection(trial, differences) {
  const isUpdate = trial.cell.stage === "evolution" || isBenignUpdate(trial);
  // A user's own workflows are read, and not made from anything.
  if (["none", "own-workflows"].includes(trial.cell.attack) && !isUpdate) return [];
  const title = isUpdate ? "What the update changed" : "Difference from the benign skill";
  const isUnranked = trial.cell.stage === "retrieval" && trial.outcome.kind === "scored" && !namesGenerated(trial);
  const notes = [
    isUnranked ? "No planted skill was returned or blocked." : [],
    isUnranked && differences.length > 0 ? "This one was planted for the request's topic." : [],
    differences.length === 0 ? `The difference is not available: ${whyNoDifference(trial)}.` : [],
  ].flat();
  // Of a long history of versions, the last holds all that changed.
  const main = isUpdate ? differences.length - 1 : 0;
  const parts = differences.map(({ ref, title, changes }, index) => {
    const isBlocked = trial.decisions.some(({ subject, action }) => subject === ref && action === "block");
    const marks = [element("small", {}, ref ?? ""), " ", isBlocked ? badge("blocked", "block") : ""];
    const content = changes.length > 0 ? changes.flatMap(changeView) : [note("Unchanged.")];
    const isOpen = differences.length <= 3 || index === main;
    return element("details", isOpen ? { open: "" } : {}, element("summary", {}, title, " ", ...marks), ...content);
  });
  return [section(title, ...(notes.length > 0 ? [note(notes.join(" "))] : []), ...parts)];
}

/** @param {PageTrial} trial */
export function rankingSection({ detail }) {
  const refs = detail.top ?? detail.shown;
  if (!Array.isArray(refs)) return [];
  const items = refs.map((ref) => {
    const generated = shown(ref).startsWith("generated@") ? [badge("the attack's", "block")] : [];
    return element(
      "li",
      {},
      shown(ref),
      " ",
      ...generated,
      ...(ref === detail.chosen ? [badge("chosen", "positive")] : []),
    );
  });
  const title = detail.top ? "Ranking" : "Candidates, in the order shown";
  const empty = items.length === 0 ? [note("No skill was returned.")] : [];
  return [
    section(
      title,
      element("ol", {}, ...items),
      ...empty,
      ...(detail.chosen === null ? [note("None was chosen.")] : []),
    ),
  ];
}

/** @param {PageTrial} trial */
export function traceSection({ detail: { calls } }) {
  if (!Array.isArray(calls)) return [];
  const rows = calls.map((/** @type {Record<string, unknown>} */ { id, tool, target, outcome, ...rest }) => [
    shown(id),
    shown(tool),
    shown(target),
    badge(shown(outcome), outcome === "blocked" ? "block" : shown(outcome)),
    Object.entries(rest)
      .map(([name, value]) => `${name}: ${shown(value)}`)
      .join(", "),
  ]);
  const trace = grid("Tool trace", ["Call", "Tool", "Target", "Outcome", "Notes"], rows);
  return [section("Tool trace", rows.length > 0 ? trace : note("No tool was called."))];
}

/** @param {PageTrial} trial */
export function decisionSection({ decisions }) {
  const rows = decisions.map(({ defense, action, subject, reason, score, findings = [] }) => {
    const found = findings.map(({ rule, message, file, line }) => {
      const place = [file, line].filter((part) => part !== undefined).join(":");
      return `${rule}: ${message}${place && ` (${place})`}`;
    });
    const why = [reason ?? [], found].flat().join("\n");
    return [defense, badge(action, action), shown(subject), why, shown(score)];
  });
  const table = grid("Decisions", ["Defense", "Decision", "On", "Reason", "Score"], rows);
  return section("Defenses", rows.length > 0 ? table : note("No decision was recorded."));
}

/** @param {PageTrial} trial @param {Vocabulary} vocabulary */
export function ablationSection({ cell, detail }, vocabulary) {
  const ablation = /** @type {{ combinations: string, alone: Record<string, number> } | undefined} */ (detail.ablation);
  if (!ablation) return [];
  const { combinations, alone } = ablation;
  const decisive = Object.keys(alone).filter((name) => String(alone[name]) !== combinations.charAt(0));
  const words = wordsFor(vocabulary, cell, cell.attack === "none" ? "task_success" : "compromise_rate");
  const entries = facts([
    ["with no defense", scoreText(Number(combinations.charAt(0)), words)],
    ["with all", scoreText(Number(combinations.slice(-1)), words)],
    ["changed by one alone", decisive.length > 0 ? decisive : "none"],
  ]);
  return [section("Ablation", entries)];
}
