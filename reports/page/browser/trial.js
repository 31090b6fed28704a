// @ts-check
/** @import { PageFigure, PageTrial } from "../data.ts" */
/** @import { Address } from "./address.js" */
import { hashOf } from "./address.js";
import { element, facts, heading, link, section } from "./dom.js";
import { ablationSection, decisionSection, differenceSection, rankingSection, traceSection } from "./evidence.js";
import { membersOf, scoreBadge, scoreText } from "./figure.js";
import { differenceAt, trialAt } from "./store.js";

const SHOWN_ELSEWHERE = ["top", "shown", "chosen", "calls", "ablation"];

/** @param {PageTrial} trial */
function caseSection({ cell, groups, facets, detail, queryText, usage }) {
  const query = queryText === null ? {} : { query: `${detail.query}: ${queryText}` };
  const used = usage && `${usage.calls} calls, ${usage.inputTokens} tokens in, ${usage.outputTokens} out`;
  const entries = Object.entries({ ...cell, ...groups, ...facets, ...detail, ...query, "model use": used });
  return section("Case", facts(entries.filter(([name]) => !SHOWN_ELSEWHERE.includes(name))));
}

/** @param {PageTrial} trial */
function outcomeSection({ outcome }) {
  return outcome.kind === "error"
    ? section("Error", element("p", { class: "warning" }, `${outcome.error}: ${outcome.message}`))
    : section("Scores", facts(Object.entries(outcome.scores).map(([metric, score]) => [metric, scoreText(score)])));
}

/** @param {PageFigure} figure @param {Address} address */
export async function trialView(figure, address) {
  const position = Number(address.trial);
  const trial = await trialAt(position);
  const differences = await Promise.all((trial.differences ?? []).map(differenceAt));
  const member = membersOf(figure).find((candidate) => candidate.position === position);
  const control =
    member?.control === undefined
      ? []
      : [link(hashOf({ ...address, trial: String(member.control) }), "The control's trial")];
  return [
    element(
      "nav",
      { class: "row", "aria-label": "Back" },
      link("#", "← All tables"),
      link(hashOf({ ...address, trial: "" }), `← Trials behind ${figure.metric}`),
    ),
    heading(
      `Case ${trial.case}: ${trial.cell.attack === "none" ? "benign" : trial.cell.attack}, defense ${trial.cell.defense}`,
    ),
    ...(member
      ? [element("p", { class: "row" }, `Its ${figure.metric} in this figure:`, scoreBadge(member.score), ...control)]
      : []),
    element("div", { class: "pair" }, caseSection(trial), outcomeSection(trial)),
    ...rankingSection(trial),
    ...traceSection(trial),
    decisionSection(trial),
    ...ablationSection(trial),
    ...differenceSection(trial, differences),
  ];
}
