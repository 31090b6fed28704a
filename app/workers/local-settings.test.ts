import { inspect } from "node:util";
import { expect, test } from "vitest";
import { createBodyStore } from "../../core/skill/body-store.ts";
import { InputError } from "../../core/util/errors.ts";
import { folderWith } from "../../datasets/corpus/fixtures/folders.ts";
import { DEFAULT_CONFIG, type RunConfig } from "../../harness/engine/run/config.ts";
import { BUILT_IN } from "../catalog.ts";
import { skillsec } from "../fixtures/command.ts";
import { loadFrom, wholeInputs } from "../fixtures/plugins.ts";
import { buildRequest } from "../request.ts";
import { redisAddress } from "./address.ts";
import { indexInputs, inputsFrom } from "./input-parts.ts";
import { configToSend, configToUse, modelsToUse } from "./local-settings.ts";

test("a URL gives its parts, and shows only its host and port", async () => {
  const url = "rediss://me:p%40ss%2F@queue.example.com:6380/2";
  expect(redisAddress(url).options()).toEqual({
    host: "queue.example.com",
    port: 6380,
    db: 2,
    username: "me",
    password: "p@ss/",
    tls: { servername: "queue.example.com" },
  });
  expect(redisAddress("redis://[::1]").options()).toEqual({ host: "::1", port: 6379, db: 0 });
  expect(inspect(await buildRequest({ redis: url }), { depth: null })).not.toMatch(/p(@|%40)ss/);
});

test.for([
  "",
  "secret",
  "localhost:6379",
  "redis://",
  "http://:secret@h",
  "redis://u:1/secret@h",
  "redis://u:1#secret@h",
  "redis://:secret%@h",
  "redis://h?password=secret",
])("the URL %j is refused without being quoted", async (redis) => {
  const error = await buildRequest({ redis }).catch((thrown) => thrown);
  expect(error).toBeInstanceOf(InputError);
  expect(error.message).toMatch(/^The Redis URL must be/);
  expect(error.message).not.toContain("secret");
});

test("text options of custom plug-ins, programs and models are not sent, and the rest is", async () => {
  const { catalog } = await loadFrom({
    "plugin.ts": `import { allow, defineDefense, z } from "skillsec-eval";
      export default defineDefense({ id: "remote", stage: "admission", description: "", create: () => ({ check: allow }),
        options: z.object({ apiKey: z.string().default(""), tries: z.int().default(1) }) });`,
  });
  const config: RunConfig = {
    ...DEFAULT_CONFIG,
    options: { "Remote.api_key": "private", "sarif-scanner.command": ["private"], tries: 2, clones: 3 },
    sweep: { apiKey: ["private"], "remote.tries": [1, 2] },
    configurations: { mine: { defense: "remote", options: { apiKey: "private" } } },
    models: {
      judge: { model: "local:/private", options: {} },
      agent: { model: "custom:m", options: { key: "private" } },
      planner: { model: "gemini:m", options: { temperature: 1 } },
    },
  };
  const sent = configToSend(config, catalog);
  expect(JSON.stringify(sent)).not.toContain("private");
  expect(sent).toMatchObject({ options: { tries: 2, clones: 3 }, sweep: { "remote.tries": [1, 2] } });
  expect(sent.models.planner).toEqual(config.models.planner);
  expect(configToUse(sent, config, catalog)).toEqual(config);
});

test("a worker takes no command, path or address from the queue", () => {
  const sent = { ...DEFAULT_CONFIG, options: { command: ["theirs"] } };
  expect(() => configToUse(sent, DEFAULT_CONFIG, BUILT_IN)).toThrow("the option command is not sent to workers");
  const own = { ...DEFAULT_CONFIG, options: { command: ["mine"] } };
  expect(configToUse(sent, own, BUILT_IN).options).toEqual(own.options);
  for (const model of ["local:/some/folder", "local:someone/model", "gemini:../other", "custom:m"])
    expect(() => modelsToUse({ judge: { model, options: {} } }, {})).toThrow("is not sent to workers");
});

test("inputs are sent as data, including new fields, and their code is never sent", async () => {
  const builtIn = await wholeInputs();
  const inputs = {
    ...builtIn,
    corpus: { ...builtIn.corpus, skills: builtIn.corpus.skills.slice(1) },
    queries: builtIn.queries.slice(1),
    added: { list: [1, 2], name: "new" },
  };
  const { index, parts } = indexInputs(inputs);
  const bodyStore = createBodyStore(folderWith(), 0);
  const fetched: unknown[] = [];
  const rebuilt = await inputsFrom(JSON.parse(JSON.stringify(index)), builtIn, bodyStore, async (hash) => {
    fetched.push(parts.get(hash));
    return parts.get(hash);
  });
  expect(rebuilt).toEqual(inputs);
  expect(rebuilt.payloads).toBe(builtIn.payloads);
  expect(fetched).toEqual([inputs.corpus.skills, inputs.queries, [1, 2]]);
  await expect(inputsFrom(index, builtIn, bodyStore, async () => [{ id: 1 }])).rejects.toThrow(
    "malformed input (corpus.skills.0.id",
  );
});

test("a mistyped flag is not echoed with its password", async () => {
  const { status, stderr } = await skillsec("bench", "--reddis=redis://:plum@tree9@localhost");
  expect([status, stderr]).toEqual([2, expect.stringContaining("--reddis=redis://…@localhost")]);
});
