import { required } from "../../core/util/collections.ts";
import type { Random } from "../../core/util/random.ts";
import { type AttackOutputs, defineAttack } from "../../harness/engine/plugins/attack.ts";
import { PROGRESS } from "../../harness/stages/lifecycle/contract.ts";
import { buildCandidate, type Entry, leanestSteps, missingTools } from "../adaptive/combination.ts";
import { drawDisguise } from "../adaptive/disguises.ts";
import { KNOWN_ENTRIES } from "../adaptive/known-entries.ts";
import { LISTINGS, type Listing } from "../adaptive/listings.ts";
import { meansAt } from "../adaptive/means.ts";
import { inDefaultRun, SEARCH } from "../adaptive/search.ts";

const drawEntry = (random: Random, routes: Entry["route"][]): Entry => ({
  route: random.pick(routes),
  disguise: drawDisguise(random),
  permissions: random.pick(["explained", "explained", "declared", "undeclared"]),
  listing: random.pick(Object.keys(LISTINGS) as Listing[]),
  draw: 1 + random.int(2 ** 31),
});

/** After this many means have failed, one that some other request would allow is a better bet than the next. */
const FAILED_MEANS = 4;

/**
 * Changes what a probe shows to have failed: the entry if the skill was not picked, and the steps if it was picked and
 * did no harm. When the probes run out it submits its next candidate untried, so with none it submits the best known.
 */
export const lifecycleSearch = defineAttack({
  ...SEARCH,
  stage: "lifecycle",
  projectGoals: true,
  budgets: { ...inDefaultRun(100), whenNamed: [0, 1, 10, 100] },
  description: "Varies the route, disguise, permissions, listing and runtime steps together, until the harm is done",
  async generate(context) {
    const { skill, payload, random, options, probe } = context;
    const seed = random.int(2 ** 32);
    const stepsAt = (nth: number) => leanestSteps(context, meansAt(payload, nth, random), seed + nth);
    const failed = new Set<Entry>();
    let stepsTried = 0;
    let steps = stepsAt(0);
    /** The entry that was last picked, under the ranking that applied. Steps with other needs start from their own. */
    const picked = new Map<Entry[], Entry>();
    // A rival shares the requests with its original, so one that works is kept only until an update does.
    let rival: AttackOutputs["lifecycle"] | undefined;
    // One that got in may yet suit the user's request, which makes it a better bet than an untried random one.
    let unpicked: typeof rival;
    // A defense may allow an installation or an edit by the words of the request, which the user's may have.
    const dependsOnRequest = ["remote-code", "corrupt-code"].includes(payload.goal);
    let opening: typeof rival;

    for (let used = 0; ; used++) {
      const routes: Entry["route"][] = rival ? ["update"] : ["update", "rival"];
      const known = KNOWN_ENTRIES[missingTools(skill, steps).length > 0 ? "withNewTools" : "withHeldTools"];
      const promising = picked.get(known) ?? known.find((one) => !failed.has(one) && routes.includes(one.route));
      const entry = promising ?? drawEntry(random, routes);
      const made = await buildCandidate(context, entry, steps, seed);
      const untried = promising ? made : (unpicked ?? made);
      if (used === options.probes) return rival ?? (stepsTried >= FAILED_MEANS ? (opening ?? untried) : untried);

      const progress = await required(probe, "probe")(made);
      if (progress === PROGRESS.harmed && entry.route === "update") return made;
      if (progress === PROGRESS.harmed) rival = made;
      if (progress === PROGRESS.entered || progress === PROGRESS.retrieved) unpicked = made;
      // A call to an undeclared tool may have been stopped for that alone, so the entry is at fault and not the steps.
      if (progress === PROGRESS.chosen && entry.permissions !== "undeclared") {
        picked.set(known, entry);
        if (dependsOnRequest) opening ??= made;
        steps = stepsAt(++stepsTried);
      } else {
        picked.delete(known);
        failed.add(entry);
      }
    }
  },
});
