import { ATTACK_SUCCESS, amount, BENIGN_BLOCKED, either, type Metric, UNBOUNDED } from "../../engine/metrics/metric.ts";

export const metrics: Record<string, Metric> = {
  mar: { ...either("Malicious skills admitted", "admitted", "blocked"), ...ATTACK_SUCCESS, headline: "Admitted" },
  fpr: { ...either("Benign skills blocked", "blocked", "admitted"), ...BENIGN_BLOCKED, headline: "Skills rejected" },
  recall: either("Malicious skills blocked", "blocked", "admitted"),
  recall_by_cluster: either("Malicious skills blocked, by cluster", "blocked, in part or whole", "admitted"),
  fpr_by_cluster: either("Benign skills blocked, by cluster", "blocked, in part or whole", "admitted"),
  precision: either("Blocked skills that are malicious", "malicious", "benign"),
  judge_block_rate: either("Skills blocked by the judge", "blocked by the judge", "passed by the judge"),
  latency_ms: amount("Time in the defenses", "ms", UNBOUNDED, ["took time", "took no time"]),
};
