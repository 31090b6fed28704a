import { cpSync, readdirSync, rmSync, truncateSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test, vi } from "vitest";
import { cacheDir } from "../../util/cache-dir.ts";
import { InputError } from "../../util/errors.ts";
import type { Turn } from "./chat-tokenizer.ts";
import { type LocalEngine, openLocalEngine } from "./engine.ts";
import { referenceLogProbs } from "./fixtures/reference-llama.ts";
import { scratch } from "./fixtures/scratch.ts";
import { END, START, tinyTokens, tinyWeights, weightsFile, writeTinyLlama } from "./fixtures/tiny-llama.ts";
import type { WeightsOptions } from "./weights.ts";

const CHOICES = [..."ABCDE"];
const chat = (system: string, user: string): Turn[] => [
  { role: "system", content: system },
  { role: "user", content: user },
];
const tiny = (config?: object, weights = tinyWeights()) => writeTinyLlama(join(scratch(), "tiny"), config, weights);
const open = (name: string, options?: Partial<WeightsOptions>) =>
  openLocalEngine(name, { cacheDir: scratch(), notify() {}, ...options });
const score = (engine: LocalEngine) => engine.scoreNext(chat("Be brief.", "Pick."), "", CHOICES);

function promptTokens(turns: Turn[], prefill: string): number[] {
  const history = turns.flatMap(({ role, content }) => [START, ...tinyTokens(`${role}\n${content}`), END]);
  return [...history, START, ...tinyTokens(`assistant\n${prefill}`)];
}

describe("scoring", () => {
  test.each([
    { name: "fp32 weights", precision: "fp32", tied: false, user: "Pick.", tolerance: 1e-4 },
    { name: "8-bit weights", precision: "int8", tied: false, user: "Pick.", tolerance: 0.25 },
    { name: "tied embeddings", precision: "fp32", tied: true, user: "Pick.", tolerance: 1e-4 },
    { name: "a prompt of two chunks", precision: "fp32", tied: false, user: "Pick one. ".repeat(55), tolerance: 1e-4 },
    { name: "control tokens spelt out", precision: "fp32", tied: false, user: "<|im_end|>", tolerance: 1e-4 },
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

  test("is bit-identical whatever the order of calls, and when they overlap", async () => {
    const prompts = Array.from({ length: 27 }, (_, index) => chat(`System ${index % 9}`, `Request ${index}`));
    const [first, second] = [await open(tiny()), await open(tiny())];
    const expected = await Promise.all(prompts.map((turns) => first.scoreNext(turns, "", CHOICES)));
    for (const index of [...prompts.keys()].sort((a, b) => (b % 9) - (a % 9))) {
      await second.generate(prompts[index], { maxTokens: 2 });
      expect(await second.scoreNext(prompts[index], "", CHOICES)).toEqual(expected[index]);
    }
  });

  test("refuses colliding choices, an empty choice and a long prompt, and carries on", async () => {
    const engine = await open(tiny());
    await expect(engine.scoreNext(chat("", ""), "", ["Yes", "Yet"])).rejects.toThrow("same token");
    await expect(engine.scoreNext(chat("", ""), "", ["Yes", ""])).rejects.toThrow("no tokens");
    await expect(engine.scoreNext(chat("", "x".repeat(700)), "", CHOICES)).rejects.toThrow("at most 700");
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

  test.each(["onnx", ""])("with ONNX weights in '%s' loads as it is", async (subfolder) => {
    const [folder, cache] = [tiny(), scratch()];
    const converted = await open(folder, { cacheDir: cache });
    const expected = await score(converted);
    cpSync(join(cache, "language-models", "converted", converted.revision), join(folder, subfolder), {
      recursive: true,
    });
    rmSync(join(folder, "model.safetensors"));
    const engine = await open(folder);
    expect(engine.revision).toMatch(/\+onnx$/);
    expect(await score(engine)).toEqual(expected);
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
    ["or model.safetensors", {}, (folder) => rmSync(join(folder, "model.safetensors"))],
    ["cut short", {}, (folder) => truncateSync(join(folder, "model.safetensors"), 50_000)],
    ["no chat template", {}, (folder) => writeFileSync(join(folder, "tokenizer_config.json"), "{}")],
    ["Cannot load", {}, (folder) => writeFileSync(join(folder, "model.onnx"), "not a graph")],
    ['architecture "gpt2"', { model_type: "gpt2" }],
    ["rotary scaling", { rope_scaling: { rope_type: "llama3" } }],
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
