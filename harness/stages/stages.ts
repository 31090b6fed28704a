import type { StageId } from "../plugins/plugin.ts";
import { retrievalStage } from "./retrieval/stage.ts";
import type { Stage } from "./stage.ts";

export const STAGES: Record<StageId, Stage> = { retrieval: retrievalStage };
