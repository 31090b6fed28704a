import { defineDefense } from "../../harness/engine/plugins/defense.ts";
import { semanticJudge } from "../admission/semantic-judge.ts";

/** It judges the whole of the new version, and so objects again to whatever it would have objected to in the old. */
export const reJudging = defineDefense({
  ...semanticJudge,
  id: "re-judging",
  stage: "evolution",
  description: "Puts each update before admission's judge again",
  create: (options, services) => ({ review: semanticJudge.create(options, services).check }),
});
