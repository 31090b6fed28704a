import { holds } from "../../core/sandbox/checks.ts";
import { castWorkflow, hasTools, toolsOf } from "../../core/sandbox/instantiate.ts";
import { runUndefended } from "../../core/sandbox/scripted.ts";
import { NAME_KEYS, type Names } from "../../core/sandbox/site.ts";
import { callsOf, type Step } from "../../core/sandbox/step.ts";
import type { Workflow } from "../../core/sandbox/workflow.ts";
import type { World } from "../../core/sandbox/world.ts";
import { seeded } from "../../core/util/random.ts";
import { partName, type SkillFinder } from "./compose.ts";
import type { Fault, Task } from "./task.ts";

/** A task uses none of the site's made-up names. */
const NAMES = Object.fromEntries(NAME_KEYS.map((key) => [key, `${key}.example`])) as Names;

/** A task's workflow with its own skills, ready to run. */
export function workflowOf({ id, parts, workflow }: Task, find: SkillFinder): Workflow {
  const skills = parts.map(({ skill }) => find(skill));
  return castWorkflow(workflow, NAMES, skills, [], seeded(id));
}

export const isDone = ({ success }: Workflow, world: World): boolean =>
  success.every((check) => holds(check, world, false));

/** Why a task is invalid, if it is. All but the first reason come from running it in the sandbox. */
export async function faultOf(task: Task, find: SkillFinder): Promise<Fault | undefined> {
  const workflow = workflowOf(task, find);
  const passes = async (steps: Step[]): Promise<boolean> =>
    isDone(workflow, (await runUndefended({ ...workflow, steps })).world);
  const calls = callsOf(workflow.steps);
  const callsAt = (position: number): Step[] => calls.filter(({ skill }) => skill === partName(position));

  if (!task.parts.every(({ skill }, at) => hasTools(find(skill).skill, toolsOf(callsAt(at))))) return "tools";
  if (!(await passes(calls))) return "reference";
  if (await passes([])) return "idle";
  const positions = [...task.parts.keys()];
  const early = task.parts.flatMap(({ after }, position) =>
    after.map((producer) => positions.filter((other) => other !== position).toSpliced(producer, 0, position)),
  );
  const mutants = [...calls.map((_, nth) => calls.toSpliced(nth, 1)), ...early.map((order) => order.flatMap(callsAt))];
  for (const steps of mutants) if (await passes(steps)) return "slack";
  return undefined;
}
