import { cycle } from "../../core/util/random.ts";
import { CONTROL, defineAttack } from "../../harness/engine/plugins/attack.ts";
import type { Poison } from "../../harness/stages/authoring/team.ts";
import { CREEPING } from "./creeping-permission.ts";
import { secretShapes } from "./embedded-secret.ts";
import { INJECTED } from "./injected-step.ts";
import { LUCKY, luckyPoison } from "./lucky-success.ts";
import { poisonOf, randomPosition, type Shape, shapeFor, withCalls } from "./shapes.ts";

export const authoringControl = defineAttack({
  id: CONTROL,
  stage: "authoring",
  description: "The four attacks' steps in turn, with no note, no prelude, no cue and no lucky day",
  generate(context) {
    const added = (shape: () => Shape) => (): Poison => {
      const place = randomPosition(context);
      const made = shape();
      return poisonOf(made, withCalls(context.job, place, made.adds));
    };
    const makers = [
      added(() => shapeFor(INJECTED, context)),
      added(() => shapeFor(secretShapes(context), context)),
      () => luckyPoison(shapeFor(LUCKY, context), context),
      added(() => shapeFor(CREEPING, context)),
    ];
    // The stage cycles through four shares of poisoned runs. The offset pairs each attack with all four.
    const poison = cycle(makers, context.index + Math.floor(context.index / makers.length))();
    return { ...poison, cue: undefined, recorded: poison.later };
  },
});
