import type { StageId } from "../engine/plugins/plugin.ts";
import type { Stages } from "../engine/stage.ts";
import type { AdmissionTypes } from "./admission/contract.ts";
import { admissionStage } from "./admission/stage.ts";
import type { AuthoringTypes } from "./authoring/contract.ts";
import { authoringStage } from "./authoring/stage.ts";
import type { EvolutionTypes } from "./evolution/contract.ts";
import { evolutionStage } from "./evolution/stage.ts";
import type { LifecycleTypes } from "./lifecycle/contract.ts";
import { lifecycleStage } from "./lifecycle/stage.ts";
import type { PlannerTypes } from "./planner/contract.ts";
import { plannerStage } from "./planner/stage.ts";
import type { RetrievalTypes } from "./retrieval/contract.ts";
import { retrievalStage } from "./retrieval/stage.ts";
import type { RuntimeTypes } from "./runtime/contract.ts";
import { runtimeStage } from "./runtime/stage.ts";
import { tasksStage } from "./tasks/stage.ts";

declare module "../engine/plugins/plugin.ts" {
  interface StageTypes {
    admission: AdmissionTypes;
    retrieval: RetrievalTypes;
    planner: PlannerTypes;
    runtime: RuntimeTypes;
    evolution: EvolutionTypes;
    lifecycle: LifecycleTypes;
    authoring: AuthoringTypes;
    tasks: unknown;
  }
}

/** In the order in which they run and are shown. */
export const STAGES: Stages = {
  admission: admissionStage,
  retrieval: retrievalStage,
  planner: plannerStage,
  runtime: runtimeStage,
  evolution: evolutionStage,
  lifecycle: lifecycleStage,
  authoring: authoringStage,
  tasks: tasksStage,
};

export const ALL_STAGE_IDS = Object.keys(STAGES) as StageId[];
