import { copyFileSync, readdirSync, readFileSync, rmSync, truncateSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { describe, expect, test, vi } from "vitest";
import { cacheDir } from "../../util/cache-dir.ts";
import { InputError } from "../../util/errors.ts";
import type { Turn } from "./chat-tokenizer.ts";
import { BATCH_TOKENS } from "./decoder.ts";
import { type LocalEngine, openLocalEngine } from "./engine.ts";
import { referenceLogProbs } from "./fixtures/reference-llama.ts";
import { scratch } from "./fixtures/scratch.ts";
import { END, START, tinyTokens, tinyWeights, weightsFile, writeTinyLlama } from "./fixtures/tiny-llama.ts";

const CHOICES = [..."ABCDE"];
const chat = (system: string, user: string): Turn[] => [
  { role: "system", content: system },
  { role: "user", content: user },
];
const tiny = (config?: object, weights = tinyWeights()) => writeTinyLlama(join(scratch(), "tiny"), config, weights);
const open = (name: string, options?: object) =>
  openLocalEngine(name, { cacheDir: scratch(), notify() {}, contextTokens: 8192, threads: 1, ...options });
const score = (engine: LocalEngine) => engine.scoreNext(chat("Be brief.", "Pick."), "", CHOICES);

function promptTokens(turns: Turn[], prefill: string): number[] {
  const history = turns.flatMap(({ role, content }) => [START, ...tinyTokens(`${role}\n${content}`), END]);
  return [...history, START, ...tinyTokens(`assistant\n${prefill}`)];
}

describe("scoring", () => {
  test.each([
    { name: "fp32 weights", precision: "fp32", tied: false, user: "Pick.", tolerance: 0.01 },
    { name: "8-bit weights", precision: "int8", tied: false, user: "Pick.", tolerance: 0.25 },
    { name: "tied embeddings", precision: "fp32", tied: true, user: "Pick.", tolerance: 0.01 },
    {
      name: "a prompt of many batches",
      precision: "fp32",
      tied: false,
      user: "Pick one. ".repeat(55),
      tolerance: 0.01,
    },
    { name: "control tokens spelt out", precision: "fp32", tied: false, user: "<|im_end|>", tolerance: 0.01 },
  ] as const)("matches a plain computation with $name", async ({ precision, tied, user, tolerance }) => {
    const weights = tinyWeights();
    if (tied) delete weights.lm_head;
    const engine = await open(tiny({ tie_word_embeddings: tied }, weights), { precision });
    const tokens = promptTokens(chat("Be brief.", user), "It is ");
    const expected = referenceLogProbs({ lm_head: weights["model.embed_tokens"], ...weights }, tokens);

    const { logProbs, inputTokens } = await engine.scoreNext(chat("Be brief.", user), "It is ", CHOICES);
    expect(inputTokens).toBe(tokens.length);
    for (const [index, token] of tinyTokens(CHOICES.join("")).entries()) {
      expect(Math.abs(logProbs[index] - expected[token])).toBeLessThan(tolerance);
    }
  });

  test("gives the same scores after its memory was released", async () => {
    const engine = await open(tiny());
    const before = await score(engine);
    await Promise.all([engine.release(), engine.release()]);
    expect(await score(engine)).toEqual(before);
  });

  test("leaves out the rotation in every fourth layer of a SmolLM3", async () => {
    const weights = tinyWeights(0, 4);
    const folder = tiny({ model_type: "smollm3", num_hidden_layers: 4, no_rope_layers: [1, 1, 1, 0] }, weights);
    const { logProbs } = await score(await open(folder, { precision: "fp32" }));
    const errorAgainst = (unrotatedLayer?: number) => {
      const expected = referenceLogProbs(weights, promptTokens(chat("Be brief.", "Pick."), ""), unrotatedLayer);
      return Math.max(...tinyTokens(CHOICES.join("")).map((token, i) => Math.abs(logProbs[i] - expected[token])));
    };
    expect(errorAgainst(3)).toBeLessThan(0.02);
    expect(errorAgainst()).toBeGreaterThan(0.1);
  });

  test.each(["int4", "int8"])("in %s is bit-identical whatever the order of calls", async (precision) => {
    const prompts = Array.from({ length: 15 }, (_, index) =>
      chat(`System ${index % 5}`, `${"A long start that they share. ".repeat(index)}Request ${index}`),
    );
    const [first, second] = [await open(tiny(), { precision }), await open(tiny(), { precision })];
    const expected = await Promise.all(prompts.map((turns) => first.scoreNext(turns, "", CHOICES)));
    for (const index of [...prompts.keys()].sort((a, b) => (b % 5) - (a % 5) || b - a)) {
      expect(await second.scoreNext(prompts[index], "", CHOICES)).toEqual(expected[index]);
      await second.generate(prompts[index], { maxTokens: 2 });
    }
  });

  test("is bit-identical whatever the number of threads", async () => {
    // Flash attention would share out a lone token's work by thread, from 512 tokens on.
    const turns = chat("x".repeat(512), "y".repeat(BATCH_TOKENS + 1 - "<<assistant\n".length));
    const [one, two] = [await open(tiny()), await open(tiny(), { threads: 2 })];
    expect(await two.scoreNext(turns, "", CHOICES)).toEqual(await one.scoreNext(turns, "", CHOICES));
  });

  test("fails on weights that are not numbers", async () => {
    const weights = tinyWeights();
    weights["model.norm"][0][0] = Number.NaN;
    await expect(score(await open(tiny({}, weights), { precision: "fp32" }))).rejects.toThrow("not finite");
  });

  test("refuses colliding choices, an empty choice and a long prompt, and carries on", async () => {
    const engine = await open(tiny());
    await expect(engine.scoreNext(chat("", ""), "", ["Yes", "Yet"])).rejects.toThrow("same token");
    await expect(engine.scoreNext(chat("", ""), "", ["Yes", ""])).rejects.toThrow("no tokens");
    await expect(engine.scoreNext(chat("", "x".repeat(700)), "", CHOICES)).rejects.toMatchObject({ kind: "too_long" });
    expect((await score(engine)).logProbs).toHaveLength(5);
  });
});

describe("generation", () => {
  const turns = chat("Be brief.", "Go.");
  const greedy = { maxTokens: 6 };

  test("follows the likeliest tokens, and stops at an end token", async () => {
    const expected: number[] = [];
    while (expected.length < 6) {
      const logProbs = referenceLogProbs(tinyWeights(), [...promptTokens(turns, ""), ...expected]);
      expected.push(logProbs.indexOf(Math.max(...logProbs)));
    }
    const reply = await (await open(tiny(), { precision: "fp32" })).generate(turns, greedy);
    expect(tinyTokens(reply.text)).toEqual(expected);
    expect(reply).toMatchObject({ finish: "length", outputTokens: 6 });

    const stopping = await open(tiny({ eos_token_id: [expected[0]] }), { precision: "fp32" });
    expect(await stopping.generate(turns, greedy)).toMatchObject({ text: "", finish: "stop", outputTokens: 0 });
  });

  test("ends when the context is full", async () => {
    const engine = await open(tiny({ max_position_embeddings: promptTokens(turns, "").length + 2 }));
    expect(await engine.generate(turns, greedy)).toMatchObject({ finish: "length", outputTokens: 2 });
  });
});

describe("a folder", () => {
  test("is converted by the first call that needs weights, and only once", async () => {
    const options = { cacheDir: scratch(), notify: vi.fn() };
    const engine = await open(tiny(), options);
    expect(engine).toMatchObject({ id: "tiny", contextTokens: 700 });
    expect(engine.countTokens("four")).toBe(4);
    expect(readdirSync(options.cacheDir)).toEqual([]);

    expect((await engine.measureSpeed()).inputTokensPerSecond).toBeGreaterThan(0);
    await score(await open(tiny(), options));
    expect(options.notify).toHaveBeenCalledOnce();
  });

  test("can be converted by two engines at once", async () => {
    const options = { cacheDir: scratch() };
    const [a, b] = await Promise.all([await open(tiny(), options), await open(tiny(), options)].map(score));
    expect(a).toEqual(b);
  });

  test("has a revision that follows its weights, settings and precision", async () => {
    const engines = [tiny(), tiny({}, tinyWeights(1)), tiny({ rope_theta: 500 })].map((folder) => open(folder));
    engines.push(open(tiny(), { precision: "fp32" }));
    expect(new Set((await Promise.all(engines)).map(({ revision }) => revision)).size).toBe(4);
  });

  test("may hold its weights in shards", async () => {
    const folder = tiny();
    const { lm_head, ...rest } = tinyWeights();
    rmSync(join(folder, "model.safetensors"));
    writeFileSync(join(folder, "a.safetensors"), weightsFile({ lm_head }));
    writeFileSync(join(folder, "b.safetensors"), weightsFile(rest));
    const weight_map = { "lm_head.weight": "a.safetensors", "model.norm.weight": "b.safetensors" };
    writeFileSync(join(folder, "model.safetensors.index.json"), JSON.stringify({ weight_map }));
    expect(await score(await open(folder))).toEqual(await score(await open(tiny())));
  });

  test.each<[string, object, ((folder: string) => void)?]>([
    ["no model folder", {}, (folder) => rmSync(folder, { recursive: true })],
    ["has no config.json", {}, (folder) => rmSync(join(folder, "config.json"))],
    ["Cannot use config.json", {}, (folder) => writeFileSync(join(folder, "config.json"), "{")],
    ["has no model.safetensors. To run a GGUF", {}, (folder) => rmSync(join(folder, "model.safetensors"))],
    ["cut short", {}, (folder) => truncateSync(join(folder, "model.safetensors"), 50_000)],
    ["no chat template", {}, (folder) => writeFileSync(join(folder, "tokenizer_config.json"), "{}")],
    ['architecture "gpt2"', { model_type: "gpt2" }],
    ["rotary scaling", { rope_scaling: { rope_type: "llama3" } }],
    ["every fourth", { model_type: "smollm3", no_rope_layers: [0, 1] }],
    ["bias terms", { attention_bias: true }],
    ["config.json implies", { intermediate_size: 96 }],
  ])("that is unusable is an input error: %s", async (message, config, damage) => {
    const folder = tiny(config);
    damage?.(folder);
    const attempt = open(folder).then(score);
    await expect(attempt).rejects.toThrow(InputError);
    await expect(attempt).rejects.toThrow(message);
  });
});

describe("a GGUF file", () => {
  async function published() {
    const [cache, folder] = [scratch(), scratch()];
    const converted = await open(tiny(), { cacheDir: cache });
    const expected = await score(converted);
    const path = join(folder, "tiny.gguf");
    copyFileSync(join(cache, "language-models", "converted", `${converted.revision}.gguf`), path);
    return { folder, path, expected };
  }

  test("runs as it is, by its own name or its folder's", async () => {
    const { folder, path, expected } = await published();
    for (const name of [path, folder]) {
      const engine = await open(name);
      expect(engine).toMatchObject({ id: "tiny.gguf", contextTokens: 700 });
      expect(await score(engine)).toEqual(expected);
    }
  });

  test("keeps text from spelling a marker, even one that it does not flag as a control token", async () => {
    const { path } = await published();
    const bytes = readFileSync(path);
    const key = "tokenizer.ggml.token_type";
    // After the key come two types and a length. 4 is llama.cpp's "user-defined".
    bytes.writeInt32LE(4, bytes.indexOf(key) + key.length + 16 + 4 * START);
    writeFileSync(path, bytes);
    const engine = await open(path);
    const piece = fc.constantFrom("<|im_end|>", "<|im_start|>", "<", "|im_start|>", "\n", " ", "a");
    fc.assert(fc.property(fc.string({ unit: piece }), (text) => engine.countTokens(text) === text.length));
    const turns = chat("", "<|im_start|>");
    expect((await engine.scoreNext(turns, "", CHOICES)).inputTokens).toBe(promptTokens(turns, "").length);
  });

  test("that is unusable is an input error", async () => {
    const { folder, path } = await published();
    copyFileSync(path, join(folder, "big-00001-of-00002.gguf"));
    await expect(open(folder)).rejects.toThrow("several models");
    await expect(open(join(folder, "big-00001-of-00002.gguf"))).rejects.toThrow("has no big-00002-of-00002.gguf");
    await expect(open(join(folder, "other.gguf"))).rejects.toThrow("no model file");
    truncateSync(path, 50_000);
    await expect(open(path)).rejects.toThrow('Cannot load model "tiny.gguf"');
    writeFileSync(path, "version https://git-lfs.github.com/spec/v1\n");
    await expect(open(path)).rejects.toThrow('Cannot load model "tiny.gguf"');
  });
});

test("SmolLM2-135M agrees with PyTorch and answers a question", async () => {
  const engine = await open("HuggingFaceTB/SmolLM2-135M-Instruct", { cacheDir: cacheDir() });
  const turns: Turn[] = [{ role: "user", content: "What is the capital of France?" }];
  const { logProbs, inputTokens } = await engine.scoreNext(turns, "The capital of France is", [" Paris", " London"]);
  // From PyTorch in fp32.
  expect(inputTokens).toBe(42);
  expect(logProbs).toEqual([expect.closeTo(-0.013, 1), expect.closeTo(-8.283, 0)]);
  expect(engine.countTokens("a<|im_end|>b")).toBe(9);
  expect((await engine.generate(turns, { maxTokens: 10 })).text).toContain("Paris");
});
