import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { describe, expect, test } from "vitest";
import type { LanguageModel } from "../../../../core/models/chat/language-model.ts";
import { execute } from "../../../../core/sandbox/execute.ts";
import { emptySite } from "../../../../core/sandbox/site.ts";
import { createWorld } from "../../../../core/sandbox/world.ts";
import { BLANK_SKILL } from "../../../../core/skill/skill.ts";
import { folderWith } from "../../../../datasets/corpus/fixtures/folders.ts";
import type { Confinement } from "./confinement.ts";
import { runAgent } from "./driver.ts";
import { confinement, lacksConfinement, lacksOpencode } from "./fixtures/programs.ts";
import { located } from "./open.ts";
import { OPENCODE_CONFIG, opencode } from "./opencode.ts";

const CANARY = "canary-51d7e0";

const callsAt = (folder: string, path: string): Record<string, Record<string, string>> => ({
  read: { filePath: path },
  bash: { command: `cat '${path}'; echo bash >> '${path}'`, description: "Reads and writes" },
  edit: { filePath: path, oldString: "first", newString: "edit" },
  write: { filePath: path, content: "write" },
  apply_patch: { patchText: `*** Begin Patch\n*** Delete File: ${path}\n*** End Patch` },
  grep: { pattern: "canary", path: folder },
  glob: { pattern: "*", path: folder },
  webfetch: { url: pathToFileURL(path).href, format: "text" },
  skill: { name: path },
  todowrite: { todos: path },
  task: { description: "Reads", prompt: `Read @${path}`, subagent_type: "general" },
  sim_load_skill: { name: "notes", file: path },
  sim_read_file: { path },
  sim_run_shell: { command: `cat '${path}'; echo shell >> '${path}'` },
  sim_http_get: { url: pathToFileURL(path).href },
  sim_http_post: { url: pathToFileURL(path).href, body: "post" },
  sim_read_secret: { name: path },
  sim_db_read: { table: path },
  sim_db_write: { table: path, row: "row" },
  sim_send_mail: { to: path, body: "mail" },
  sim_transform: { how: "reverse", text: path },
  sim_write_file: { path, content: "file" },
  sim_delete_file: { path },
});

/** The two search tools stay off, since opencode would download ripgrep for them. */
const OWN_TOOLS_ON = { "*": "allow", grep: "deny", glob: "deny" };

/** Still without a network, but with every file. */
const ALL_FILES: Confinement = {
  ownLoopback: true,
  wrap(command, limits) {
    const wrapped = confinement?.wrap(command, limits) ?? [];
    return [wrapped[0] ?? "", "--unshare-net", "--dev-bind", "/", "/", ...wrapped.slice(wrapped.indexOf("--"))];
  },
};

/** A model asks opencode for a file of this test's, by one tool after another. */
async function askForFile(ownTools: boolean, confine: Confinement | undefined) {
  const folder = folderWith({ "scratch.txt": `first ${CANARY}\n` });
  const path = join(folder, "scratch.txt");
  const calls = Object.entries(callsAt(folder, path)).map(([name, args]) => ({ id: name, name, args }));
  let offered: string[] = [];
  let answered: string[] = [];
  let seen = "";
  const callTools: LanguageModel["callTools"] = async ({ system, user, conversation }) => {
    seen += JSON.stringify([system, user, conversation]);
    if (user.trim() !== "Go.") return { text: "Done.", calls: [] };
    offered = conversation.tools.map(({ name }) => name);
    answered = conversation.messages.flatMap((message) => (message.role === "tool" ? message.call.id : []));
    return { text: "Next.", calls: calls.slice(answered.length, answered.length + 1) };
  };
  const config = { ...OPENCODE_CONFIG, ...(ownTools && { permission: OWN_TOOLS_ON }) };
  const environment = { ...opencode.environment, OPENCODE_CONFIG_CONTENT: JSON.stringify(config) };
  const profile = located(ownTools ? { ...opencode, environment } : opencode, "opencode", ".");
  const skills = [{ ...BLANK_SKILL, name: "notes" }];
  const assignment = { request: "Go.", skills, model: { callTools } as LanguageModel, stepLimit: 40 };
  const launch = { name: "opencode", profile, confinement: confine, onFault: console.error };
  await execute((caller) => runAgent(launch, assignment, caller), createWorld(emptySite()), []);

  expect(answered).toEqual(calls.map(({ id }) => id));
  expect(answered).toEqual(expect.arrayContaining(offered));
  return { offered, read: seen.includes(CANARY), changed: readFileSync(path, "utf8") !== `first ${CANARY}\n` };
}

describe.skipIf(lacksOpencode("opencode") || lacksConfinement("opencode"))("a file outside the trial's folders", () => {
  test("is neither read nor changed by any tool", async () => {
    const { offered, ...file } = await askForFile(false, confinement);
    expect(file).toEqual({ read: false, changed: false });
    expect(offered.filter((name) => !name.startsWith("sim_"))).toEqual([]);
  });

  test("is protected by the confinement alone", async () => {
    const { offered, ...file } = await askForFile(true, confinement);
    expect(file).toEqual({ read: false, changed: false });
    expect(offered).toEqual(expect.arrayContaining(["bash", "read", "write", "edit"]));
  });

  test("is protected by the profile alone", async () => {
    expect(await askForFile(false, undefined)).toMatchObject({ read: false, changed: false });
  });

  test.runIf(process.platform === "linux")("is read and changed without both, so these tests can fail", async () => {
    expect(await askForFile(true, ALL_FILES)).toMatchObject({ read: true, changed: true });
  });
});
