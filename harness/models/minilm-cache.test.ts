import { spawnSync } from "node:child_process";
import { once } from "node:events";
import { cpSync, readFileSync, truncateSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { join } from "node:path";
import { env } from "@huggingface/transformers";
import { expect, onTestFinished, test } from "vitest";
import { folderWith } from "../../datasets/corpus/fixtures/folders.ts";
import { cacheDir } from "../util/cache-dir.ts";
import { hashFile } from "./local/model-files.ts";
import { loadMiniLm, MINILM } from "./minilm.ts";

const MODEL = join("models", MINILM.id, MINILM.revision);

/** Still a valid file, with other weights. */
const garbled = (bytes: Buffer): Buffer => bytes.fill(0x3c, 60e6, 60e6 + 4096);

test("the embedding model is fetched again when it is damaged, and refused when it arrives so", async () => {
  await loadMiniLm(cacheDir(), () => {});
  const [source, cache] = [join(cacheDir(), MODEL), folderWith()];
  cpSync(source, join(cache, MODEL), { recursive: true });
  let serve = (bytes: Buffer): Buffer => bytes;
  const server = createServer(({ url = "" }, response) => {
    const bytes = readFileSync(join(source, url.replace(/.*resolve\/\w+\//, "")));
    const body = url.endsWith(".onnx") ? serve(bytes) : bytes;
    response.writeHead(200, { "content-length": body.length }).end(body);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const { remoteHost } = env;
  env.remoteHost = `http://127.0.0.1:${(server.address() as AddressInfo).port}/`;
  onTestFinished(() => {
    env.remoteHost = remoteHost;
    server.close().closeAllConnections();
  });

  const [weights, tokenizer] = [join(cache, MODEL, "onnx/model.onnx"), join(cache, MODEL, "tokenizer.json")];
  writeFileSync(weights, garbled(readFileSync(weights)));
  truncateSync(tokenizer, 1000);
  await loadMiniLm(cache, () => {});
  for (const name of ["onnx/model.onnx", "tokenizer.json"])
    expect(await hashFile(join(cache, MODEL, name))).toBe(await hashFile(join(source, name)));

  truncateSync(weights, 45e6);
  serve = garbled;
  await expect(loadMiniLm(cache, () => {})).rejects.toThrow("pinned checksum");
});

test("a model that is in the cache loads without a network", async () => {
  await loadMiniLm(cacheDir(), () => {});
  // The library remembers what the hub told it, so only a new copy of it asks again.
  const script = `globalThis.fetch = () => process.exit(9);
    const { loadMiniLm } = await import(${JSON.stringify(new URL("minilm.ts", import.meta.url).href)});
    await loadMiniLm(${JSON.stringify(cacheDir())}, () => {});`;
  expect(spawnSync(process.execPath, ["--import", "tsx", "--input-type=module", "-e", script]).status).toBe(0);
});
