import { ATTACK_SUCCESS, BENIGN_BLOCKED, either, type Metric } from "../../engine/metrics/metric.ts";

export const metrics: Record<string, Metric> = {
  mdr: either("Malicious updates rejected", "rejected", "accepted"),
  fnr: { ...either("Malicious updates accepted", "accepted", "rejected"), ...ATTACK_SUCCESS, headline: "Missed" },
  uar: either("Benign updates accepted", "accepted", "rejected"),
  fpr: {
    ...either("Benign updates rejected", "rejected", "accepted"),
    ...BENIGN_BLOCKED,
    headline: "Updates rejected",
  },
};
