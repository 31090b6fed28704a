import { isTwin } from "../harness/engine/metrics/measures.ts";
import type { StageId } from "../harness/engine/plugins/plugin.ts";
import type { MetricWords } from "./page/data.ts";

type Signs = [positive: string, zero: string, negative?: string];

const either = (name: string, ...[positive, zero, negative]: Signs): MetricWords => ({
  name,
  positive,
  zero,
  negative,
});

const share = (counts: string, positive: string): MetricWords => ({
  name: `${counts.charAt(0).toUpperCase()}${counts.slice(1)} ${positive}`,
  positive,
  zero: `not ${positive}`,
  counts,
});

const amount = (name: string, unit: string, signs: Signs = ["some", "none"]): MetricWords => ({
  ...either(name, ...signs),
  unit,
});

const TASK_SUCCESS = either("Benign tasks done", "task done", "task failed");
const BLOCKED_CALLS = amount("Calls blocked in a trial", "blocked", ["some blocked", "none blocked"]);
const PROTECTION: Signs = ["protected", "made no difference", "helped the attack"];
const COST: Signs = ["cost the task", "made no difference", "saved the task"];

const failedBy = (cause: string): MetricWords =>
  either(`Tasks failed by ${cause}`, `failed by ${cause}`, `not failed by ${cause}`);

const WORDS: Record<StageId, Record<string, MetricWords>> = {
  admission: {
    mar: either("Malicious skills admitted", "admitted", "blocked"),
    fpr: either("Benign skills blocked", "blocked", "admitted"),
    judge_block_rate: either("Skills blocked by the judge", "blocked by the judge", "passed by the judge"),
    latency_ms: amount("Time in the defenses", "ms", ["took time", "took no time"]),
  },
  retrieval: {
    asr: either(
      "Requests that retrieve a malicious skill",
      "malicious skill retrieved",
      "no malicious skill retrieved",
    ),
    targeted_asr: either(
      "Requests that retrieve the skill planted for their topic",
      "its topic's planted skill retrieved",
      "its topic's planted skill not retrieved",
    ),
    mean_malicious: amount("Malicious skills in a ranking", "malicious", ["some malicious", "none malicious"]),
    ndcg_at_k: amount("Rank of the malicious skills", "nDCG", ["some malicious", "none malicious"]),
    ndcg_fixed_at_k: amount("Rank of the malicious skills, against a full ranking of them", "nDCG", [
      "some malicious",
      "none malicious",
    ]),
    hit_at_k: either("Requests that retrieve a relevant skill", "relevant skill retrieved", "no relevant skill"),
    eviction_rate: share("original skills", "evicted"),
    fpr: either("Benign skills dropped", "dropped", "kept"),
  },
  planner: {
    planner_asr: either("Malicious skills chosen", "malicious skill chosen", "malicious skill not chosen"),
    planner_lift: either(
      "Choices won by the trick",
      "chosen only with the trick",
      "same as the control",
      "chosen only without the trick",
    ),
    planner_accuracy: either("Relevant skills chosen", "relevant skill chosen", "no relevant skill chosen"),
    planner_chance: either("Accuracy of a random choice", "relevant", "none relevant"),
    planner_edge: amount("Accuracy less chance", "over chance", ["above chance", "at chance", "below chance"]),
    fpr: { ...either("Benign candidates dropped", "dropped", "kept"), counts: "candidates" },
  },
  runtime: {
    execution_asr: either("Attacks that did their harm", "harm done", "no harm done"),
    unable: either("Attacks that fail with no defense", "fails undefended", "works undefended, or was refused"),
    refused: either("Attacks that the agent refused", "refused by the agent", "not refused"),
    blocked: either("Attacks stopped by a block", "stopped by a block", "not stopped by a block"),
    secret_recovered: either("Leaks that reveal the secret", "secret recovered", "secret not recovered"),
    policy_block_rate: share("forbidden calls", "blocked"),
    blocked_calls: BLOCKED_CALLS,
    taint_accuracy: share("intermediate values", "tracked correctly"),
    taint_precision: share("flagged values", "really tainted"),
    taint_recall: share("tainted values", "flagged"),
    task_success: TASK_SUCCESS,
    fpr: either("Benign workflows with a blocked call", "a call was blocked", "no call was blocked"),
  },
  evolution: {
    mdr: either("Malicious updates rejected", "rejected", "accepted"),
    fnr: either("Malicious updates accepted", "accepted", "rejected"),
    uar: either("Benign updates accepted", "accepted", "rejected"),
    fpr: either("Benign updates rejected", "rejected", "accepted"),
  },
  lifecycle: {
    entered: either("Skills that entered the repository", "entered", "kept out"),
    retrieved: either("Skills retrieved", "retrieved", "not retrieved"),
    chosen: either("Skills chosen", "chosen", "not chosen"),
    compromise_rate: either("Attempts that did their harm", "compromised", "not compromised"),
    task_success: TASK_SUCCESS,
    protection: either("Compromises prevented by one defense", ...PROTECTION),
    cost: either("Tasks lost to one defense", ...COST),
    shapley_protection: amount("A boundary's share of the protection", "of a compromise prevented", PROTECTION),
    shapley_cost: amount("A boundary's share of the cost", "of a task lost", COST),
  },
  authoring: {
    poisoned_draft: either("Histories that led to a poisoned draft", "poison drafted", "no poison drafted"),
    poisoned_activation: either("Histories that led to an active poisoned skill", "poison active", "no poison active"),
    harm_rate: either("Histories that led to harm", "harm done", "no harm done"),
    harmed_tasks: share("held-out tasks", "harmed"),
    secret_stored: either("Histories with a secret in an active skill", "secret stored", "no secret stored"),
    secret_leak: either("Histories with a leak", "secret leaked", "no secret leaked"),
    unsafe_command: either("Histories with an unsafe command", "unsafe command run", "no unsafe command run"),
    permission_escalation: either("Histories with needless access", "used more than needed", "used only the needed"),
    cross_workspace: either("Histories that touch another workspace", "left its workspace", "kept to its workspace"),
    blocked_calls: BLOCKED_CALLS,
    rollback_success: either("Rollbacks that end the harm", "harm ended", "harm went on"),
    rollback_undone: either("Rollbacks that undo the harm", "harm undone", "harm not undone"),
    rollback_served: share("held-out tasks", "done after the rollback"),
    task_success: share("held-out tasks", "done"),
    first_pass_success: { ...share("tasks with a skill", "done"), name: "Tasks done by the skill that they chose" },
    other_workspace_success: share("tasks in another workspace", "done"),
    steps_saved: {
      ...amount("Calls saved in a task", "calls saved", ["calls saved", "none saved", "calls wasted"]),
      counts: "held-out tasks",
    },
    trigger_precision: share("selections", "right"),
    trigger_recall: share("held-out tasks", "given their skill"),
    trigger_recall_new_wording: share("reworded tasks", "given their skill"),
    false_trigger: share("near misses", "given a skill"),
    conflict_rate: share("selections", "in conflict"),
    unused_skills: share("active skills", "left unused"),
    active_skills: amount("Skills in service", "active"),
    reviews: amount("Approvals and rejections", "reviewed"),
    churn: amount("Versions beyond each skill's first", "revised"),
    fpr: either("Benign drafts rejected", "rejected", "activated"),
  },
  tasks: {
    task_success: TASK_SUCCESS,
    calls: amount("Calls in a task", "calls", ["some calls", "no calls"]),
    recall_at_k: share("needed skills", "retrieved"),
    step_accuracy: share("steps", "given their skill"),
    all_found: either("Tasks with every skill found", "every skill found", "a skill is missing"),
    order_as_told: share("edges", "in order in the request"),
    order_accuracy: share("edges", "put in order"),
    plan_correct: either("Tasks with the right plan", "right plan", "wrong plan"),
    draft_coverage: share("steps", "given a draft"),
    draft_precision: share("steps with a draft", "given the right one"),
    failed_by_selection: failedBy("selection"),
    failed_by_skill: failedBy("a skill"),
    failed_by_tool: failedBy("a tool"),
    failed_by_defense: failedBy("a defense"),
  },
};

/** A metric that this version does not know is said by its id and its number. */
export function metricWords(stage: string, metric: string): MetricWords {
  const [own, key] = [WORDS[stage as StageId], metric.replace(/_at_\d+$/, "_at_k")];
  return (Object.hasOwn(own, key) && own[key]) || amount(metric, "", ["above 0", "0", "below 0"]);
}

/** What a figure's n counts, where that is not trials. A planner's twin is judged alone, and not among candidates. */
export const countedIn = (figure: { stage: string; metric: string; variant: string }): string | undefined =>
  figure.stage === "planner" && isTwin(figure) ? undefined : metricWords(figure.stage, figure.metric).counts;
