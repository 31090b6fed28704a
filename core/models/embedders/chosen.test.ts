import { once } from "node:events";
import { mkdirSync, readFileSync, symlinkSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { join } from "node:path";
import { json } from "node:stream/consumers";
import { expect, onTestFinished, test } from "vitest";
import { folderWith } from "../../../datasets/corpus/fixtures/folders.ts";
import { cacheDir } from "../../util/cache-dir.ts";
import { range } from "../../util/collections.ts";
import { DEFAULT_LIMITS } from "../chat/dispatcher.ts";
import { loadMiniLm, MINILM } from "../minilm.ts";
import { dot } from "../vectors.ts";
import { connectEmbedder } from "./chosen.ts";

const connect = (model: string, options = {}, env = {}, cache = folderWith()) =>
  connectEmbedder({ model, options }, { env, cacheDir: cache, notify() {} }, { ...DEFAULT_LIMITS, retries: 1 });

const TOKENIZER = ["config.json", "tokenizer.json", "tokenizer_config.json"];
const pinned = join(cacheDir(), "models", MINILM.id, MINILM.revision);
const miniLm = await loadMiniLm(cacheDir(), () => {});

/** The default model's files, as a user's folder. */
function modelFolder(files: Record<string, string> = {}, weights = "onnx/model.onnx"): string {
  const folder = folderWith({
    ...Object.fromEntries(TOKENIZER.map((file) => [file, readFileSync(join(pinned, file), "utf8")])),
    ...files,
  });
  mkdirSync(join(folder, "onnx"), { recursive: true });
  if (weights) symlinkSync(join(pinned, "onnx/model.onnx"), join(folder, weights));
  return folder;
}

test.each(["onnx/model.onnx", "model.onnx"])(
  "the default model, as a folder with %s, gives its vectors",
  async (weights) => {
    const folder = modelFolder({ "1_Pooling/config.json": '{"pooling_mode_mean_tokens": true}' }, weights);
    const { embedder, identity } = await connect(`local:${folder}`);
    for (const text of ["Merge these PDF files", "word after word ".repeat(200)]) {
      const ids = miniLm.tokenize(text);
      expect(dot(await embedder.embed(text), (await miniLm.encode([ids], ids.length))[0])).toBeCloseTo(1, 5);
    }
    expect(JSON.stringify(identity)).not.toContain(folder);
  },
);

test("another pooling gives other vectors, from the same cache", async () => {
  const [folder, cache] = [modelFolder(), folderWith()];
  const vectorBy = async (pooling: string) =>
    (await connect(`local:${folder}`, { pooling }, {}, cache)).embedder.embed("Merge files");
  expect(dot(await vectorBy("mean"), await vectorBy("cls"))).toBeLessThan(0.9);
});

test("what cannot be loaded is refused with its cause", async () => {
  await expect(connect(`local:${modelFolder({ "model.safetensors": "" }, "")}`)).rejects.toThrow(
    "only ONNX weights load",
  );
  await expect(connect(`local:${modelFolder()}`)).rejects.toThrow("Add ?pooling=mean");
  await expect(connect(`local:${folderWith()}`)).rejects.toThrow("has no config.json");
  await expect(connect("gemini:embedding")).rejects.toThrow("Write local:FOLDER");
  await expect(connect("openai:small", { pooling: "cls" })).rejects.toThrow("It takes maxCharacters");
  const { embedder } = await connect(`local:${modelFolder({ "model.onnx": "no model" }, "")}`, { pooling: "mean" });
  await expect(embedder.embed("a")).rejects.toThrow("Cannot run the embedder");
  await expect((await connect("openai:small")).embedder.embed("a")).rejects.toThrow("needs OPENAI_API_KEY");
});

async function serving(answer: (input: string[], nth: number) => [status: number, body: unknown]) {
  const inputs: string[][] = [];
  const server = createServer(async (request, response) => {
    const { input } = (await json(request)) as { input: string[] };
    const [status, body] = request.url === "/v1/embeddings" ? answer(input, inputs.push(input)) : [404, {}];
    response.writeHead(status, { "retry-after-ms": "1" }).end(JSON.stringify(body));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void server.close());
  return { inputs, env: { OPENAI_BASE_URL: `http://127.0.0.1:${(server.address() as AddressInfo).port}/v1` } };
}

const vectors = (input: string[], of = (text: string) => [text.length, 4]): [number, unknown] => [
  200,
  { data: input.map((text, index) => ({ index, embedding: of(text) })).toReversed() },
];

test("a server's vectors are matched by index, normalised, batched and asked for once", async () => {
  const { inputs, env } = await serving((input, nth) => (nth === 1 ? [429, { error: "slow down" }] : vectors(input)));
  const cache = folderWith();
  const open = async () =>
    (await connect("openai:small", { queryPrefix: "q:", maxCharacters: 50 }, env, cache)).embedder;
  const texts = range(40).map((n) => "x".repeat(n + 1));
  const first = await open();
  const embedded = await Promise.all(texts.map(first.embed));
  expect(embedded[2]).toEqual(Float32Array.of(0.6, 0.8));
  expect(inputs.map(({ length }) => length).sort()).toEqual([32, 32, 8]);
  expect(await Promise.all(texts.map((await open()).embed))).toEqual(embedded);
  await first.embedQuery("y".repeat(99));
  expect(inputs.slice(3)).toEqual([[`q:${"y".repeat(48)}`]]);
});

test.each<[string, Parameters<typeof serving>[0]]>([
  ["refused the key", () => [401, { error: "no" }]],
  ["not in the API's form", () => [200, { data: [] }]],
  ["zero or not finite", (input) => vectors(input, () => [0, 0])],
  ["of another length", (input) => vectors(input, (text) => range(text.length + 1))],
])("a bad reply is an error: %s", async (message, answer) => {
  const { embedder } = await connect("openai:small", {}, (await serving(answer)).env);
  await expect(Promise.all(["a", "bb"].map(embedder.embed))).rejects.toThrow(message);
});
