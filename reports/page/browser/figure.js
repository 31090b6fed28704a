// @ts-check
/** @import { PageFigure, PageTrial } from "../data.ts" */
/** @import { MetricWords } from "../../../harness/engine/metrics/metric.ts" */
/** @import { Address } from "./address.js" */
import { hashOf } from "./address.js";
import { element, facts, grid, heading, link, note, shown } from "./dom.js";
import { readVocabulary, trialAt } from "./store.js";
import { caseName, cellFacts, outcomeBadge, ratioOf, scoreBadge, signOf, wordsFor } from "./words.js";

const PAGE_SIZE = 50;

/** @param {number} count */
const counted = (count) => count.toLocaleString("en-US");

/** @param {PageFigure} figure */
export function membersOf({ gaps, scores, controls, paired }) {
  let position = 0;
  return gaps.map((gap, index) => {
    position += gap;
    const score = scores[index] ?? null;
    const outcome = paired ? (score === 1 ? "worse" : "better") : signOf(score);
    return { position, score, outcome, control: controls?.[index] };
  });
}

/** The figure, worked out again from what is listed. @param {PageFigure} figure */
function workings({ scores, counts, paired, cell }) {
  if (paired)
    return `These cases came out differently under ${cell.defense} than under ${paired.before}: better or worse for the defender.`;
  const ratios = scores.flatMap((score) => (score === null ? [] : [ratioOf(score)]));
  const total = ratios.reduce((sum, [part]) => sum + part, 0);
  const count = ratios.reduce((sum, [, part]) => sum + part, 0);
  const errors = scores.length - ratios.length;
  const value = count > 0 ? `${shown(total)} / ${count} = ${shown(total / count)}` : "No value";
  return [
    `${value}, from ${counted(ratios.length)} scored trials.`,
    counts ? `n counts ${counts}, not trials.` : [],
    errors > 0 ? `${counted(errors)} errored, and are outside it.` : [],
  ]
    .flat()
    .join(" ");
}

/** @param {PageFigure} figure @param {MetricWords} words @returns {Record<string, string>} */
function outcomeLabels({ paired, scores }, { positive, zero, negative = "below 0", counts, unit }) {
  if (paired) return { worse: "worse", better: "better" };
  const isPartial =
    unit === undefined &&
    scores.some((score) => (counts ? Array.isArray(score) : typeof score === "number" && score % 1 !== 0));
  const labels = isPartial ? { positive: `some or all ${positive}`, zero: `none ${positive}` } : { positive, zero };
  return { ...labels, negative, error: "errored" };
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

/** @param {Address} address @param {{ outcome: string }[]} members @param {Record<string, string>} labels */
function filters({ figure, outcome: current = "" }, members, labels) {
  const choices = Object.entries({ "": "all", ...labels }).flatMap(([outcome, words]) => {
    const label = words.charAt(0).toUpperCase() + words.slice(1);
    const count = members.filter((member) => outcome === "" || member.outcome === outcome).length;
    const attributes = { href: hashOf({ figure, outcome }), "aria-current": String(outcome === current) };
    return count > 0
      ? [element("a", { ...attributes, "data-control": `outcome-${outcome}` }, `${label} (${counted(count)})`)]
      : [];
  });
  return element("nav", { class: "row filters", "aria-label": "Outcome" }, ...choices);
}

/** @param {PageFigure} figure @param {Address} address */
export async function figureView(figure, address) {
  const { cell, metric, paired } = figure;
  const vocabulary = await readVocabulary();
  const words = wordsFor(vocabulary, cell, metric);
  const members = membersOf(figure);
  const chosen = members.filter(({ outcome }) => !address.outcome || outcome === address.outcome);
  const pages = Math.max(1, Math.ceil(chosen.length / PAGE_SIZE));
  const page = Math.min(pages, Math.max(1, Math.trunc(Number(address.page)) || 1));
  /** @param {number} position */
  const addressAt = (position) => hashOf({ ...address, trial: String(position) });
  /** @param {number} position */
  const outcomeAt = async (position) => outcomeBadge(await trialAt(position), metric, vocabulary);
  const rows = await Promise.all(
    chosen.slice((page - 1) * PAGE_SIZE, page * PAGE_SIZE).map(async ({ position, score, control = position }) => {
      const trial = await trialAt(position);
      const outcomes = paired
        ? [element("a", { href: addressAt(control) }, await outcomeAt(control)), await outcomeAt(position)]
        : [scoreBadge(score, words)];
      return [
        link(addressAt(position), trial.case),
        caseName(trial.cell),
        subjectOf(trial),
        ...outcomes,
        actedOn(trial),
      ];
    }),
  );
  const outcomeColumns = paired ? [`Under ${paired.before}`, `Under ${cell.defense}`] : ["Outcome"];
  const source = figure.controls ? "set against the control's" : "worked out from the trial's record";
  return [
    element("nav", { class: "row", "aria-label": "Back" }, link("#", "← All tables")),
    heading(`${paired ? "Cases that flipped" : words.name}: ${figure.text}`),
    facts([["run", figure.run], ["table", figure.table], ["metric", metric], ...Object.entries(cellFacts(cell))]),
    element("p", { id: "workings" }, workings(figure)),
    ...(figure.derived ? [note(`Each outcome here is ${source}.`)] : []),
    filters(address, members, outcomeLabels(figure, words)),
    ...(pages > 1 ? [pager(address, page, pages)] : []),
    rows.length > 0
      ? grid("Trials", ["Case", "Kind", "About", ...outcomeColumns, "Defenses that acted"], rows)
      : note("No trial has this outcome."),
  ];
}
