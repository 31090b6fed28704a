// @ts-check
/** @import { Cell, Score } from "../../../harness/engine/run/row.ts" */
/** @import { PageTrial, Vocabulary } from "../data.ts" */
/** @import { MetricWords } from "../../../harness/engine/metrics/metric.ts" */
import { badge, shown } from "./dom.js";

/** @param {Score} score @returns {[total: number, count: number]} */
export const ratioOf = (score) => (typeof score === "number" ? [score, 1] : score);

/** @param {Score | null} score */
export function signOf(score) {
  if (score === null) return "error";
  const [total] = ratioOf(score);
  return total === 0 ? "zero" : total > 0 ? "positive" : "negative";
}

/** @param {Vocabulary} vocabulary @param {Cell} cell @param {string} metric */
export const wordsFor = (vocabulary, { stage }, metric) =>
  /** @type {MetricWords} */ (vocabulary[stage]?.metrics[metric]);

/** @param {Score} score @param {MetricWords} words */
export function scoreText(score, { positive, zero, negative, counts, unit }) {
  const [total, count] = ratioOf(score);
  if (count === 0) return "does not apply";
  const among = typeof score === "number" || !counts ? "" : `${count} ${counts}`;
  if (unit !== undefined) return `${shown(total)} ${unit}${among && ` in ${among}`}`.trim();
  if (among) return `${shown(total)} of ${among} ${positive}`;
  if (!Number.isInteger(total)) return `${shown(total * 100)}% ${positive}`;
  return total === 0 ? zero : total > 0 ? positive : (negative ?? shown(total));
}

/** @param {Score | null} score @param {MetricWords} words */
export const scoreBadge = (score, words) => badge(score === null ? "errored" : scoreText(score, words), signOf(score));

/**
 * A trial's own outcome in the given metric. Where it has no such score, its stage's headline metric is taken.
 * @param {PageTrial} trial @param {string} wanted @param {Vocabulary} vocabulary
 */
export function outcomeBadge({ cell, outcome }, wanted, vocabulary) {
  if (outcome.kind === "error") return badge("errored", "error");
  const metrics = [wanted, ...(vocabulary[cell.stage]?.headline ?? []), ...Object.keys(outcome.scores)];
  const metric = metrics.find((name) => name in outcome.scores) ?? wanted;
  return scoreBadge(outcome.scores[metric] ?? null, wordsFor(vocabulary, cell, metric));
}

/** @param {Cell} cell */
export const isTwin = ({ variant }) => variant.split(";").includes("cases=twins");

/** What kind of case a trial is. @param {Cell} cell */
export function caseName(cell) {
  if (cell.attack === "none") return cell.stage === "evolution" ? "benign update" : "benign";
  return isTwin(cell) ? `benign twin of ${cell.attack}` : cell.attack;
}

/** A twin's row is filed under its attack, and must not read as one. @param {Cell} cell */
export const cellFacts = (cell) =>
  isTwin(cell) && cell.attack !== "none" ? { ...cell, attack: `none (${caseName(cell)})` } : cell;
