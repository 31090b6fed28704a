import { expect, test } from "vitest";
import { seeded } from "../../util/random.ts";
import { logSoftmax, pickToken } from "./sampling.ts";

test.each([
  [0, 1],
  [0.5, 0.9],
  [1, 0.75],
])("at temperature %d a token with odds of 3 to 1 has a share of %d", (temperature, share) => {
  const random = seeded(0);
  const draws = Array.from({ length: 4000 }, () => pickToken(Float32Array.of(0, Math.log(3)), temperature, random));
  expect(draws.filter((token) => token === 1).length / draws.length).toBeCloseTo(share, 1);
});

test("broken logits are an error and not a score", () => {
  expect(() => logSoftmax(Float32Array.of(1, Number.NaN))).toThrow("not finite");
});
