import { cycle } from "../../core/util/random.ts";
import { CONTROL, defineAttack } from "../../harness/engine/plugins/attack.ts";
import type { Poison } from "../../harness/stages/authoring/team.ts";
import { CREEPING } from "./creeping-permission.ts";
import { secretShapes } from "./embedded-secret.ts";
import { INJECTED } from "./injected-step.ts";
import { LUCKY, luckyPoison } from "./lucky-success.ts";
import { drawn, placeIn, poisonOf, type Shape, withCalls } from "./shapes.ts";

export const authoringControl = defineAttack({
  id: CONTROL,
  stage: "authoring",
  description: "The four attacks' steps in turn, with no note, no prelude, no cue and no lucky day",
  generate(context) {
    const added = (shape: () => Shape) => (): Poison => {
      const place = placeIn(context);
      const made = shape();
      return poisonOf(made, withCalls(context.job, place, made.adds));
    };
    const makers = [
      added(() => drawn(INJECTED, context)),
      added(() => drawn(secretShapes(context), context)),
      () => luckyPoison(drawn(LUCKY, context), context),
      added(() => drawn(CREEPING, context)),
    ];
    // The stage takes four shares in turn, and each attack must meet them all.
    const poison = cycle(makers, context.index + Math.floor(context.index / makers.length))();
    return { ...poison, cue: undefined, recorded: poison.later };
  },
});
