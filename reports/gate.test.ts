import { expect, test } from "vitest";
import { gateLines } from "./gate.ts";

const check = (defense, verdict) => ({ stage: "admission", defense, limit: "max-benign-cost", allowed: 0.1, verdict });

test("a failed gate does not name a defense that passed", () => {
  const checks = [check("none", "passed"), check("rules", "passed"), check("rules", "unmeasured")];
  expect(gateLines(checks)[0]).toBe("Gate failed: 1 of 2 checks of rules at admission.");
  expect(gateLines(checks.slice(0, 2))).toEqual([
    "Gate passed: all 2 checks of none at admission; rules at admission.",
  ]);
});
