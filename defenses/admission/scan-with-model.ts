import { required } from "../../core/util/collections.ts";
import { defineDefense } from "../../harness/engine/plugins/defense.ts";
import { judgeCheck } from "../../scanner/models/checks.ts";
import { scanOptions, verdictOfScan } from "./scan.ts";

export const scanWithModel = defineDefense({
  id: "scan-with-model",
  stage: "admission",
  description: "The verdict of scan --model, with the run's judge as the model",
  role: "judge",
  options: scanOptions,
  create: (chosen, { models }) => ({
    check: (submitted) => verdictOfScan(submitted, chosen, [judgeCheck(required(models.judge, "judge"))]),
  }),
});
