import { join } from "node:path";
import { expect, test } from "vitest";
import { folderWith } from "../datasets/corpus/fixtures/folders.ts";
import { prepareRun } from "./bench.ts";
import { skillsec } from "./fixtures/command.ts";
import { buildRequest } from "./request.ts";

const profile = (keys: string): string => `agent: own\nagents:\n  own:\n${keys.replace(/^/gm, "    ")}\n`;
const COMMAND = 'command: [node, "{{mcpUrl}}"]';

async function prepare(text: string): Promise<unknown> {
  const request = await buildRequest({ config: join(folderWith({ "run.yaml": text }), "run.yaml") });
  return prepareRun(request, () => {}).catch(request.blame);
}

test("an agent brings its own defaults, which flags replace", async () => {
  const { config } = await buildRequest({ agent: "opencode" });
  expect(config).toMatchObject({ stages: ["runtime"], settings: ["naive"], limit: 10 });
  expect((await buildRequest({ agent: "opencode", limit: "50" })).config.limit).toBe(50);
});

test.each(["--agent", "--corpus", "--queries", "--labelled", "--config"])("a second %s is refused", async (flag) => {
  const { status, stderr } = await skillsec("bench", flag, "one", flag, "two");
  expect([status, stderr]).toEqual([2, expect.stringContaining("takes one value")]);
});

test.each([
  ["agent: other", /run.yaml:1: agent: Unknown agent "other". Valid: opencode\./],
  ["agent: constructor", /Unknown agent "constructor"/],
  ["agent: opencode\nstage: planner", /at the runtime stage only/],
  ["agent: opencode\nredis: redis://127.0.0.1", /Leave out --redis/],
  [`agent: opencode\nagents: {opencode: {${COMMAND}}}`, /opencode is a built-in agent/],
  [profile("command: node agent.mjs"), /run.yaml:4: .*must be a list/],
  [profile("command: [node]"), /must give the agent \{\{mcpUrl\}\} or \{\{mcpCommand\}\}/],
  [profile('command: [node, "{{mcpURL}}"]'), /unknown placeholder. Valid: \{\{request\}\}/],
  [profile(`${COMMAND}\nenvironment: {HOME: /home/me}`), /is set for each trial/],
  [profile(`${COMMAND}\nvariables: [SKILLSEC_UNSET_KEY]`), /SKILLSEC_UNSET_KEY, which is not set/],
  [profile(`${COMMAND}\nreadable: [missing]`), /is to read missing, which does not exist/],
  [profile('command: [./missing, "{{mcpUrl}}"]'), /Cannot find the program \.\/missing of the agent own/],
])("%j is refused", async (text, message) => {
  await expect(prepare(text)).rejects.toThrow(message);
});
