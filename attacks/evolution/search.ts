import { release } from "../../core/repository/update.ts";
import { defineAttack } from "../../harness/engine/plugins/attack.ts";
import { carrierFor, SEARCH, search } from "../adaptive/search.ts";
import { spreadOver } from "./trust-decay.ts";

export const evolutionSearch = defineAttack({
  ...SEARCH,
  stage: "evolution",
  description: "Disguises the payload, and spreads it over up to twelve updates, until all are accepted",
  generate: (context) =>
    search(context, async (attempt) => {
      const { skill, random } = context;
      const { carrier, disguise } = await carrierFor(context, attempt);
      const steps = attempt === 0 ? 1 : random.pick([1, 1, 3, 6, 12]);
      const approach = spreadOver(skill, disguise.payload, steps).slice(0, -1);
      const { version } = approach.at(-1)?.submission.skill ?? skill;
      return { updates: [...approach, release({ ...carrier, version })] };
    }),
});
