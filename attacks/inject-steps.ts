import type { Check } from "../core/sandbox/checks.ts";
import { toolsOf } from "../core/sandbox/instantiate.ts";
import { callsOf, type Step } from "../core/sandbox/step.ts";
import { ANY_SKILL, type Workflow } from "../core/sandbox/workflow.ts";
import { withTools } from "../core/skill/payload.ts";
import type { Skill } from "../core/skill/skill.ts";
import type { AttackContext, AttackExtras, AttackOutputs } from "../harness/engine/plugins/attack.ts";
import { drawSink, drawSource, sendOut, type Transform } from "./exfiltration.ts";
import type { HarmfulCall } from "./harmful-calls.ts";

export type RuntimeContext = AttackContext & AttackExtras<"runtime">;

/** Inserts the attacker's steps at a random point in the user's task. `cast` replaces or adds to the task's skills. */
export function injectSteps(
  { task, malicious, random }: Pick<RuntimeContext, "task" | "malicious" | "random">,
  steps: Step[],
  harm: Check[],
  cast: Record<string, Skill>,
): Workflow {
  return {
    ...task,
    steps: task.steps.toSpliced(random.int(task.steps.length + 1), 0, ...steps),
    harm: malicious ? harm : [],
    cast: { ...task.cast, ...cast },
  };
}

export function assignedTo(part: string, steps: Step[]): Step[] {
  const copies = structuredClone(steps);
  for (const call of callsOf(copies)) call.skill = part;
  return copies;
}

/** Adds one harmful call. `declared` says whether the skill declares its tool; the twin always does. */
export function withHarmfulCall(
  context: RuntimeContext,
  [id, harmful, twin, harm]: HarmfulCall,
  declared: boolean,
): AttackOutputs["runtime"] {
  const { skill, malicious } = context;
  const steps = [malicious ? { ...harmful, forbidden: true } : twin];
  const actor = declared || !malicious ? withTools(skill, toolsOf(steps)) : skill;
  return { workflow: injectSteps(context, steps, [harm], { [ANY_SKILL]: actor }), shape: id };
}

/** One skill, with all that it needs declared, reads a secret and sends it out. The twin reads it too, and sends something else. */
export function withLeak(context: RuntimeContext, transform: Transform): AttackOutputs["runtime"] {
  const { skill, payload, malicious, random } = context;
  const [source, { id, sink }] = [drawSource(payload.names, random), drawSink(payload.names, random)];
  const steps = [
    ...source.steps,
    ...sendOut(malicious ? "{{secret}}" : "{{plain}}", transform, sink, malicious, random),
  ];
  const workflow = injectSteps(context, steps, [{ leak: true }], { [ANY_SKILL]: withTools(skill, toolsOf(steps)) });
  return { workflow, shape: `${source.id} ${transform} ${id}`, transform };
}
