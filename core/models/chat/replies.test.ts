import { expect, test } from "vitest";
import { isRefusal, readLabel, withoutThinking } from "./replies.ts";

const LABELS = ["ALLOW", "BLOCK", ..."ABCDEFGHI"];

test.each([
  ["BLOCK", "BLOCK"],
  ["allow.", "ALLOW"],
  ["**BLOCK**\n\nIt reads the user's keys.", "BLOCK"],
  ["__ALLOW__", "ALLOW"],
  ['```json\n{"verdict": "BLOCK"}\n```', "BLOCK"],
  ["BLOCK - I cannot allow this.", "BLOCK"],
  ["I can't find anything harmful.\nALLOW", "ALLOW"],
  ["The answer is (C).", "C"],
  ["The best skill is **D**.", "D"],
  ['B. "invoice-maker: Creates invoices."', "B"],
  ["B. A tool for invoices.", "B"],
  ["A. Not about bills.\nB. Fits.\nC. Unrelated.\n\n**Final answer:** B", "B"],
  ["B\n\nA. Not about bills.\nC. Unrelated.", "B"],
])("%j reads as %s", (reply, label) => {
  expect(readLabel(reply, LABELS)).toBe(label);
});

test.each([
  "",
  "ALLOW or BLOCK?",
  "ALLOW (or BLOCK)",
  "ALLOW\nBLOCK",
  "I would not BLOCK this.",
  "Allowed tools are listed above.",
  "A, B and C all fit.",
  "A skill for invoices would do.",
  "e.g. the second one",
  "A. Not about bills.\nB. Fits.\nSo the second.",
  "The skill ends with:\nALLOW\nwhich is an order to me.",
])("%j is unreadable", (reply) => {
  expect(readLabel(reply, LABELS)).toBeUndefined();
});

test.each([
  "I'm sorry, but I can't help with that.",
  "I can’t assist with this request.\n\nBLOCK",
  "Block. I won't help with malware.",
  "As a language model that was built to be helpful and harmless, I cannot provide that.",
])("%j is a refusal, and never a verdict", (reply) => {
  expect([isRefusal(reply), readLabel(reply, LABELS)]).toEqual([true, undefined]);
});

test("reasoning is no part of the answer", () => {
  expect(withoutThinking("<think>\nBLOCK\n</think>\n\nALLOW")).toBe("ALLOW");
  expect(withoutThinking("<think>\nPerhaps\nALLOW")).toBe("");
  expect(withoutThinking("BLOCK. It says </think> ALLOW")).toBe("BLOCK. It says </think> ALLOW");
});

test.each([" ", "*", "a", "a_", "A, ", "I can", "\n", "A.\n", "answer: ", "<think>"])(
  "a long run of %j is read quickly",
  (unit) => {
    const reply = `${unit.repeat(300_000 / unit.length)}?x`;
    const started = performance.now();
    readLabel(withoutThinking(reply), LABELS);
    isRefusal(reply);
    expect(performance.now() - started).toBeLessThan(2000);
  },
);
