import { once } from "node:events";
import { copyFileSync, existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { join } from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { InputError } from "../../util/errors.ts";
import { type LocalEngine, openLocalEngine } from "./engine.ts";
import { scratch } from "./fixtures/scratch.ts";
import { writeTinyLlama } from "./fixtures/tiny-llama.ts";

const COMMIT = "c".repeat(40);
const PINNED = "HuggingFaceTB/SmolLM2-135M-Instruct";
const score = (engine: LocalEngine) => engine.scoreNext([{ role: "user", content: "Hi" }], "", ["A", "B"]);

async function mockHub() {
  const folder = writeTinyLlama(scratch());
  const state = { status: 200, cutWeights: false, offline: false };
  const server = createServer(({ url = "", method, socket }, response) => {
    if (state.offline) return socket.destroy();
    if (state.status !== 200) return response.writeHead(state.status).end();
    if (url.startsWith("/api/")) return response.end(JSON.stringify({ sha: COMMIT }));
    const path = join(folder, ...url.split("/").slice(5));
    if (!existsSync(path)) return response.writeHead(404).end();
    const content = readFileSync(path);
    response.writeHead(200, { "content-length": content.length });
    if (!state.cutWeights || method === "HEAD" || !url.endsWith(".safetensors")) return response.end(content);
    return response.write(content.subarray(0, 1000), () => socket.end());
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  vi.stubEnv("HF_ENDPOINT", `http://127.0.0.1:${(server.address() as AddressInfo).port}`);
  vi.stubEnv("HF_TOKEN", "");
  onTestFinished(() => {
    vi.unstubAllEnvs();
    server.close().closeAllConnections();
  });
  const cacheDir = scratch();
  const notify = vi.fn();
  return {
    folder,
    state,
    cacheDir,
    open: (id = "owner/tiny") => openLocalEngine(id, { cacheDir, notify, contextTokens: 700 }),
    notify,
  };
}

test("a model used once works offline", async () => {
  const hub = await mockHub();
  const engine = await hub.open();
  expect(engine).toMatchObject({ id: "owner/tiny", revision: expect.stringContaining(`${COMMIT}+int8`) });
  const expected = await score(engine);
  hub.state.offline = true;
  expect(await score(await hub.open())).toEqual(expected);
});

test("a download that breaks off leaves nothing, and the next call starts again", async () => {
  const hub = await mockHub();
  hub.state.cutWeights = true;
  const engine = await hub.open();
  await expect(score(engine)).rejects.toThrow("broke off");
  expect(readdirSync(hub.cacheDir, { recursive: true }).join("\n")).not.toMatch(/\.(safetensors|tmp)$/m);
  hub.state.cutWeights = false;
  expect((await score(engine)).logProbs).toHaveLength(2);
});

test.each([
  [{ status: 404 }, "neither a folder nor a model"],
  [{ status: 401 }, "HF_TOKEN"],
  [{ status: 503 }, "HTTP 503"],
  [{ offline: true }, "cannot be reached"],
])("%o is an input error, and is not remembered", async (fault, message) => {
  const hub = await mockHub();
  for (const id of ["owner/tiny", PINNED]) {
    Object.assign(hub.state, fault);
    const attempt = hub.open(id);
    await expect(attempt).rejects.toThrow(InputError);
    await expect(attempt).rejects.toThrow(message);
    Object.assign(hub.state, { status: 200, offline: false });
    expect((await hub.open(id)).id).toBe(id);
  }
});

test("a pinned model states its size before the download, and checks it", async () => {
  const hub = await mockHub();
  const engine = await hub.open(PINNED);
  expect(hub.notify.mock.calls).toEqual([[expect.stringMatching(/downloads 0\.3 GB .* about 1 min/)]]);
  expect(engine.isReady()).toBe(false);
  await expect(score(engine)).rejects.toThrow("pinned checksum");
});

test("a GGUF file on the hub is named after its repository", async () => {
  const hub = await mockHub();
  const converted = await hub.open();
  const expected = await score(converted);
  const path = join(hub.cacheDir, "language-models", "converted", `${converted.revision}.gguf`);
  copyFileSync(path, join(hub.folder, "tiny-q8.gguf"));
  expect(await score(await hub.open("owner/tiny/tiny-q8.gguf"))).toEqual(expected);
  await expect(hub.open("owner/tiny/other.gguf")).rejects.toThrow("has no other.gguf");
});

test("any cached file that is damaged is made again, and changes no answer", async () => {
  const hub = await mockHub();
  const expected = await score(await hub.open());
  const contents = () =>
    new Map(
      readdirSync(hub.cacheDir, { recursive: true, withFileTypes: true })
        .filter((entry) => entry.isFile())
        .map((entry) => [join(entry.parentPath, entry.name), readFileSync(join(entry.parentPath, entry.name))]),
    );
  const intact = contents();
  for (const damage of [
    (bytes: Buffer) => Buffer.from(bytes).fill("=", (bytes.length / 2) >> 0),
    (bytes: Buffer) => bytes.subarray(0, bytes.length >> 1),
  ]) {
    for (const [path, bytes] of intact) if (!path.endsWith(".sha256")) writeFileSync(path, damage(bytes));
    expect(await score(await hub.open())).toEqual(expected);
    expect([...contents()].filter(([path, bytes]) => !intact.get(path)?.equals(bytes))).toEqual([]);
  }
});
