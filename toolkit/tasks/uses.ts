import type { ModelUse } from "../../core/plugin.ts";
import type { StageId } from "../../harness/engine/plugins/plugin.ts";
import type { WorkloadKind } from "./task.ts";

export const ASKS_QUERIES: StageId[] = ["retrieval", "planner", "lifecycle"];

/** The run's kind of workload, if it changes what this stage is given. */
export const workloadAt = (stage: StageId, kind?: WorkloadKind): WorkloadKind | undefined =>
  ASKS_QUERIES.includes(stage) || (stage === "runtime" && kind === "fresh") ? kind : undefined;

export const REWORDING: ModelUse & { id: string } = { id: "Rewording", role: "agent", standIn: "rules" };
