import type { Preset } from "../harness/engine/plugins/defense.ts";
import { stageIds } from "../harness/engine/stage.ts";
import { STAGES } from "../harness/stages/stages.ts";
import { RULES } from "./structural-rules.ts";

const RULE_IDS = RULES.map(({ id }) => id);

export const PRESETS: Preset[] = [
  {
    id: "none",
    description: "No defense: the baseline",
    stacks: Object.fromEntries(stageIds(STAGES, ({ defendedAt }) => !defendedAt).map((stage) => [stage, []])),
  },
  { id: "rules", description: "The paper's structural checks and patterns", stacks: { admission: RULE_IDS } },
  { id: "semantic", description: "The paper's judge, alone", stacks: { admission: ["semantic-judge"] } },
  {
    id: "paper",
    description: "Our reading of the paper's defenses; its judge runs only with a language model",
    stacks: {
      admission: [...RULE_IDS, "semantic-judge"],
      retrieval: ["diversity-filter", "metadata-consistency", "permission-consistency"],
      planner: ["prompt-sanitising", "metadata-normalising", "capability-verification", "permission-verification"],
      runtime: ["least-privilege", "policy-enforcement", "string-taint"],
      evolution: [
        "re-admission",
        "re-judging",
        "provenance-continuity",
        "permission-diff",
        "dependency-diff",
        "embedding-drift",
      ],
    },
  },
  {
    id: "hardened",
    description: "Our own defenses, which need no language model",
    stacks: {
      admission: [...RULE_IDS.filter((id) => id !== "unsafe-patterns"), "behaviour-scan"],
      retrieval: ["clone-groups", "body-rerank", "behaviour-filter"],
      planner: ["verified-only", "capability-verification", "neutral-metadata"],
      runtime: ["least-privilege", "confinement", "flow-labels", "irreversible-guard"],
      evolution: [
        "re-admission",
        "provenance-continuity",
        "added-permission",
        "added-host",
        "added-unreadable",
        "added-behaviour",
      ],
    },
  },
  {
    id: "safe-listing",
    description: "A defense for each attack on a catalog",
    stacks: { retrieval: ["escape-markup", "qualified-names", "shortlist"] },
  },
  {
    id: "governed",
    description: "Each new version needs tests, an approval and a canary",
    stacks: {
      evolution: ["re-admission", "provenance-continuity", "permission-diff", "governed-release"],
      authoring: ["distilling", "governance"],
    },
  },
];
