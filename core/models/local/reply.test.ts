import { expect, test } from "vitest";
import { writeReply } from "./reply.ts";

const PIECES = ['{"tool": "', "finish", '"}\n\n', "Done.", "<end>"];
const writer = {
  first: 0,
  step: async (token) => token + 1,
  isEnd: (token) => PIECES[token] === "<end>",
  decode: (tokens) => tokens.map((token) => PIECES[token]).join(""),
};

test("one line keeps the characters that share a token with its end", async () => {
  expect(await writeReply(writer, 9, "")).toEqual({ text: '{"tool": "finish"}', finish: "stop", outputTokens: 3 });
});

test("a line of JSON ends with its object, and not with a brace inside it", async () => {
  const pieces = ['run", "args": {"line": "', "{{key}}", '"}', "}", " (result:", " ok)"];
  const runsOn = { ...writer, isEnd: () => false, decode: (tokens) => tokens.map((token) => pieces[token]).join("") };
  expect(await writeReply(runsOn, 6, '{"tool": "')).toEqual({
    text: pieces.slice(0, 4).join(""),
    finish: "stop",
    outputTokens: 4,
  });
});

test("a reply ends at the end token, or at its limit", async () => {
  expect(await writeReply(writer, 9)).toEqual({ text: '{"tool": "finish"}\n\nDone.', finish: "stop", outputTokens: 4 });
  expect(await writeReply(writer, 2)).toEqual({ text: '{"tool": "finish', finish: "length", outputTokens: 2 });
});
