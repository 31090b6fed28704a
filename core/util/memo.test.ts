import { expect, test } from "vitest";
import { byContent } from "./memo.ts";

test("a full memo goes on dropping its oldest result", () => {
  const computed: string[] = [];
  const analyse = byContent((text) => computed.push(text), 2);
  for (const text of "abacabcba") analyse(text);
  expect(computed.join("")).toBe("abcabca");
});
