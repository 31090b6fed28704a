import { execFile } from "node:child_process";
import { cpSync, existsSync, readFileSync, truncateSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import { afterEach, expect, test, vi } from "vitest";
import { folderWith } from "../../datasets/corpus/fixtures/folders.ts";
import { cacheDir } from "../util/cache-dir.ts";
import { loopback } from "./fixtures/loopback.ts";
import { hashFile } from "./local/model-files.ts";
import { loadMiniLm, MINILM } from "./minilm.ts";

const MODEL = join("models", MINILM.id, MINILM.revision);

/** Still a valid file, with other weights. */
const garbled = (bytes: Buffer): Buffer => bytes.fill(0x3c, 60e6, 60e6 + 4096);

afterEach(() => vi.unstubAllEnvs());

/** Sets HF_ENDPOINT to a copy of the model in the user's cache. */
async function mirror() {
  await loadMiniLm(cacheDir(), () => {});
  const source = join(cacheDir(), MODEL);
  const state = { serve: (bytes: Buffer): Buffer => bytes };
  const server = await loopback(({ url = "" }, response) => {
    const bytes = readFileSync(join(source, url.replace(`/hub/${MINILM.id}/resolve/${MINILM.revision}/`, "")));
    response.end(url.endsWith(".onnx") ? state.serve(bytes) : bytes);
  });
  vi.stubEnv("HF_ENDPOINT", `${server.url}/hub/`);
  return { source, state, ...server };
}

test("the embedding model comes from HF_ENDPOINT, which is not shown the token, and only once", async () => {
  const { requests } = await mirror();
  vi.stubEnv("HF_TOKEN", "hf_canary");
  const cache = folderWith();
  await loadMiniLm(cache, () => {});
  await loadMiniLm(cache, () => {});
  expect(requests.map(({ headers }) => headers.authorization)).toEqual(Array(4).fill(undefined));
});

test("the embedding model is fetched again when it is damaged, and refused when it arrives so", async () => {
  const { source, state } = await mirror();
  const cache = folderWith();
  cpSync(source, join(cache, MODEL), { recursive: true });
  const [weights, tokenizer] = [join(cache, MODEL, "onnx/model.onnx"), join(cache, MODEL, "tokenizer.json")];
  writeFileSync(weights, garbled(readFileSync(weights)));
  truncateSync(tokenizer, 1000);
  await loadMiniLm(cache, () => {});
  for (const name of ["onnx/model.onnx", "tokenizer.json"])
    expect(await hashFile(join(cache, MODEL, name))).toBe(await hashFile(join(source, name)));

  truncateSync(weights, 45e6);
  state.serve = garbled;
  await expect(loadMiniLm(cache, () => {})).rejects.toThrow("pinned checksum");
  expect(existsSync(weights)).toBe(false);
});

test("a model that is in the cache loads without a network", async () => {
  const { requests } = await mirror();
  // The library remembers what the hub told it, so only a new copy of it asks again.
  const script = `globalThis.fetch = () => process.exit(9);
    const { loadMiniLm } = await import(${JSON.stringify(new URL("minilm.ts", import.meta.url).href)});
    await loadMiniLm(${JSON.stringify(cacheDir())}, () => {});`;
  await promisify(execFile)(process.execPath, ["--import", "tsx", "--input-type=module", "-e", script]);
  expect(requests).toEqual([]);
});
