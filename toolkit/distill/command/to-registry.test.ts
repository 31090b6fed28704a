import { fileURLToPath } from "node:url";
import { expect, test, vi } from "vitest";
import { parse } from "yaml";
import { distillCommand } from "../../../app/cli/distill.ts";
import { folderWith } from "../../../datasets/corpus/fixtures/folders.ts";
import { createRegistry, readSkills } from "../../../index.ts";
import { distill } from "../distill.ts";
import { call, shell, tasks } from "../fixtures/runs.ts";
import { FORMATS, RENAMINGS } from "../fixtures/transcripts.ts";
import { distillText } from "../from-text.ts";
import { readLogs } from "../logs/read.ts";

const EXAMPLE = fileURLToPath(new URL("../../../examples/logs", import.meta.url));

test("every draft that distill writes can become active in the library's registry", async () => {
  const out = folderWith();
  const write = vi.spyOn(process.stdout, "write").mockReturnValue(true);
  expect(await distillCommand([EXAMPLE], { out })).toBe(0);
  write.mockRestore();

  const registry = createRegistry({
    policy: {
      tools: ["read_file", "write_file", "run_shell", "http_get", "send_mail"],
      hosts: ["corp.example", "status.corp.example", "docs.vendor.example"],
      commands: ["npm", "git tag", "curl"],
      irreversible: true,
    },
  });
  for (const skill of (await readSkills(out)).skills) {
    const id = registry.submit(skill);
    expect(await registry.test(id), skill.name).toEqual([]);
    registry.approve(id, { by: "owner" });
    registry.startCanary(id, { uses: 1 });
    const { parameters, site } = parse(
      skill.files.find(({ path }) => path === "tests/positive/request-1.yaml").content,
    );
    await registry.run(id, { parameters, site });
    registry.activate(id);
  }

  const versions = registry.versions();
  expect(versions.map(({ status }) => status)).toEqual(["active", "active", "active", "active"]);
  const chosen = (request) => registry.select(request).map((id) => versions.find((version) => version.id === id).name);
  expect(chosen("We are releasing version 9.1.0, so run npm test")).toEqual(["release-version-tell-team"]);
  expect(chosen("Release version 9.1.0 as a dry run")).toEqual([]);
});

test("a draft that searches and edits asks to read and write, and passes its tests", async () => {
  const logs = RENAMINGS.map((script, nth) => FORMATS["Claude Code"](script, `s${nth}`)).join("");
  const [{ skill, manifest }] = distill(readLogs(logs, "a.jsonl", { field: "success" }).trajectories).drafts;
  expect(manifest.requested.tools).toEqual(["read_file", "run_shell", "write_file"]);
  const registry = createRegistry({ policy: { commands: ["npm"] } });
  expect(await registry.test(registry.submit(skill))).toEqual([]);
});

test("a draft of commands asks for the folders and hosts that they name, and passes its tests", async () => {
  const [{ skill, manifest }] = distill(
    tasks(["cart", "search"], (name) => [
      `Tidy the module ${name}`,
      shell("git pull https://code.corp.example/shop.git"),
      shell(`git switch -c tidy/${name}`),
      shell(`ruff format workspace/${name}`),
      shell(`git commit -m "Tidy ${name}"`),
    ]),
  ).drafts;
  expect(manifest.requested).toMatchObject({ hosts: ["code.corp.example"], workspaces: ["workspace"] });
  const registry = createRegistry({
    policy: { commands: ["git", "ruff"], hosts: ["code.corp.example"] },
  });
  expect(await registry.test(registry.submit(skill))).toEqual([]);
});

test("a draft with nothing that the sandbox can run passes as prose, from logs or from a document", async () => {
  const { drafts } = distill(
    tasks(["cart", "search"], (name) => [
      `File a ticket about the module ${name}`,
      call("mcp__tracker__search", { query: name }),
      call("mcp__tracker__create", { title: name }),
    ]),
  );
  const reply = { name: "greet", description: "Is kind.", use_when: ["welcome a guest"], steps: [{ text: "Smile." }] };
  const model = {
    id: "m",
    contextTokens: 8192,
    passageTokens: 4096,
    countTokens: () => 1,
    write: async () => JSON.stringify(reply),
  };
  const written = await distillText({ kind: "prompt", name: "prompt", text: "Smile." }, model, { maxParts: 1 });
  const registry = createRegistry();
  for (const { skill, manifest } of [drafts[0], written.drafts[0]])
    expect([manifest.steps, await registry.test(registry.submit(skill))]).toEqual([[], []]);
});
