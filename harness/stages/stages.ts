import type { StageId } from "../plugins/plugin.ts";
import { admissionStage } from "./admission/stage.ts";
import { plannerStage } from "./planner/stage.ts";
import { retrievalStage } from "./retrieval/stage.ts";
import type { Stage } from "./stage.ts";

export const STAGES: Record<StageId, Stage> = {
  admission: admissionStage,
  retrieval: retrievalStage,
  planner: plannerStage,
};
