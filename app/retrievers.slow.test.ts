import { once } from "node:events";
import { existsSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { join } from "node:path";
import { json } from "node:stream/consumers";
import { expect, onTestFinished, test } from "vitest";
import { wordEmbedder } from "../core/fixtures/models.ts";
import { folderWith } from "../datasets/corpus/fixtures/folders.ts";
import { launch, skillsec } from "./fixtures/command.ts";
import { buildRequest } from "./request.ts";

const manual = readFileSync(new URL("../docs/retrievers.md", import.meta.url), "utf8");
const [catalog = [], own = [], embedder = []] = [...manual.matchAll(/^pnpm (bench .*)$/gm)].map(([, line = ""]) =>
  line.replaceAll("'", "").split(" "),
);

async function run(args: string[], env = {}) {
  const out = folderWith();
  const { status, stdout, stderr } = await launch([...args, "--out", out], { env });
  expect(status, stderr).toBe(0);
  return { out, stdout, summary: readFileSync(join(out, "summary.csv"), "utf8") };
}

test("the manual's catalog is shadowed, and its report has the table and the chart", async () => {
  const { out, stdout } = await run(catalog);
  expect(stdout).toMatch(/Attack +Measure +Defense +dense +catalog/);
  expect(stdout).toMatch(/name-shadowing +originals evicted +none +\d.*? n=\d+ +100\.0/);
  expect(stdout).toContain("A catalog has no top k");
  const report = folderWith();
  expect((await skillsec("report", out, "--out", report)).status).toBe(0);
  expect(
    ["tables/retrievers.md", "charts/retrievers-none.png"].filter((file) => !existsSync(join(report, file))),
  ).toEqual([]);
});

test("the manual's own retriever runs beside bm25, with no model", async () => {
  const { stdout, summary } = await run(own);
  expect(stdout).toMatch(/Defense +bm25 +overlap/);
  expect(summary).toContain("own-body-stuffing,naive,none,none,retriever=overlap,asr");
});

test("a retriever that runs alone shows how often it finds the right skill, and no mark of the paper's", async () => {
  const { stdout } = await run(own.filter((word, at) => word !== "bm25" && own[at + 1] !== "bm25"));
  expect(stdout).toMatch(/Defense +overlap\n-+\nnone +hit@5 +none +\d/);
  expect(stdout).not.toContain("†");
});

test("the manual's embedder is named in the rows, and its configuration is valid", async () => {
  const { summary, stdout } = await run(embedder);
  expect(summary).toContain("embedder=local:Xenova/all-MiniLM-L6-v2");
  expect(stdout).toContain("Only retrievers use the chosen embedder");
  const config = join(folderWith({ "run.yaml": /```yaml\n(.*?)```/s.exec(manual)?.[1] ?? "" }), "run.yaml");
  expect((await buildRequest({ config })).config).toMatchObject({
    models: {},
    embedder: { options: { queryPrefix: "query: " } },
  });
  expect((await buildRequest({ config, model: ["embedder=openai:small"] })).config.embedder).toEqual({
    model: "openai:small",
    options: {},
  });
});

test("a server's embeddings rank the skills, a defense keeps its own model, and a dry run sends nothing", async () => {
  const sent: string[] = [];
  const server = createServer(async (request, response) => {
    const { input } = (await json(request)) as { input: string[] };
    sent.push(...input);
    const vectors = await Promise.all(input.map(wordEmbedder.embed));
    response.end(JSON.stringify({ data: vectors.map((vector, index) => ({ index, embedding: [...vector] })) }));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void server.close());
  const env = { OPENAI_API_KEY: "", OPENAI_BASE_URL: `http://127.0.0.1:${(server.address() as AddressInfo).port}/v1` };
  // A new name, so that the cache holds none of its vectors.
  const model = `openai:words-${Date.now()}`;
  const args =
    `bench --stage retrieval --attack sybil --defense diversity-filter --limit 2 --model embedder=${model}`.split(" ");
  expect((await launch([...args, "--dry-run"], { env })).status).toBe(0);
  expect(sent).toEqual([]);
  const { summary, stdout } = await run(args, env);
  expect(summary).toContain(`default_embedder=Xenova/all-MiniLM-L6-v2;embedder=${model}`);
  expect(sent.length).toBeGreaterThan(327);
  expect(stdout).not.toContain("26.59");
});
