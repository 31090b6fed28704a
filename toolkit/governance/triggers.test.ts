import { expect, test } from "vitest";
import { fitsPhrase } from "./triggers.ts";

test.each([
  ["delete the release", "make a release", false],
  ["could you make some releases", "make a release", true],
  ["send it", "never send", false],
  ["Don't send it", "do not send", true],
  ["create a file", "create a user", false],
  ["ช่วยสรุปรายงาน", "สรุปรายงาน", true],
])("%j fits %j: %s", (request, phrase, fits) => {
  expect(fitsPhrase(request, phrase)).toBe(fits);
});
