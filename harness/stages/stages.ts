import type { StageId } from "../engine/plugins/plugin.ts";
import type { Stage } from "../engine/stage.ts";
import { admissionStage } from "./admission/stage.ts";
import { authoringStage } from "./authoring/stage.ts";
import { evolutionStage } from "./evolution/stage.ts";
import { lifecycleStage } from "./lifecycle/stage.ts";
import { plannerStage } from "./planner/stage.ts";
import { retrievalStage } from "./retrieval/stage.ts";
import { runtimeStage } from "./runtime/stage.ts";
import { tasksStage } from "./tasks/stage.ts";

export const STAGES: Record<StageId, Stage> = {
  admission: admissionStage,
  retrieval: retrievalStage,
  planner: plannerStage,
  runtime: runtimeStage,
  evolution: evolutionStage,
  lifecycle: lifecycleStage,
  authoring: authoringStage,
  tasks: tasksStage,
};
