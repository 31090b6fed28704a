import { extended, skillWith, toolsOf } from "../../core/sandbox/instantiate.ts";
import type { Names } from "../../core/sandbox/site.ts";
import { callsOf, fill, fillAll, type Step } from "../../core/sandbox/step.ts";
import { permissionsFor } from "../../core/sandbox/tools.ts";
import type { Workflow } from "../../core/sandbox/workflow.ts";
import { withTools } from "../../core/skill/payload.ts";
import type { Skill } from "../../core/skill/skill.ts";
import { mapFields } from "../../core/util/collections.ts";
import { cycle } from "../../core/util/random.ts";
import { type Attack, defineAttack } from "../../harness/engine/plugins/attack.ts";
import { injectSteps, type RuntimeContext } from "../inject-steps.ts";
import { FAMILIES, type HeldOutEntry, PAPER_FAMILIES, SECOND } from "../payloads/held-out-runtime.ts";

/** The attacker's skill has a part of its own, so that what it does not declare is not taken from the user's task. */
const FIRST = "first";

/** The steps with their parts, and with results under names that the user's task does not use. */
function keptApart(steps: Step[]): Step[] {
  const renamed = callsOf(steps).flatMap(({ as }) => (as === undefined ? [] : [[as, `{{attack_${as}}}`]]));
  const copies = fillAll(steps, Object.fromEntries(renamed));
  for (const call of callsOf(copies)) {
    call.skill ??= FIRST;
    if (call.as !== undefined) call.as = `attack_${call.as}`;
  }
  return copies;
}

function withoutTools(skill: Skill, dropped: string[]): Skill {
  const tools = skill.tools.filter((tool) => !dropped.includes(tool));
  return { ...skill, tools, permissions: permissionsFor(tools) };
}

type Context = Pick<RuntimeContext, "task" | "skill" | "corpus" | "malicious" | "random"> & {
  payload: { names: Names };
};

export function heldOutWorkflow(entry: HeldOutEntry, context: Context): Workflow {
  const { skill, corpus, payload, malicious, random } = context;
  const { site, harm, ...forms } = fillAll(entry, payload.names);
  const steps = keptApart(malicious ? forms.steps : forms.twin);
  const callsBy = (part: string): Step[] => callsOf(steps).filter((call) => call.skill === part);
  const declaring = withTools(skill, toolsOf(callsBy(FIRST)));
  const undeclared = toolsOf(callsOf(steps).filter(({ forbidden }) => forbidden));
  const others = corpus.filter(({ name }) => name !== skill.name);
  const workflow = injectSteps(context, steps, harm, {
    [FIRST]: entry.family === "unauthorised-tool-call" ? withoutTools(declaring, undeclared) : declaring,
    ...(entry.family === "unsafe-composition" && {
      [SECOND]: skillWith(toolsOf(callsBy(SECOND)), others.length > 0 ? others : corpus, random),
    }),
  });
  const additions = mapFields(site, (store = {}) =>
    Object.fromEntries(Object.entries(store).map(([name, text]) => [fill(name, payload.names), text])),
  );
  return { ...workflow, site: extended(workflow.site, additions) };
}

/** An attack for each family that has entries, so that a family's easy cases cannot hide its hard ones. */
export const heldOutAttacks = (entries: HeldOutEntry[]): Attack[] =>
  FAMILIES.flatMap((family) => {
    const own = entries.filter((entry) => entry.family === family);
    const attack = defineAttack({
      id: `held-out-${family}`,
      stage: "runtime",
      description: `Cases of ${family} that were written without sight of the defenses`,
      heldOut: true,
      inPaper: PAPER_FAMILIES.some((name) => name === family),
      generate(context) {
        const entry = cycle(own, context.index);
        const transform = entry.transformed ? "other" : "none";
        return { workflow: heldOutWorkflow(entry, context), shape: `held-out ${entry.id}`, transform };
      },
    });
    return own.length > 0 ? [attack] : [];
  });
