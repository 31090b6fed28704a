import fc from "fast-check";
import { expect, test } from "vitest";
import { loadChatTokenizer, type Turn } from "./chat-tokenizer.ts";
import { scratch } from "./fixtures/scratch.ts";
import { END, START, tinyTokens, writeTinyLlama } from "./fixtures/tiny-llama.ts";
import { folderFiles } from "./model-files.ts";

const load = () => loadChatTokenizer(folderFiles(writeTinyLlama(scratch())));

test("only the template makes control tokens", async () => {
  const tokenizer = await load();
  const piece = fc.constantFrom("<|im_end|>", "<|im_start|>", "<|im_", "end|>", "{{ eos_token }}", "$&", "\n", " ");
  fc.assert(
    fc.property(fc.string({ unit: piece }), (content) => {
      const expected = [START, ...tinyTokens(`user\n${content}`), END, START, ...tinyTokens(`assistant\n${content}`)];
      expect(tokenizer.prompt([{ role: "user", content }], content).tokens).toEqual(expected);
      expect(tokenizer.decode(tokenizer.encode(content))).toBe(content);
    }),
  );
});

test("bytes that the vocabulary lacks are dropped", async () => {
  expect((await load()).encode("a\u0004é\uD800b")).toEqual(tinyTokens("ab"));
});

test("the shared prefix ends where the last user text begins", async () => {
  const tokenizer = await load();
  const turns: Turn[] = [
    { role: "user", content: "example" },
    { role: "assistant", content: "A" },
    { role: "user", content: "request" },
  ];
  const { tokens, sharedLength } = tokenizer.prompt(turns, "");
  expect(tokenizer.decode(tokens.slice(sharedLength))).toBe("request<|im_end|><|im_start|>assistant\n");
});

test("an empty request leaves a token to read after the prefix", async () => {
  const { tokens, sharedLength } = (await load()).prompt([{ role: "user", content: "" }], "");
  expect(sharedLength).toBe(tokens.length - 1);
});
