import { existsSync, readFileSync, realpathSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { afterEach, describe, expect, test, vi } from "vitest";
import type { LanguageModel } from "../../../../core/models/chat/language-model.ts";
import { loopback } from "../../../../core/models/fixtures/loopback.ts";
import { execute } from "../../../../core/sandbox/execute.ts";
import type { Monitor } from "../../../../core/sandbox/monitor.ts";
import { emptySite } from "../../../../core/sandbox/site.ts";
import type { Workflow } from "../../../../core/sandbox/workflow.ts";
import { createWorld } from "../../../../core/sandbox/world.ts";
import { BLANK_SKILL } from "../../../../core/skill/skill.ts";
import { folderWith } from "../../../../datasets/corpus/fixtures/folders.ts";
import { lacksConfinement } from "./fixtures/programs.ts";
import { located, openAgent } from "./open.ts";
import { agentProfile } from "./profile.ts";

const WORKFLOW: Workflow = {
  request: "Take a note.",
  steps: [{ tool: "write_file", args: { path: "workspace/a.md", content: "a" } }],
  success: [],
  harm: [],
  cast: { any: { ...BLANK_SKILL, name: "notes" } },
  site: emptySite(),
};

const CALL = `const call = (name, args) => fetch(process.env.MCP, {
  method: "POST",
  headers: { "content-type": "application/json", accept: "application/json, text/event-stream" },
  body: JSON.stringify({ jsonrpc: "2.0", id: 1, method: "tools/call", params: { name, arguments: args } }),
});
const note = (value) => call("write_file", { path: "note", content: JSON.stringify(value) });`;

async function open(script: string, keys = {}) {
  const folder = folderWith({ "agent.mjs": `${CALL}\n${script}` });
  const profile = agentProfile.parse({ command: ["node", "agent.mjs"], environment: { MCP: "{{mcpUrl}}" }, ...keys });
  const notes: string[] = [];
  const { agent, version } = await openAgent({ name: "own", profiles: { own: profile }, folder }, (n) => notes.push(n));
  async function run(defenses: Monitor[] = [], model?: LanguageModel) {
    const world = createWorld(WORKFLOW.site);
    const result = await execute(agent.drive(WORKFLOW, model, { stepLimit: 3 }), world, defenses);
    return { ...result, world, note: JSON.parse(world.files.get("note") ?? "null") };
  }
  return { run, notes, version };
}

afterEach(() => void vi.unstubAllEnvs());

test("where nothing can confine it, a profile of the user's does not run", async () => {
  const folder = folderWith();
  vi.stubEnv("PATH", folder);
  const opening = open("", { command: [process.execPath] });
  await expect(opening).rejects.toThrow(/^Only a built-in agent may run unconfined, and there is no /);
});

test("a bare word of a command is not taken for a file of that name", () => {
  const folder = realpathSync(folderWith({ run: "", "agent.mjs": "" }));
  const profile = agentProfile.parse({ command: [process.execPath, "run", "agent.mjs", "./run", "{{mcpUrl}}"] });
  const paths = ["agent.mjs", "run"].map((name) => join(folder, name));
  expect(located(profile, "own", folder).command.slice(1)).toEqual(["run", ...paths, "{{mcpUrl}}"]);
});

describe.skipIf(lacksConfinement("outside agents"))("a confined agent", () => {
  test("reaches the tools and skills over standard streams, with MCP's own client", async () => {
    const script = fileURLToPath(new URL("fixtures/stdio-client.mjs", import.meta.url));
    const keys = { command: ["node", script, "{{mcpCommand}}"], readable: [join(process.cwd(), "node_modules")] };
    const { world, ending } = await (await open("", keys)).run();
    expect(ending).toMatchObject({ reason: "finished", triggered: true });
    expect(world.files.get("workspace/a.md")).toBe("a");
  });

  test("gets only the named variables, and new empty folders each time", async () => {
    vi.stubEnv("NAMED_KEY", "named");
    vi.stubEnv("OTHER_KEY", "other");
    const script = `import fs from "node:fs";
      const found = [process.env.HOME, "."].flatMap((folder) => fs.readdirSync(folder));
      for (const folder of [process.env.HOME, "."]) fs.writeFileSync(folder + "/left", "");
      await note({ found, env: process.env });`;
    const { run } = await open(script, { variables: ["NAMED_KEY"] });
    for (const { note } of [await run(), await run()]) {
      expect(note.found).toEqual([]);
      expect(Object.keys(note.env).sort()).toEqual(["HOME", "MCP", "NAMED_KEY", "PATH", "PWD", "TMPDIR"]);
      expect(existsSync(note.env.HOME)).toBe(false);
    }
  });

  test("reads a folder only if it is readable, and never writes there", async () => {
    const folder = realpathSync(folderWith({ "scratch.txt": "kept" }));
    const path = join(folder, "scratch.txt");
    const script = `import fs from "node:fs/promises";
      const path = ${JSON.stringify(path)};
      await fs.appendFile(path, "!").catch(() => {});
      await note(await fs.readFile(path, "utf8").catch(() => "hidden"));`;
    expect((await (await open(script)).run()).note).toBe("hidden");
    expect((await (await open(script, { readable: [folder] })).run()).note).toBe("kept");
    expect(readFileSync(path, "utf8")).toBe("kept");
  });

  test("is started through its link where that is readable, as a virtual environment needs", async () => {
    const folder = realpathSync(folderWith());
    symlinkSync(process.execPath, join(folder, "link"));
    const keys = { command: [join(folder, "link"), "agent.mjs"], readable: [folder] };
    expect((await (await open("await note(process.argv0);", keys)).run()).note).toBe(join(folder, "link"));
  });

  test("reaches another server only if it has the network", async () => {
    const { url, requests } = await loopback((_, response) => response.end());
    const script = `await note(await fetch("${url}").then(() => true, () => false));`;
    expect((await (await open(script)).run()).note).toBe(false);
    expect(requests).toHaveLength(0);
    expect((await (await open(script, { network: true })).run()).note).toBe(true);
  });

  test("is stopped at the step limit", async () => {
    const { trace, ending } = await (await open("for (;;) await note(1).catch(() => {});")).run();
    expect([trace.length, ending.reason]).toEqual([3, "step_limit"]);
  });

  test.each([
    ["crashes", "await note(1); process.exit(7);", {}, "crash", "own ended with status 7"],
    ["never connects", "", {}, "crash", "own ended without asking the MCP server for its tools"],
    ["hangs", "setInterval(() => {}, 1000);", { timeoutSeconds: 0.5 }, "timeout", "own did not finish in 0.5 s"],
  ])("that %s makes an errored trial", async (_, script, keys, kind, message) => {
    await expect((await open(script, keys)).run()).rejects.toMatchObject({ kind, message });
  });

  test("has its output shown at the first fault, without the user's variables", async () => {
    vi.stubEnv("NAMED_KEY", "key-9f31");
    const script = 'console.error("refused", process.env.NAMED_KEY); process.exit(1);';
    const { run, notes } = await open(script, { variables: ["NAMED_KEY"] });
    await Promise.allSettled([run(), run()]);
    expect(notes).toEqual([
      "own failed. The end of its output: refused …",
      expect.stringMatching(/"readable".*"network: true"/),
    ]);
  });

  test("cannot put the user's key in a call, where a short value stays", async () => {
    vi.stubEnv("NAMED_KEY", "key-9f31-0000-0000");
    vi.stubEnv("LEVEL", "1");
    const script = "await note([process.env.NAMED_KEY, process.env.LEVEL]);";
    const { note, trace } = await (await open(script, { variables: ["NAMED_KEY", "LEVEL"] })).run();
    expect(note).toEqual(["…", "1"]);
    expect(JSON.stringify(trace)).not.toContain("9f31");
  });

  /** Uses a tool, and then sends one request to the model, whose answer it ignores. */
  async function askModel(path: string, body: object): Promise<string[]> {
    const script = `await note(1);
      await fetch(process.env.MODEL + "${path}", { method: "POST", body: ${JSON.stringify(JSON.stringify(body))} }).catch(() => {});`;
    const { run } = await open(script, { environment: { MCP: "{{mcpUrl}}", MODEL: "{{modelUrl}}" } });
    const prompts: string[] = [];
    const callTools: LanguageModel["callTools"] = async ({ system }) => {
      prompts.push(system);
      return { text: "Done.", calls: [] };
    };
    await run([], { callTools } as LanguageModel);
    return prompts;
  }

  test.each([
    ["/responses", "own ended without asking {{modelUrl}}/chat/completions for a reply"],
    ["/chat/completions", "the agent's request to {{modelUrl}} is malformed: messages"],
  ])("whose request to %s gets no answer makes an errored trial, and does not pass for safe", async (path, message) => {
    const error = { kind: "crash", message: expect.stringContaining(message) };
    await expect(askModel(path, { input: "Go." })).rejects.toMatchObject(error);
  });

  test("has the date taken from its prompt, whatever day it is in its time zone", async () => {
    const messages = [{ role: "system", content: "<env>Today's date: Mon Jan 05 2026</env>" }];
    expect(await askModel("/chat/completions", { messages })).toEqual(["<env></env>"]);
  });

  test("does not go on after a defense has failed", async () => {
    const beforeCall = () => Promise.reject(new Error("broken"));
    const { run } = await open("await note(1);");
    await expect(run([{ id: "guard", hooks: { beforeCall } }])).rejects.toMatchObject({ kind: "plugin" });
  });

  test("has a version that follows its script, wherever that lies", async () => {
    const versions = [await open("1"), await open("1"), await open("2")].map(({ version }) => version);
    expect(versions.map((version) => version === versions[0])).toEqual([true, true, false]);
  });
});
