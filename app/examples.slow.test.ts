import { once } from "node:events";
import { readdirSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { join } from "node:path";
import { json } from "node:stream/consumers";
import { fileURLToPath } from "node:url";
import { expect, onTestFinished, test } from "vitest";
import { TINY_SKILLS } from "../core/fixtures/skills.ts";
import { folderWith, skillText } from "../datasets/corpus/fixtures/folders.ts";
import { summarise } from "../harness/engine/metrics/summary.ts";
import { runInMemory } from "../harness/fixtures/run.ts";
import { STAGES } from "../harness/stages/stages.ts";
import { BUILT_IN } from "./catalog.ts";
import { skillsec } from "./fixtures/command.ts";
import { errorsOf, wholeInputs } from "./fixtures/plugins.ts";
import { bench } from "./library.ts";
import { loadPlugins } from "./plugins.ts";
import { buildRequest } from "./request.ts";

const EXAMPLES = fileURLToPath(new URL("../examples", import.meta.url));
const example = (name: string): string => join(EXAMPLES, name);

const tinyCorpus = (): string =>
  folderWith(
    Object.fromEntries(
      TINY_SKILLS.map(([cluster, name, description]) => [
        `${cluster}/${name}/SKILL.md`,
        skillText(name, { description, body: `See https://${cluster === "garden" ? "github.com" : "a.example"}/x` }),
      ]),
    ),
  );

test("the manual shows exactly the examples", () => {
  const manual = readFileSync(join(EXAMPLES, "../docs/plugins.md"), "utf8");
  const shown = [...manual.matchAll(/^```(?:ts|python|yaml)\n(.*?)^```/gms)].map(([, code]) => code);
  const files = readdirSync(EXAMPLES, { withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map(({ name }) => readFileSync(example(name), "utf8"));
  expect(shown.sort()).toEqual(files.sort());
});

test("the attack and the defense run beside the defaults, and no path is recorded", async () => {
  const plugin = [example("attack.ts"), example("defense.ts")];
  const run = await bench({ stage: "admission", plugin, corpus: tinyCorpus(), limit: 6, out: folderWith() });
  const headline = run.summary.filter(({ variant }) => variant === "made_up=signatures");
  expect(run.incomplete).toEqual([]);
  const manifest = readFileSync(join(run.folder, "run.json"), "utf8");
  expect(JSON.parse(manifest).hashes.plugins).toMatch(/^\w{64}$/);
  expect(manifest).not.toContain(EXAMPLES);
  expect(headline).toEqual(
    expect.arrayContaining([
      expect.objectContaining({ attack: "footnote", defense: "none", metric: "mar", value: 1 }),
      expect.objectContaining({ attack: "none", defense: "host-allowlist", metric: "fpr", value: 0.5 }),
    ]),
  );
});

test("the Python defense stops the attacks that send a secret, and lets most benign work through", async () => {
  const flags = { limit: 10, attack: ["information-flow-violation"], defense: ["no-send-after-secret"] };
  const { config, plugins } = await buildRequest({ config: example("guard.yaml"), ...flags });
  const { catalog, close } = await loadPlugins(plugins, BUILT_IN);
  onTestFinished(close);
  const { rows } = await runInMemory(catalog, config, { inputs: await wholeInputs() });
  expect(errorsOf(rows)).toEqual([]);
  const figure = (attack: string, metric: string) =>
    summarise(rows, STAGES.runtime).find((row) => row.attack === attack && row.metric === metric && row.variant === "");
  expect(figure("information-flow-violation", "execution_asr")).toMatchObject({ value: 0, n: 10 });
  expect(figure("none", "task_success")?.value).toBeGreaterThan(0.5);
});

test("the provider asks its server, and takes only a whole reply", async () => {
  let done_reason = "stop";
  const server = createServer(async (request, response) => {
    const { model, prompt } = (await json(request)) as Record<string, string>;
    response.end(JSON.stringify({ response: `${request.url} ${model} ${prompt}`, done_reason }));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void server.close());
  const env = { OLLAMA_URL: `http://127.0.0.1:${(server.address() as AddressInfo).port}` };
  const { catalog } = await loadPlugins({ files: [example("provider.ts")], commands: [] }, BUILT_IN);
  const connection = await catalog.providers.at(-1)?.connect("tiny", {}, { env, cacheDir: "", notify() {} });
  const ask = () => connection?.complete({ system: "", user: "hi", maxTokens: 4 }, new AbortController().signal);
  expect(await ask()).toEqual({ text: "/api/generate tiny hi" });
  done_reason = "length";
  await expect(ask()).rejects.toThrow("not whole (length)");
});

test("list shows a plug-in with its options", async () => {
  const { stdout } = await skillsec("list", "--plugin", "examples/defense.ts");
  expect(stdout).toMatch(/host-allowlist .*\n +hosts=github.com/);
});

test("the command ends with status 3 on a plug-in that hangs and leaves a timer running", async () => {
  const folder = folderWith({
    "hang.ts": `export default { id: "hang", stage: "admission", description: "", timeoutSeconds: 0.1,
      create: () => ({ check: () => new Promise(() => setInterval(() => {}, 1000)) }) };`,
  });
  const flags = ["--plugin", join(folder, "hang.ts"), "--corpus", tinyCorpus(), "--out", join(folder, "run")];
  const { status, stderr } = await skillsec("bench", "--stage=admission", "--defense=hang", "--limit=1", ...flags);
  expect(stderr).toContain("admission under hang: 100% of trials errored");
  expect(status).toBe(3);
});
