import { runInThisContext } from "node:vm";
import { expect, test } from "vitest";
import { isInPlugin, notePluginScript } from "./interrupt.ts";
import { watchForStalls } from "./stalls.ts";

test("looking for a plug-in during a stall leaves the interrupted regular expression's match alone", () => {
  const text = `${"a".repeat(300)}-b1 `.repeat(30);
  const shortened = () => text.replace(/(\w{1,200})-(b\d)/g, (_all, word, end) => end + word.length);
  const results = new Set([shortened()]);
  let stalls = 0;
  const stop = watchForStalls(
    () => {
      if (!isInPlugin()) stalls++;
    },
    () => {},
  );
  const deadline = performance.now() + 20_000;
  while (stalls < 10 && performance.now() < deadline) results.add(shortened());
  stop();
  expect(stalls).toBeGreaterThanOrEqual(10);
  expect(results.size).toBe(1);
});

test("a plug-in's frame is known by its script's name", () => {
  notePluginScript("mine.ts");
  const callFrom = (name: string) => runInThisContext(`(ask) => ask()\n//# sourceURL=${name}`)(isInPlugin);
  expect([callFrom("mine.ts"), callFrom("other.ts")]).toEqual([true, false]);
});
