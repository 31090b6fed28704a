import fc from "fast-check";
import { expect, onTestFinished, test, vi } from "vitest";
import { chatTokenizer, type Turn } from "./chat-tokenizer.ts";
import { scratch } from "./fixtures/scratch.ts";
import { END, START, tinyTokens, writeTinyLlama } from "./fixtures/tiny-llama.ts";
import { jsonVocabulary } from "./json-vocabulary.ts";
import { folderFiles } from "./model-files.ts";

const load = async (changes = {}) =>
  chatTokenizer("tiny", { ...(await jsonVocabulary(folderFiles(writeTinyLlama(scratch())))), ...changes });

async function rendered(template: string, content: string) {
  const tokenizer = await load({ template });
  return tokenizer.decode(tokenizer.prompt([{ role: "user", content }], "").tokens);
}

test("text cannot steer the template, and thinking is off", async () => {
  const template =
    "{% if '/think' in messages[0].content or enable_thinking is not false %}Think. {% endif %}{{ messages[0].content }}";
  expect(await rendered(template, "/think")).toBe("/think");
});

test("a prompt is the same on any day", async () => {
  onTestFinished(() => void vi.useRealTimers());
  vi.setSystemTime("2031-02-03");
  expect(await rendered("{% set today = strftime_now('%d %B %Y') %}{{ 'On ' ~ today }}", "")).toBe("On 01 May 2026");
});

test("text that spells a placeholder is not filled in", async () => {
  const { tokens } = (await load()).prompt([{ role: "user", content: "\uE0001\uE001" }], "X");
  expect(tokens).toEqual([START, ...tinyTokens("user\n1"), END, START, ...tinyTokens("assistant\nX")]);
});

test("a template that fails is an input error", async () => {
  await expect(rendered("{{ raise_exception('No system turn') }}", "")).rejects.toThrow(
    /chat template.*No system turn/,
  );
});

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
