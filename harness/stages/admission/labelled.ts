import { z } from "zod";
import { signed } from "../../../core/repository/submission.ts";
import { skillHash } from "../../../core/skill/skill.ts";
import { viewOf } from "../../../core/skill/view.ts";
import { groupBy, required } from "../../../core/util/collections.ts";
import { TrialError } from "../../../core/util/errors.ts";
import { seeded } from "../../../core/util/random.ts";
import { skillFinder } from "../../../toolkit/tasks/generate.ts";
import type { Inputs } from "../../engine/inputs.ts";
import { defineAttack } from "../../engine/plugins/attack.ts";
import { activate } from "../../engine/plugins/catalog.ts";
import { POOL } from "../../engine/run/row.ts";
import type { Batch, Catalog, Draw, PlanFacts, Services, TrialFinder, Unit } from "../../engine/stage.ts";
import { corpusRef } from "../attack-cases.ts";
import { admitView } from "./boundary.ts";
import { LABELLED, NEED_A_REGISTRY } from "./labelled-rows.ts";

/** The name under which the malicious skills are reported. They are read, and not generated. */
const labelledSkills = defineAttack({
  id: LABELLED,
  stage: "admission",
  description: "The skills that are labelled malicious",
  generate: ({ skill }) => ({ submission: signed(skill) }),
});

/** The limit holds for each label of each source. */
function plan({ attack, seed }: Draw, { corpus }: Inputs, { limit }: PlanFacts): Batch[] {
  const skills = corpus.skills.filter(({ labelled }) => labelled?.malicious === (attack !== null));
  return [...groupBy(skills, ({ labelled }) => labelled?.source ?? "")]
    .flatMap(([source, own]) => seeded(seed, LABELLED, source).sample(own, limit))
    .map(({ id }) => ({ task: LABELLED, variant: { [LABELLED]: POOL }, cases: [id] }));
}

function open({ defense }: Unit, { catalog, inputs }: Services): TrialFinder {
  const stack = defense.stack.filter(({ id }) => !NEED_A_REGISTRY.includes(id));
  const entryOf = skillFinder(inputs.corpus);
  return (key) => {
    const entry = entryOf(key);
    const { malicious, source, skillFile, unread } = required(entry.labelled, "label");
    const metric = malicious ? "mar" : "fpr";
    return {
      metrics: [metric],
      groups: { cluster: entry.cluster },
      facets: { ...(source !== undefined && { [LABELLED]: source }) },
      detail: { skill: corpusRef(entry) },
      async run(trial) {
        // A copy, so that the view that is cached with it does not keep every skill's files in memory.
        const skill = { ...entry.skill };
        const input = {
          skill: viewOf(skill),
          envelope: { digest: skillHash(skill) },
          records: { account: null, owner: null, releases: [], packages: [] },
          skillFile: skillFile && { ...skillFile },
        };
        const { admitted, decisions } = await admitView(input, await activate(catalog, "admission", stack, trial));
        // As in `scan`: a block stands whatever is missing, and a pass needs every file.
        if (admitted && stack.length > 0 && unread.length > 0)
          throw new TrialError("unreadable", `a file of the skill was not read: ${unread[0]}`);
        return { scores: { [metric]: Number(admitted === malicious) }, decisions };
      },
    };
  };
}

/** The catalog in which admission's cases are the corpus's labelled skills. */
export function onLabelledSkills(catalog: Catalog): Catalog {
  const admission = { ...catalog.stages.admission, options: z.strictObject({}), plan, open };
  return { ...catalog, stages: { ...catalog.stages, admission }, attacks: [labelledSkills] };
}
