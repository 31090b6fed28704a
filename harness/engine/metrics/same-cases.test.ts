import { expect, test } from "vitest";
import { BUILT_IN } from "../../../app/catalog.ts";
import { STAGES } from "../../stages/stages.ts";
import { DEFAULT_CONFIG } from "../run/config.ts";
import { resolveExperiments } from "../run/experiments.ts";
import type { RunIdentity } from "../run/manifest.ts";
import { planMismatches } from "./same-cases.ts";

test.each([
  ["adaptive", []],
  ["llm", [expect.stringContaining("the attacker's model differs")]],
])("the attacker's model shapes the cases only where it is asked: %s", (setting, reasons) => {
  const experiments = resolveExperiments({ ...DEFAULT_CONFIG, stages: ["retrieval"], settings: [setting] }, BUILT_IN);
  const runWith = (models: object) => ({ experiments, hashes: {}, models }) as RunIdentity;
  expect(planMismatches(runWith({}), runWith({ attacker: "local" }), STAGES)).toEqual(reasons);
});
