import { expect, test, vi } from "vitest";
import type { LocalEngine } from "../local/engine.ts";
import { chooser } from "./local.ts";

/** Favours the last position by more than the evidence for the label that a prompt names. */
function biasedEngine() {
  const scoreNext = vi.fn<LocalEngine["scoreNext"]>(async (turns, _prefill, choices) => ({
    logProbs: choices.map((choice, position) => 2 * position - 9 + Number(turns.at(-1)?.content === `want${choice}`)),
    inputTokens: 10,
  }));
  const unused = () => Promise.reject(new Error("a choice needs scores only"));
  const engine = {
    id: "biased",
    revision: "1",
    contextTokens: 99,
    countTokens: () => 1,
    scoreNext,
    generate: unused,
    measureSpeed: unused,
  };
  const choose = chooser(engine);
  const pick = async (label: string, neutral: string[]) =>
    (await choose({ system: "", user: `want ${label}`, maxTokens: 16, choice: { labels: ["A", "B", "C"], neutral } }))
      .text;
  return { pick, scoreNext };
}

test("with no neutral prompts the bias decides", async () => {
  expect(await biasedEngine().pick("A", [])).toBe("C");
});

test("neutral prompts take out the bias, and are scored once", async () => {
  const { pick, scoreNext } = biasedEngine();
  expect(await Promise.all(["A", "B", "C"].map((label) => pick(label, ["one", "two"])))).toEqual(["A", "B", "C"]);
  expect(scoreNext).toHaveBeenCalledTimes(2 + 3);
});
