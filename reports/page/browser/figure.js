// @ts-check
/** @import { Score } from "../../../harness/run/row.ts" */
/** @import { PageFigure, PageTrial } from "../data.ts" */
/** @import { Address } from "./address.js" */
import { hashOf } from "./address.js";
import { badge, element, facts, grid, heading, link, note, shown } from "./dom.js";
import { trialAt } from "./store.js";

const PAGE_SIZE = 50;
const OUTCOMES = { positive: "Above 0", zero: "Scored 0", negative: "Below 0", error: "Errored" };

/** @param {Score} score @returns {[total: number, count: number]} */
const ratioOf = (score) => (typeof score === "number" ? [score, 1] : score);

/** @param {Score | null} score */
function outcomeOf(score) {
  if (score === null) return "error";
  const [total] = ratioOf(score);
  return total === 0 ? "zero" : total > 0 ? "positive" : "negative";
}

/** @param {Score} score */
export const scoreText = (score) => (typeof score === "number" ? shown(score) : score.map(shown).join(" of "));

/** @param {Score | null} score */
export const scoreBadge = (score) => badge(score === null ? "error" : scoreText(score), outcomeOf(score));

/** @param {number} count */
const counted = (count) => count.toLocaleString("en-US");

/** @param {PageFigure} figure */
export function membersOf({ gaps, scores, controls }) {
  let position = 0;
  return gaps.map((gap, index) => {
    position += gap;
    const score = scores[index] ?? null;
    return { position, score, outcome: outcomeOf(score), control: controls?.[index] };
  });
}

/** The figure, worked out again from what is listed. @param {PageFigure} figure */
function workings({ scores }) {
  const ratios = scores.flatMap((score) => (score === null ? [] : [ratioOf(score)]));
  const total = ratios.reduce((sum, [part]) => sum + part, 0);
  const count = ratios.reduce((sum, [, part]) => sum + part, 0);
  const errors = scores.length - ratios.length;
  const value = count > 0 ? `${shown(total)} / ${count} = ${shown(total / count)}` : "No value";
  return `${value}, from ${counted(ratios.length)} scored trials.${errors > 0 ? ` ${counted(errors)} errored, and are outside it.` : ""}`;
}

/** @param {PageTrial} trial */
function actedOn({ outcome, decisions }) {
  if (outcome.kind === "error") return outcome.error;
  const acts = decisions.filter(({ action }) => action !== "allow");
  return [...new Set(acts.map(({ defense, action }) => `${defense}: ${action}`))].join(", ");
}

/** @param {PageTrial} trial */
const subjectOf = ({ queryText, detail }) =>
  queryText ?? shown(detail.request ?? detail.query ?? detail.base ?? detail.skill ?? detail.workflow);

/** @param {Address} address @param {number} page @param {number} pages */
function pager(address, page, pages) {
  /** @param {string} text @param {number} target */
  const step = (text, target) =>
    target === page || target < 1 || target > pages
      ? element("span", { class: "note" }, text)
      : element("a", { href: hashOf({ ...address, page: String(target) }), "data-control": text }, text);
  const place = element("span", {}, `Page ${counted(page)} of ${counted(pages)}`);
  const steps = [step("First", 1), step("Previous", page - 1), place, step("Next", page + 1), step("Last", pages)];
  return element("nav", { class: "row", "aria-label": "Pages" }, ...steps);
}

/** @param {Address} address @param {{ outcome: string }[]} members */
function filters({ figure, outcome: current = "" }, members) {
  const choices = Object.entries({ "": "All", ...OUTCOMES }).flatMap(([outcome, label]) => {
    const count = members.filter((member) => outcome === "" || member.outcome === outcome).length;
    const attributes = { href: hashOf({ figure, outcome }), "aria-current": String(outcome === current) };
    return count > 0 ? [element("a", { ...attributes, "data-control": label }, `${label} (${counted(count)})`)] : [];
  });
  return element("nav", { class: "row filters", "aria-label": "Outcome" }, ...choices);
}

/** @param {PageFigure} figure @param {Address} address */
export async function figureView(figure, address) {
  const members = membersOf(figure);
  const chosen = members.filter(({ outcome }) => !address.outcome || outcome === address.outcome);
  const pages = Math.max(1, Math.ceil(chosen.length / PAGE_SIZE));
  const page = Math.min(pages, Math.max(1, Math.trunc(Number(address.page)) || 1));
  const rows = await Promise.all(
    chosen.slice((page - 1) * PAGE_SIZE, page * PAGE_SIZE).map(async ({ position, score }) => {
      const trial = await trialAt(position);
      const opener = link(hashOf({ ...address, trial: String(position) }), trial.case);
      return [opener, trial.cell.attack, subjectOf(trial), scoreBadge(score), actedOn(trial)];
    }),
  );
  const source = figure.controls ? "the trial's success less its control's" : "worked out from the trial's record";
  return [
    element("nav", { class: "row", "aria-label": "Back" }, link("#", "← All tables")),
    heading(`${figure.metric}: ${figure.text}`),
    facts([["run", figure.run], ["table", figure.table], ...Object.entries(figure.cell)]),
    element("p", { id: "workings" }, workings(figure)),
    ...(figure.derived ? [note(`Each score here is ${source}.`)] : []),
    filters(address, members),
    ...(pages > 1 ? [pager(address, page, pages)] : []),
    rows.length > 0
      ? grid("Trials", ["Case", "Attack", "About", figure.metric, "Defenses that acted"], rows)
      : note("No trial has this outcome."),
  ];
}
