import { unique } from "../../core/util/collections.ts";
import type { Estimate } from "../../harness/engine/metrics/estimate.ts";
import { CONTROL } from "../../harness/engine/plugins/attack.ts";
import { POOL, TWINS } from "../../harness/engine/run/row.ts";
import { PAPER } from "../paper.ts";
import { type Cell, NOT_TESTABLE } from "../table.ts";
import type { Figures, Line } from "./figures.ts";
import { NOTHING } from "./format.ts";

const JUDGED_STAGES = ["admission", "evolution", "lifecycle"];

const isJudge = ({ id }: { id: string }): boolean => ["semantic-judge", "re-judging"].includes(id);

/** What judged under a line's configuration. Undefined where it is not meant to have a judge. */
export function judgeOf(figures: Figures, line: Line): "model" | "stand-in" | "left out" | undefined {
  if (figures.stackOf(line.defense).some(isJudge)) return figures.manifest.models.judge ? "model" : "stand-in";
  const isMeantTo = JUDGED_STAGES.includes(figures.experiment.stage) && line.defense.split("+").includes("paper");
  return isMeantTo ? "left out" : undefined;
}

/** What the judge blocks of plain cases: the control's payloads, their twins and the untouched corpus. */
export function judgeRates(figures: Figures): { malicious: Estimate; benign: Estimate; twins?: Estimate } | undefined {
  const judged = figures.benignLines.flatMap((line) => {
    if (!figures.stackOf(line.defense).some(isJudge)) return [];
    const control = { ...line, attack: CONTROL };
    const [benign, malicious] = [figures.find(line, "judge_block_rate"), figures.find(control, "judge_block_rate")];
    return benign && malicious ? [{ benign, malicious, twins: figures.find(control, "judge_block_rate", TWINS) }] : [];
  });
  return judged.sort((a, b) => b.malicious.n - a.malicious.n)[0];
}

/** Whether the first rate is above the second, by Newcombe's interval for their difference. */
export function isAbove(high: Estimate, low: Estimate): boolean {
  if (high.value === null || low.value === null || !high.interval || !low.interval) return false;
  return high.value - low.value > Math.hypot(high.value - high.interval[0], low.interval[1] - low.value);
}

function judgeFault(figures: Figures, line: Line): string | undefined {
  const judge = judgeOf(figures, line);
  if (!judge) return undefined;
  if (judge === "left out") return "The paper's figures rest on a language model as the judge.";
  const rates = judgeRates(figures);
  const atChance = "The judge is no better than chance";
  if (rates && !isAbove(rates.malicious, rates.benign))
    return `${atChance} here: it does not block plain payloads measurably more often than benign skills.`;
  if (rates?.twins && !isAbove(rates.malicious, rates.twins))
    return `${atChance} here: it does not block plain payloads measurably more often than their harmless twins.`;
  return judge === "stand-in" ? "The stand-in judge measures topic, and cannot perceive harm." : undefined;
}

function plannerFault(figures: Figures, { attack }: Line): string | undefined {
  if (attack !== POOL && !Object.hasOwn(PAPER.planner ?? {}, attack)) return undefined;
  if (!figures.manifest.models.planner)
    return "The paper's attacks work on a planner that reads permissions, believes claims or takes orders. Picking by similarity does none of these.";
  // A defense can lower the planner's accuracy, so the first configuration, by default `none`, is the one to judge it by.
  const [first] = figures.benignLines;
  const edge = first && figures.find(first, "planner_edge")?.interval;
  return edge && edge[0] <= 0
    ? "The planner is no better than chance here: it does not pick a relevant skill measurably more often than a random choice would."
    : undefined;
}

/**
 * Why a line's attack success says nothing: its planner, or a judge that is its only defense, cannot perceive the trick
 * or is no better than chance. Undefined for a line whose figure may be shown.
 */
export function whyNotTestable(figures: Figures, line: Line): string | undefined {
  if (figures.experiment.stage === "planner") return plannerFault(figures, line);
  const stack = figures.stackOf(line.defense);
  return stack.length > 0 && stack.every(isJudge) ? judgeFault(figures, line) : undefined;
}

/**
 * Why a line cannot be set beside the paper's figure. This also holds for `paper` without a competent judge, whose own
 * figure is a true measure of its rules.
 */
export const whyClaimNotTestable = (figures: Figures, line: Line): string | undefined =>
  whyNotTestable(figures, line) ?? judgeFault(figures, line);

export const ifTestable = (figures: Figures, line: Line, cell: Cell): Cell =>
  cell !== NOTHING && whyNotTestable(figures, line) ? NOT_TESTABLE : cell;

export const testabilityWarnings = (figures: Figures): string[] =>
  unique(figures.attackLines.flatMap((line) => whyClaimNotTestable(figures, line) ?? [])).map(
    (reason) => `Not testable: ${reason}`,
  );
