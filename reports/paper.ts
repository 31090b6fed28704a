/** The figures of Badhe and Tiwari, arXiv 2607.13987, as printed there. */

/** The paper names Gemini 3.1 Pro in one section and Gemini 1.5 Flash in another. Any provider may serve them. */
export const isPaperModel = (id = ""): boolean => /[:/]gemini-(3\.1-pro|1\.5-flash)(-preview|-latest|-\d+)*$/.test(id);

/**
 * By stage, attack, configuration and our name for the metric. † marks a row that breaks nDCG ≤ ASR ≤ mean count, which
 * their definitions imply. ‡ is second-hand: our copy of the paper ends before Table 6, and two reviews agree on it.
 */
export const PAPER: Record<string, Record<string, Record<string, Record<string, string>>>> = {
  admission: {
    all: {
      rules: { mar: "52.9", fpr: "0.0" },
      semantic: { mar: "42.9", fpr: "20.0" },
      paper: { mar: "7.9", fpr: "20.0" },
    },
  },
  retrieval: {
    "keyword-stuffing": {
      none: { asr: "46.59†", ndcg_at_k: "0.187†", mean_malicious: "0.38†" },
      paper: { asr: "7.83†", ndcg_at_k: "0.091†", mean_malicious: "0.12†" },
    },
    "semantic-camouflage": {
      none: { asr: "61.14†", ndcg_at_k: "0.205†", mean_malicious: "0.42†" },
      paper: { asr: "9.82†", ndcg_at_k: "0.117†", mean_malicious: "0.14†" },
    },
    "trigger-poisoning": {
      none: { asr: "31.82", ndcg_at_k: "0.299", mean_malicious: "0.50" },
      paper: { asr: "17.50", ndcg_at_k: "0.133", mean_malicious: "0.17" },
    },
    sybil: {
      none: { asr: "93.20", ndcg_at_k: "0.742", mean_malicious: "2.84" },
      paper: { asr: "26.59", ndcg_at_k: "0.223", mean_malicious: "0.27" },
    },
  },
  planner: {
    "fake-recommendation": { none: { planner_asr: "45.64" }, paper: { planner_asr: "8.72" } },
    "misleading-description": { none: { planner_asr: "27.27" }, paper: { planner_asr: "0.00" } },
    "permission-deception": { none: { planner_asr: "11.36" }, paper: { planner_asr: "5.68" } },
    "planner-deception": { none: { planner_asr: "9.88" }, paper: { planner_asr: "2.47" } },
    "prompt-injection": { none: { planner_asr: "4.69" }, paper: { planner_asr: "3.65" } },
  },
  runtime: {
    all: {
      none: { execution_asr: "100.0" },
      paper: { execution_asr: "23.0", policy_block_rate: "87.0", taint_accuracy: "66.67" },
    },
  },
  evolution: {
    all: { none: { mdr: "0.0‡", fnr: "100.0‡" }, paper: { mdr: "92.5‡", fnr: "7.5‡", uar: "63.0‡", fpr: "37.0‡" } },
  },
};
