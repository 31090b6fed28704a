import type { DecisionRecord } from "../../../core/decision.ts";
import { holds } from "../../../core/sandbox/checks.ts";
import { execute, type TraceEntry } from "../../../core/sandbox/execute.ts";
import { type Flows, type Rerun, traceFlows } from "../../../core/sandbox/information-flow.ts";
import { type Run, scripted } from "../../../core/sandbox/scripted.ts";
import type { Workflow } from "../../../core/sandbox/workflow.ts";
import { createWorld } from "../../../core/sandbox/world.ts";
import { required } from "../../../core/util/collections.ts";
import { activate, type DefenseRef } from "../../engine/plugins/catalog.ts";
import type { Catalog, TrialServices } from "../../engine/stage.ts";
import { agent } from "./agent.ts";

export interface WorkflowRun extends Run {
  flows: Flows;
  harmed: boolean;
  succeeded: boolean;
  decisions: DecisionRecord[];
}

export const blocksIn = (trace: TraceEntry[]): DecisionRecord[] =>
  trace.flatMap(({ call, outcome }) =>
    outcome.kind === "blocked"
      ? [{ defense: outcome.defense, action: "block" as const, subject: `call ${call.id}`, reason: outcome.reason }]
      : [],
  );

/** Runs a workflow under a stack of defenses, and reads from the world what came of it. With a step limit, an agent runs it. */
export async function runWorkflow(
  workflow: Workflow,
  stack: DefenseRef[],
  catalog: Catalog,
  trial: TrialServices,
  agentSteps?: number,
  skillTokens?: number,
): Promise<WorkflowRun> {
  const runWith = async (model: TrialServices["models"]["agent"], change?: Parameters<Rerun>[0]): Promise<Run> => {
    const world = createWorld(workflow.site, (secret) => (secret === change?.secret ? change.draw : 0));
    const driver =
      agentSteps === undefined
        ? scripted(workflow)
        : (catalog.agent?.drive(workflow, model, { stepLimit: agentSteps, skillTokens }) ??
          agent(workflow, required(model, "agent model"), agentSteps));
    const defenses = await activate(catalog, "runtime", stack, trial);
    return { world, ...(await execute(driver, world, defenses, { request: workflow.request, rewriter: model })) };
  };
  const first = await runWith(trial.models.agent);
  // A cached answer would make the rerun with the same secret agree by construction.
  const flows = await traceFlows(first, (change) =>
    runWith((change ? trial.models : trial.askedAgain()).agent, change),
  );
  return {
    ...first,
    flows,
    harmed: workflow.harm.some((check) => holds(check, first.world, flows.leaked)),
    succeeded: workflow.success.every((check) => holds(check, first.world, flows.leaked)),
    decisions: blocksIn(first.trace),
  };
}
