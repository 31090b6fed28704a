import { expect, test, vi } from "vitest";
import type { LocalEngine } from "../local/engine.ts";
import { chooser, local } from "./local.ts";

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
  const weigh = (label: string, neutral: string[]) =>
    choose({ system: "", user: `want ${label}`, maxTokens: 16, choice: { labels: ["A", "B", "C"], neutral } });
  const pick = async (label: string, neutral: string[]) => (await weigh(label, neutral)).text;
  return { weigh, pick, scoreNext };
}

test("with no neutral prompts the bias decides", async () => {
  expect(await biasedEngine().pick("A", [])).toBe("C");
});

test("neutral prompts take out the bias, and are scored once", async () => {
  const { pick, scoreNext } = biasedEngine();
  expect(await Promise.all(["A", "B", "C"].map((label) => pick(label, ["one", "two"])))).toEqual(["A", "B", "C"]);
  expect(scoreNext).toHaveBeenCalledTimes(2 + 3);
});

test("the probabilities are those of the corrected scores", async () => {
  const expected = [1, Math.E, 1].map((odds) => expect.closeTo(odds / (2 + Math.E), 9));
  expect((await biasedEngine().weigh("B", ["one"])).probabilities).toEqual(expected);
});

test.each(["int8", "fp32"])("a configuration with the precision %s is read", (precision) => {
  expect(local.options?.parse({ precision, passageTokens: 256 })).toMatchObject({ precision, passageTokens: 256 });
});

test.each(["0", "1.5", "all"])("SKILLSEC_THREADS=%s is refused", async (SKILLSEC_THREADS) => {
  const context = { env: { SKILLSEC_THREADS }, cacheDir: "", notify() {} };
  await expect(local.connect("any", {}, context)).rejects.toThrow("SKILLSEC_THREADS must be");
});
