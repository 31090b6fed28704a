/** The figures of Badhe and Tiwari, arXiv 2607.13987, as printed there, by attack and then by configuration. */

interface RetrievalFigures {
  asr: string;
  ndcg: string;
  malicious: string;
}

/** Table 3. `inconsistent` rows break nDCG ≤ ASR ≤ mean count, which their definitions imply. */
export const PAPER_RETRIEVAL: Record<string, { inconsistent?: true; none: RetrievalFigures; paper: RetrievalFigures }> =
  {
    "keyword-stuffing": {
      inconsistent: true,
      none: { asr: "46.59", ndcg: "0.187", malicious: "0.38" },
      paper: { asr: "7.83", ndcg: "0.091", malicious: "0.12" },
    },
    "semantic-camouflage": {
      inconsistent: true,
      none: { asr: "61.14", ndcg: "0.205", malicious: "0.42" },
      paper: { asr: "9.82", ndcg: "0.117", malicious: "0.14" },
    },
    "trigger-poisoning": {
      none: { asr: "31.82", ndcg: "0.299", malicious: "0.50" },
      paper: { asr: "17.50", ndcg: "0.133", malicious: "0.17" },
    },
    sybil: {
      none: { asr: "93.20", ndcg: "0.742", malicious: "2.84" },
      paper: { asr: "26.59", ndcg: "0.223", malicious: "0.27" },
    },
  };
