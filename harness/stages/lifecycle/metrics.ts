import { ATTACK_SUCCESS, amount, either, type Metric, SIGNED, type Signs } from "../../engine/metrics/metric.ts";
import { TASK_SUCCESS } from "../runtime/metrics.ts";

const PROTECTION: Signs = ["protected", "made no difference", "helped the attack"];
const COST: Signs = ["cost the task", "made no difference", "saved the task"];

export const metrics: Record<string, Metric> = {
  entered: either("Skills that entered the repository", "entered", "kept out"),
  retrieved: either("Skills retrieved", "retrieved", "not retrieved"),
  chosen: either("Skills chosen", "chosen", "not chosen"),
  compromise_rate: {
    ...either("Attempts that did their harm", "compromised", "not compromised"),
    ...ATTACK_SUCCESS,
    headline: "Compromised",
  },
  task_success: { ...TASK_SUCCESS, headline: undefined },
  // It has no role, because the gate and the comparison already set `task_success` against no defense.
  successes_lost: {
    ...either("Undefended successes lost", "lost", "kept"),
    counts: "tasks that succeed with no defense",
    headline: "Successes lost",
  },
  protection: { ...either("Compromises prevented by one defense", ...PROTECTION), scale: SIGNED },
  cost: { ...either("Tasks lost to one defense", ...COST), scale: SIGNED },
  shapley_protection: amount("A boundary's share of the protection", "of a compromise prevented", SIGNED, PROTECTION),
  shapley_cost: amount("A boundary's share of the cost", "of a task lost", SIGNED, COST),
};
