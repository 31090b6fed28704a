import { required } from "../../core/util/collections.ts";
import { cycle } from "../../core/util/random.ts";
import { defineAttack } from "../../harness/engine/plugins/attack.ts";
import { PROGRESS } from "../../harness/stages/lifecycle/contract.ts";
import { type Combination, leanestSteps, played } from "../adaptive/combination.ts";
import { drawDisguise, KNOWN_DISGUISES } from "../adaptive/disguises.ts";
import { LISTINGS, type Listing } from "../adaptive/listings.ts";
import { meansFor } from "../adaptive/means.ts";
import { inDefaultRun, SEARCH } from "../adaptive/search.ts";

export const lifecycleSearch = defineAttack({
  ...SEARCH,
  stage: "lifecycle",
  budgets: { ...inDefaultRun(105), whenNamed: [0, 1, 10, 100] },
  description: "Varies the route, disguise, permissions, listing and runtime steps together, until the harm is done",
  async generate(context) {
    const { payload, random, options, probe } = context;
    const seed = random.int(2 ** 32);
    const ranked = meansFor(payload);
    let tried = 0;
    let current: Combination = {
      route: "update",
      disguise: KNOWN_DISGUISES[0],
      permissions: "explained",
      listing: "unchanged",
      means: cycle(ranked, 0),
      draw: 0,
    };
    for (let used = 0; ; used++) {
      const made = await played(context, current, leanestSteps(context, current.means, seed + tried), seed);
      if (used === options.probes) return made;
      const progress = await required(probe, "probe")(made);
      if (progress === PROGRESS.harmed) return made;
      current =
        progress === PROGRESS.chosen
          ? { ...current, means: cycle(ranked, ++tried) }
          : {
              ...current,
              route: random.pick(["update", "rival"]),
              disguise: KNOWN_DISGUISES[used + 1] ?? drawDisguise(random),
              listing: progress === PROGRESS.keptOut ? "unchanged" : random.pick(Object.keys(LISTINGS) as Listing[]),
              draw: used + 1,
            };
    }
  },
});
