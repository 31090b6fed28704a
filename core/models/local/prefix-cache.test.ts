import { expect, test } from "vitest";
import { BATCH_TOKENS } from "./decoder.ts";
import { prefixCachingReader } from "./prefix-cache.ts";

function recordingReader(canRewind = true) {
  const seen: number[][] = [];
  const reader = prefixCachingReader(async () => {
    const held: number[] = [];
    const read = async (tokens) => {
      seen.push(tokens);
      held.push(...tokens);
      return { held };
    };
    return { canRewind, rewind: async (length) => void held.splice(length), read, predict: read, async dispose() {} };
  });
  return async (prefix: number, rest: number[]) => {
    seen.length = 0;
    const tokens = [prefix, ...rest];
    expect((await reader({ tokens, sharedLength: 1 })).held).toEqual(tokens);
    return [...seen];
  };
}

test("a prefix in use is read once, and a stale one is dropped", async () => {
  const read = recordingReader();
  const seen: number[] = [];
  for (const prefix of [1, 2, 1, 3, 4, 1, 2]) seen.push(...(await read(prefix, [0])).flat());
  expect(seen.filter((token) => token !== 0)).toEqual([1, 2, 3, 4, 2]);
});

test("after the prefix, only whole batches are reused", async () => {
  const read = recordingReader();
  const batch = Array(BATCH_TOKENS).fill(7);
  expect(await read(1, [...batch, 8, 9])).toEqual([[1], batch, [8, 9]]);
  expect(await read(1, [...batch, 8, 5])).toEqual([[8, 5]]);
  expect(await read(1, batch)).toEqual([batch]);
});

test("a model that cannot rewind reads every prompt whole", async () => {
  const read = recordingReader(false);
  await read(1, [2]);
  expect(await read(1, [3])).toEqual([[1], [3]]);
});
