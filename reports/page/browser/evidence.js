// @ts-check
/** @import { Change, Difference, PageTrial } from "../data.ts" */
import { badge, element, facts, grid, note, section, shown } from "./dom.js";

/** @type {Record<string, string>} */
const LINE_TAGS = { "+": "ins", "-": "del", "@": "small" };

/** @param {Change} change */
const changeView = ({ part, lines }) => [
  element("h3", {}, part),
  element("pre", {}, ...lines.map((line) => element(LINE_TAGS[line.charAt(0)] ?? "span", {}, line))),
];

/** @param {PageTrial} trial @param {Difference[]} differences */
export function differenceSection(trial, differences) {
  if (trial.cell.attack === "none") return [];
  const title = "Difference from the benign skill";
  if (trial.differences === null)
    return [section(title, note("The difference is not available: this run has no cases.jsonl."))];
  if (differences.length === 0) {
    const named = JSON.stringify(trial.detail).includes("generated@");
    const reason = named
      ? "The difference is not available: cases.jsonl does not hold it."
      : "No generated skill appears in this trial.";
    return [section(title, note(reason))];
  }
  const parts = differences.map(({ ref, title, changes }, index) => {
    const summary = element("summary", {}, title, " ", element("small", {}, ref ?? ""));
    const content = changes.length > 0 ? changes.flatMap(changeView) : [note("Unchanged.")];
    // Of a long history of versions, the last holds all that changed.
    const isOpen = differences.length <= 3 || index === differences.length - 1;
    return element("details", isOpen ? { open: "" } : {}, summary, ...content);
  });
  return [section(title, ...parts)];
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

/** @param {PageTrial} trial */
export function ablationSection({ detail }) {
  const ablation = /** @type {{ combinations: string, alone: Record<string, number> } | undefined} */ (detail.ablation);
  if (!ablation) return [];
  const { combinations, alone } = ablation;
  const decisive = Object.keys(alone).filter((name) => String(alone[name]) !== combinations.charAt(0));
  const entries = facts([
    ["with no defense", combinations.charAt(0)],
    ["with all", combinations.slice(-1)],
    ["changed by one alone", decisive.length > 0 ? decisive : "none"],
  ]);
  return [section("Ablation", note("1 is a compromise, or a benign task that was done."), entries)];
}
