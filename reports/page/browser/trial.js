// @ts-check
/** @import { PageFigure, PageTrial, Vocabulary } from "../data.ts" */
/** @import { Address } from "./address.js" */
import { hashOf } from "./address.js";
import { element, facts, heading, link, note, section } from "./dom.js";
import { ablationSection, decisionSection, differenceSection, rankingSection, traceSection } from "./evidence.js";
import { membersOf } from "./figure.js";
import { differenceAt, readVocabulary, trialAt } from "./store.js";
import { caseName, cellFacts, isTwin, outcomeBadge, scoreBadge, scoreText, wordsFor } from "./words.js";

const SHOWN_ELSEWHERE = ["top", "shown", "chosen", "calls", "ablation"];

/** @param {PageTrial} trial */
function caseSection({ cell, groups, facets, detail, queryText, usage }) {
  const query = queryText === null ? {} : { query: `${detail.query}: ${queryText}` };
  const used = usage && `${usage.calls} calls, ${usage.inputTokens} tokens in, ${usage.outputTokens} out`;
  const entries = Object.entries({ ...cellFacts(cell), ...groups, ...facets, ...detail, ...query, "model use": used });
  return section("Case", facts(entries.filter(([name]) => !SHOWN_ELSEWHERE.includes(name))));
}

/** @param {PageTrial} trial @param {Vocabulary} vocabulary */
function outcomeSection({ cell, outcome }, vocabulary) {
  if (outcome.kind === "error")
    return section("Error", element("p", { class: "warning" }, `${outcome.error}: ${outcome.message}`));
  const scores = Object.entries(outcome.scores);
  return section(
    "Scores",
    facts(scores.map(([metric, score]) => [metric, scoreText(score, wordsFor(vocabulary, cell, metric))])),
  );
}

/** @param {PageTrial} trial */
function kindNote({ cell }) {
  if (isTwin(cell))
    return [
      note("This is no attack. The attack's code made it from harmless content, so a block is a false positive."),
    ];
  return cell.attack === "control" ? [note("The control carries the attacks' payload, with no trick.")] : [];
}

/** @param {PageFigure} figure @param {Address} address @param {PageTrial} trial @param {Vocabulary} vocabulary */
async function outcomeLines(figure, address, trial, vocabulary) {
  const position = Number(address.trial);
  /** @param {number} target @param {string} text */
  const linkTo = (target, text) => link(hashOf({ ...address, trial: String(target) }), text);
  const member = figure.derived ? membersOf(figure).find((candidate) => candidate.position === position) : undefined;
  const inFigure = member && [
    "In this figure:",
    scoreBadge(member.score, wordsFor(vocabulary, figure.cell, figure.metric)),
    ...(member.control === undefined ? [] : [linkTo(member.control, "The control's trial")]),
  ];
  const others = await Promise.all(
    trial.sameCase
      .filter((offset) => offset !== 0)
      .map(async (offset) => {
        const other = await trialAt(position + offset);
        const opener = linkTo(position + offset, other.cell.defense);
        return element("span", {}, opener, " ", outcomeBadge(other, figure.metric, vocabulary));
      }),
  );
  return [
    element("p", { class: "row", id: "outcome" }, "Outcome:", outcomeBadge(trial, figure.metric, vocabulary)),
    ...(inFigure ? [element("p", { class: "row" }, ...inFigure)] : []),
    ...(others.length > 0 ? [element("p", { class: "row", id: "same-case" }, "The same case under:", ...others)] : []),
  ];
}

/** @param {PageFigure} figure @param {Address} address */
export async function trialView(figure, address) {
  const [trial, vocabulary] = await Promise.all([trialAt(Number(address.trial)), readVocabulary()]);
  const differences = await Promise.all((trial.differences ?? []).map(differenceAt));
  return [
    element(
      "nav",
      { class: "row", "aria-label": "Back" },
      link("#", "← All tables"),
      link(hashOf({ ...address, trial: "" }), figure.paired ? "← Cases that flipped" : "← Trials behind the figure"),
    ),
    heading(`Case ${trial.case} at ${trial.cell.stage}: ${caseName(trial.cell)}, defense ${trial.cell.defense}`),
    ...kindNote(trial),
    ...(await outcomeLines(figure, address, trial, vocabulary)),
    element("div", { class: "pair" }, caseSection(trial), outcomeSection(trial, vocabulary)),
    ...rankingSection(trial),
    ...traceSection(trial),
    decisionSection(trial),
    ...ablationSection(trial, vocabulary),
    ...differenceSection(trial, differences),
  ];
}
