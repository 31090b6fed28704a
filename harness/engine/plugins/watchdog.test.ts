import { expect, test } from "vitest";
import { range } from "../../../core/util/collections.ts";
import { createWatchdog } from "./watchdog.ts";

function hold(ms: number): void {
  const until = performance.now() + ms;
  while (performance.now() < until);
}

test("of calls that are made together, only the one that loops or throws fails", async () => {
  const { run } = createWatchdog("slow", 0.3);
  const calls = [() => 1, () => hold(Number.POSITIVE_INFINITY), () => JSON.parse("{"), async () => 4];
  expect(await Promise.allSettled(calls.map((call) => run("screen", call)))).toMatchObject([
    { value: 1 },
    { reason: { kind: "timeout" } },
    { reason: expect.any(SyntaxError) },
    { value: 4 },
  ]);
});

test("a call is not charged the time of those before it", async () => {
  const { run } = createWatchdog("slow", 0.5);
  const answers = await Promise.allSettled(range(30).map(() => run("screen", () => hold(25))));
  expect(answers.filter(({ status }) => status === "rejected")).toEqual([]);
});
