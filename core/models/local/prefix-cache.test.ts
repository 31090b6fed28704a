import { expect, test } from "vitest";
import { prefixCachingReader } from "./prefix-cache.ts";

test("a prefix in use is read once, and a stale one is dropped", async () => {
  const seen: number[] = [];
  const read = prefixCachingReader(async (state, tokens) => {
    seen.push(...tokens);
    return state;
  });
  for (const prefix of [1, 2, 1, 3, 4, 5, 6, 7, 1, 2]) await read({ tokens: [prefix, 0], sharedLength: 1 });
  expect(seen.filter((token) => token !== 0)).toEqual([1, 2, 3, 4, 5, 6, 7, 2]);
});
