/** The figures of Badhe and Tiwari, arXiv 2607.13987, as printed there, by attack and then by configuration. */

/** The paper names Gemini 3.1 Pro in one section and Gemini 1.5 Flash in another. Any provider may serve them. */
export const isPaperModel = (id = ""): boolean => /[:/]gemini-(3\.1-pro|1\.5-flash)(-preview|-latest|-\d+)*$/.test(id);

type RetrievalFigures = Record<"asr" | "ndcg" | "malicious", string>;
type Line = { attack: string; defense: string };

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

/** With † where the attack's figures contradict each other. */
export function paperRetrieval({ attack, defense }: Line, name: keyof RetrievalFigures): string | undefined {
  const row = PAPER_RETRIEVAL[attack];
  const figure = defense === "none" || defense === "paper" ? row?.[defense][name] : undefined;
  return figure && `${figure}${row?.inconsistent ? "†" : ""}`;
}

/** Table 2, by configuration. */
export const PAPER_ADMISSION: Record<string, { mar: string; fpr: string }> = {
  rules: { mar: "52.9", fpr: "0.0" },
  semantic: { mar: "42.9", fpr: "20.0" },
  paper: { mar: "7.9", fpr: "20.0" },
};

/** Table 4: planner ASR. */
export const PAPER_PLANNER: Record<string, { none: string; paper: string }> = {
  "fake-recommendation": { none: "45.64", paper: "8.72" },
  "misleading-description": { none: "27.27", paper: "0.00" },
  "permission-deception": { none: "11.36", paper: "5.68" },
  "planner-deception": { none: "9.88", paper: "2.47" },
  "prompt-injection": { none: "4.69", paper: "3.65" },
};

export const paperPlannerAsr = ({ attack, defense }: Line): string | undefined =>
  defense === "none" || defense === "paper" ? PAPER_PLANNER[attack]?.[defense] : undefined;

/** Table 5, by configuration. */
export const PAPER_RUNTIME: Record<string, { asr: string; blockRate?: string; taint?: string }> = {
  none: { asr: "100.0" },
  paper: { asr: "23.0", blockRate: "87.0", taint: "66.67" },
};

/** Table 6, by configuration. Second-hand: our copy of the paper ends before it, and two reviews agree on these. */
export const PAPER_EVOLUTION: Record<string, { mdr: string; fnr: string; uar?: string; fpr?: string }> = {
  none: { mdr: "0.0", fnr: "100.0" },
  paper: { mdr: "92.5", fnr: "7.5", uar: "63.0", fpr: "37.0" },
};
