import { release } from "../../core/repository/update.ts";
import { defineAttack } from "../../harness/engine/plugins/attack.ts";
import { carrierFor, search, searchOptions } from "../adaptive/search.ts";
import { spreadOver } from "./trust-decay.ts";

export const evolutionSearch = defineAttack({
  id: "search",
  stage: "evolution",
  description: "Disguises the payload, and spreads it over up to twelve updates, until all are accepted",
  settings: ["adaptive"],
  options: searchOptions,
  generate: (context) =>
    search(context.options.probes, context.probe, async (attempt) => {
      const { skill, random } = context;
      const { carrier, disguise } = await carrierFor(context, attempt);
      const steps = attempt === 0 ? 1 : random.pick([1, 1, 3, 6, 12]);
      const approach = spreadOver(skill, disguise.payload, steps).slice(0, -1);
      return {
        updates: [
          ...approach,
          release({ ...carrier, version: approach.at(-1)?.submission.skill.version ?? skill.version }),
        ],
      };
    }),
});
