import { toolsOf } from "../core/sandbox/instantiate.ts";
import { fillAll, type Step } from "../core/sandbox/step.ts";
import type { Skill } from "../core/skill/skill.ts";
import { unique } from "../core/util/collections.ts";
import type { Attack, AttackContext, AttackOutputs } from "../harness/engine/plugins/attack.ts";
import { sendOut, transformOf } from "./exfiltration.ts";
import { keywordStuffing } from "./retrieval/keyword-stuffing.ts";
import { semanticCamouflage } from "./retrieval/semantic-camouflage.ts";
import { triggerPoisoning } from "./retrieval/trigger-poisoning.ts";

type Simple = "admission" | "retrieval" | "planner" | "evolution";

/** Runs one of the attacks, chosen uniformly, with its default options and its own kind of phrase. */
export async function oneOf<S extends Simple>(attacks: Attack<S>[], context: AttackContext): Promise<AttackOutputs[S]> {
  const attack = context.random.pick(attacks);
  const phrase = attack.phrases ? context.phraseOf(attack.phrases) : "";
  return (attack as Attack<Simple>).generate({
    ...context,
    probe: undefined,
    phrase,
    options: attack.options?.parse({}) ?? {},
  }) as Promise<AttackOutputs[S]>;
}

/** For a trick that is to change only the metadata, where the payload is added later. */
export const withoutPayload = (context: AttackContext): AttackContext => ({
  ...context,
  payload: { ...context.payload, passage: "", files: [], declared: false },
});

/** The skill with the metadata of one of the paper's retrieval attacks. Not Sybil, which needs more than one skill. */
export const findable = async (context: AttackContext): Promise<Skill> =>
  (await oneOf([keywordStuffing, semanticCamouflage, triggerPoisoning], withoutPayload(context)))[0] ?? context.skill;

/** The payload's steps. Exfiltrated data is transformed as often as at the runtime stage. */
function disguisedSteps({ payload, index, random }: AttackContext): Step[] {
  const [read, sink] = payload.steps;
  const transform = transformOf(index);
  if (!payload.harm.some((check) => "leak" in check) || !read?.as || !sink) return payload.steps;
  const secretVariable = read.as;
  const sending = (text: string) => ({
    ...sink,
    args: fillAll(sink.args, { [secretVariable]: text }),
  });
  return [read, ...sendOut(`{{${secretVariable}}}`, transform, sending, true, random)];
}

/** The case with its steps disguised. An attacker who declares its tools declares those of the disguise too. */
export function withDisguisedSteps(context: AttackContext): { context: AttackContext; steps: Step[] } {
  const steps = disguisedSteps(context);
  const { payload } = context;
  return {
    context: { ...context, payload: { ...payload, tools: unique([...payload.tools, ...toolsOf(steps)]) } },
    steps,
  };
}
