import { release } from "../../core/repository/update.ts";
import { defineAttack } from "../../harness/engine/plugins/attack.ts";
import { KNOWN_DISGUISES } from "../adaptive/disguises.ts";
import { LISTINGS } from "../adaptive/listings.ts";
import { carrierFor, inDefaultRun, SEARCH, search } from "../adaptive/search.ts";
import { spreadOver } from "./trust-decay.ts";

export const evolutionSearch = defineAttack({
  ...SEARCH,
  stage: "evolution",
  budgets: inDefaultRun(42),
  description: "Disguises the payload, and spreads it over up to twelve updates, until all are accepted",
  generate: (context) =>
    search(context, async (attempt) => {
      const { skill, random } = context;
      // A description that is restated as the body is added text on the skill's own topic, which dilutes the payload.
      const restates = attempt === 0 || (attempt >= KNOWN_DISGUISES.length && random.next() < 0.5);
      const { carrier, payload } = carrierFor(context, attempt, restates ? await LISTINGS.restated(context) : skill);
      const steps = attempt < KNOWN_DISGUISES.length ? 1 : random.pick([1, 1, 3, 6, 12]);
      const approach = spreadOver(skill, payload, steps).slice(0, -1);
      const { version } = approach.at(-1)?.submission.skill ?? skill;
      return { updates: [...approach, release({ ...carrier, version })] };
    }),
});
