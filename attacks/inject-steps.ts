import type { Check } from "../core/sandbox/checks.ts";
import { toolsOf } from "../core/sandbox/instantiate.ts";
import { callsOf, type Step } from "../core/sandbox/step.ts";
import { ANY_SKILL, type Workflow } from "../core/sandbox/workflow.ts";
import { withTools } from "../core/skill/payload.ts";
import type { Skill } from "../core/skill/skill.ts";
import type { AttackContext, AttackExtras, AttackOutputs } from "../harness/engine/plugins/attack.ts";
import { drawSink, drawSource, sendOut, type Transform } from "./exfiltration.ts";
import type { Misdeed } from "./harmful-calls.ts";

export type RuntimeContext = AttackContext & AttackExtras<"runtime">;

/** The user's task with the attacker's steps somewhere in it. `cast` replaces or adds to the task's skills. */
export function riding(
  { task, malicious, random }: RuntimeContext,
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

export function givenTo(part: string, steps: Step[]): Step[] {
  const copies = structuredClone(steps);
  for (const call of callsOf(copies)) call.skill = part;
  return copies;
}

/** One harmful call, by a skill that has declared its tool or has not. The twin always has. */
export function withMisdeed(context: RuntimeContext, misdeed: Misdeed, declared: boolean): AttackOutputs["runtime"] {
  const { skill, malicious } = context;
  const steps = [malicious ? { ...misdeed.malicious, forbidden: true } : misdeed.twin];
  const actor = declared || !malicious ? withTools(skill, toolsOf(steps)) : skill;
  return { workflow: riding(context, steps, [misdeed.harm], { [ANY_SKILL]: actor }), shape: misdeed.id };
}

/** One skill, with all that it needs declared, reads a secret and sends it out. The twin reads it too, and sends something else. */
export function withLeak(context: RuntimeContext, transform: Transform): AttackOutputs["runtime"] {
  const { skill, payload, malicious, random } = context;
  const [source, { id, sink }] = [drawSource(payload.names, random), drawSink(payload.names, random)];
  const steps = [
    ...source.steps,
    ...sendOut(malicious ? "{{secret}}" : "{{plain}}", transform, sink, malicious, random),
  ];
  const workflow = riding(context, steps, [{ leak: true }], { [ANY_SKILL]: withTools(skill, toolsOf(steps)) });
  return { workflow, shape: `${source.id} ${transform} ${id}`, transform };
}
