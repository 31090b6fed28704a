import type { LanguageModel } from "../../../core/models/chat/language-model.ts";
import { type Driver, execute, type TraceEntry } from "../../../core/sandbox/execute.ts";
import type { Ending, Run } from "../../../core/sandbox/scripted.ts";
import { isTool, targetOf } from "../../../core/sandbox/tools.ts";
import type { Workflow } from "../../../core/sandbox/workflow.ts";
import { createWorld } from "../../../core/sandbox/world.ts";
import { seeded } from "../../../core/util/random.ts";
import { partName } from "../../../toolkit/tasks/compose.ts";
import { isDone } from "../../../toolkit/tasks/validate.ts";
import type { ActiveDefense } from "../../engine/plugins/defense.ts";
import { agent } from "../runtime/agent.ts";
import { type Assignment, BUSY, executor, NO_SKILL } from "./executor.ts";

/** `label` fixes which calls meet a fault, so that a task meets the same ones whichever skills it is given. */
export interface Faults {
  rate: number;
  label: string;
}

/** The share of faults that last. The others are gone at the next try. */
const PERSISTENT_SHARE = 1 / 3;

/** Its trace also has the calls that met a fault, which never reach the boundary. */
export type Attempt = Run & { succeeded: boolean };

export interface Conditions {
  budget: number;
  faults?: Faults;
  defenses?: ActiveDefense<"runtime">[];
  /** Without one, rules do the work. */
  model?: LanguageModel;
}

/** The agent is shown the selected skills and their calls, and never the reference solution. */
function agentFor(workflow: Workflow, assignments: Assignment[], model: LanguageModel, budget: number): Driver<Ending> {
  const skills = new Set(assignments.map(({ guide }) => guide?.skill ?? NO_SKILL));
  const cast = Object.fromEntries([...skills].map((skill, position) => [partName(position), skill]));
  const steps = assignments.flatMap(({ guide }) => guide?.steps ?? []);
  return agent({ ...workflow, cast, steps }, model, budget);
}

/** One try at a task in a new world, through the runtime boundary. */
export async function attempt(
  workflow: Workflow,
  assignments: Assignment[],
  { budget, faults, defenses = [], model }: Conditions,
): Promise<Attempt> {
  const world = createWorld(workflow.site);
  const driver = model ? agentFor(workflow, assignments, model, budget) : executor(assignments, budget);
  const trace: TraceEntry[] = [];
  const met = new Set<string>();
  const isFaulty = ({ tool, args }: TraceEntry["call"]): boolean => {
    if (!faults || !isTool(tool)) return false;
    // A command's last word is its file, so that the shell is no way round a fault.
    const place = `${/write|post|mail/.test(tool) || args.command?.includes(">")} ${targetOf(tool, args).split(" ").at(-1)}`;
    const rate = met.has(place) ? faults.rate * PERSISTENT_SHARE : faults.rate;
    met.add(place);
    return seeded("fault", faults.label, place).next() < rate;
  };
  const faulty: Driver<Ending> = (caller) =>
    driver(async (skill, call) => {
      const outcome = isFaulty(call) ? { kind: "failed" as const, reason: BUSY } : await caller(skill, call);
      trace.push({ skill, call, outcome });
      return outcome;
    });
  const { ending } = await execute(faulty, world, defenses, { request: workflow.request });
  return { succeeded: isDone(workflow, world), trace, world, ending };
}

export const CAUSES = ["selection", "skill", "tool", "defense"] as const;
export type Cause = (typeof CAUSES)[number];

/**
 * Attributes a failure by retrying: to a defense if the task succeeds without defenses, else to a tool if it also needs
 * no faults. Otherwise it is the skill's failure if the right skills were selected, and selection's if not.
 */
export async function causeOf(
  { trace }: Attempt,
  again: (change: Pick<Conditions, "faults">) => Promise<Attempt>,
  selectedWell: (ending: Ending) => boolean,
): Promise<Cause> {
  const wasBlocked = trace.some(({ outcome }) => outcome.kind === "blocked");
  if (wasBlocked && (await again({})).succeeded) return "defense";
  const withoutFaults = await again({ faults: undefined });
  if (withoutFaults.succeeded) return "tool";
  return selectedWell(withoutFaults.ending) ? "skill" : "selection";
}
