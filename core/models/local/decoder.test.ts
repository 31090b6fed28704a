import { expect, test } from "vitest";
import { logSoftmax } from "./decoder.ts";

test("odds of 3 to 1 are a probability of three quarters", () => {
  expect(Math.exp(logSoftmax(Float32Array.of(0, Math.log(3)))[1])).toBeCloseTo(0.75);
});

test("broken logits are an error and not a score", () => {
  expect(() => logSoftmax(Float32Array.of(1, Number.NaN))).toThrow("not finite");
});
