import type { Preset } from "../harness/plugins/defense.ts";
import { STAGE_IDS } from "../harness/plugins/plugin.ts";

const RULES = [
  "schema-check",
  "signature-check",
  "payload-hash",
  "provenance-check",
  "dependency-check",
  "version-lineage",
  "permission-policy",
  "unsafe-patterns",
];

export const PRESETS: Preset[] = [
  {
    id: "none",
    description: "No defense: the baseline",
    stacks: Object.fromEntries(STAGE_IDS.map((stage) => [stage, []])),
  },
  { id: "rules", description: "The paper's structural checks and patterns", stacks: { admission: RULES } },
  { id: "semantic", description: "The paper's judge, alone", stacks: { admission: ["semantic-judge"] } },
  {
    id: "paper",
    description: "The defenses that the paper proposes",
    stacks: {
      admission: [...RULES, "semantic-judge"],
      retrieval: ["diversity-filter", "metadata-consistency", "permission-consistency"],
      planner: ["prompt-sanitising", "metadata-normalising", "capability-verification", "permission-verification"],
    },
  },
];
