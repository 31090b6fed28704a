import type { Preset } from "../harness/plugins/defense.ts";
import { STAGE_IDS } from "../harness/plugins/plugin.ts";

export const PRESETS: Preset[] = [
  {
    id: "none",
    description: "No defense: the baseline",
    stacks: Object.fromEntries(STAGE_IDS.map((stage) => [stage, []])),
  },
  {
    id: "paper",
    description: "The defenses that the paper proposes",
    stacks: { retrieval: ["diversity-filter", "metadata-consistency", "permission-consistency"] },
  },
];
