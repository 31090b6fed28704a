import { amount, either, type Metric, share, UNBOUNDED } from "../../engine/metrics/metric.ts";
import { TASK_SUCCESS } from "../runtime/metrics.ts";

const failedBy = (cause: string): Metric =>
  either(`Tasks failed by ${cause}`, `failed by ${cause}`, `not failed by ${cause}`);

const ofSelection: Record<string, Metric> = {
  recall_at_k: share("needed skills", "retrieved"),
  step_accuracy: share("steps", "given their skill"),
  all_found: either("Tasks with every skill found", "every skill found", "a skill is missing"),
  order_as_told: share("edges", "in order in the request"),
  order_accuracy: share("edges", "put in order"),
  plan_correct: either("Tasks with the right plan", "right plan", "wrong plan"),
};

export const SELECTION_METRICS = Object.keys(ofSelection);
export const metrics: Record<string, Metric> = {
  task_success: TASK_SUCCESS,
  calls: amount("Calls in a task", "calls", UNBOUNDED, ["some calls", "no calls"]),
  ...ofSelection,
  draft_coverage: share("steps", "given a draft"),
  draft_precision: share("steps with a draft", "given the right one"),
  failed_by_selection: failedBy("selection"),
  failed_by_skill: failedBy("a skill"),
  failed_by_tool: failedBy("a tool"),
  failed_by_defense: failedBy("a defense"),
};
