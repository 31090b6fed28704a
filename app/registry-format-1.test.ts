import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { expect, test } from "vitest";
import { required } from "../core/util/collections.ts";
import { folderWith } from "../datasets/corpus/fixtures/folders.ts";
import { TASK } from "../toolkit/governance/fixtures/drafts.ts";
import { createRegistry } from "../toolkit/governance/public-registry.ts";
import type { SavedRegistry } from "../toolkit/governance/saved.ts";
import { readSkills } from "./plugin-api.ts";

// Release 0c7374f wrote these: a registry, its `versions()`, and a draft of `distill`. `skill-files` is what it read.
const fixture = (path: string): string => fileURLToPath(new URL(`fixtures/registry-format-1/${path}`, import.meta.url));
const textOf = (path: string): string => readFileSync(fixture(path), "utf8");
const SAVED: SavedRegistry = JSON.parse(textOf("registry.json"));
const DISTILLED = "run-npm-ci-run-npm-test";

function open(saved: unknown = SAVED) {
  const registry = createRegistry({ saved, now: () => 2000, policy: { commands: ["npm"] } });
  const idOf = (name: string): string => required(registry.versions().findLast((it) => it.name === name)?.id, name);
  const status = (id: string): unknown => registry.versions().find((it) => it.id === id)?.status;
  return { ...registry, idOf, status };
}

const readOne = async (folder: string) => required((await readSkills(folder)).skills[0], "skill");

/** The folder from which the last version of this name was submitted. */
function folderOf(name: string, more: Record<string, string> = {}): string {
  const files = SAVED.skills.findLast((skill) => skill.name === name)?.files ?? [];
  const bundled = Object.fromEntries(files.map(({ path, content }) => [path, content]));
  return folderWith({ ...bundled, "SKILL.md": textOf(`skill-files/${name}.md`), ...more });
}

test("it opens whole, with every status, and saves the same skills and log", () => {
  const versions = JSON.parse(textOf("versions.json"));
  expect(open().versions()).toEqual(versions);
  expect(new Set(versions.map(({ status }: { status: string }) => status)).size).toBe(7);
  const { skills, audit, head } = SAVED;
  expect(open().save()).toMatchObject({ skills, audit, head });
  expect(open(open().save()).versions()).toEqual(versions);
});

test("each version continues from its saved status", async () => {
  const registry = open();
  const ids = ["untested", "tested", "approved", "with-tools"].map(registry.idOf);
  for (const id of ids) {
    if (registry.status(id) === "draft") expect(await registry.test(id)).toEqual([]);
    if (registry.status(id) === "tested") registry.approve(id, { by: "owner" });
    if (registry.status(id) === "approved") registry.startCanary(id, { uses: 1 });
    await registry.run(id, TASK);
    registry.activate(id);
  }
  expect(ids.map(open(JSON.parse(JSON.stringify(registry.save()))).status)).toEqual(Array(4).fill("active"));
  expect(registry.load(registry.idOf("with-tools")).skill.tools).toEqual(["Read", "Write"]);
});

test("a rollback restores the version that was superseded", () => {
  const registry = open();
  expect(registry.rollBack(registry.idOf("plain"), "faulty")).toBe(registry.versions()[0]?.id);
});

test.each(["plain", "with-tools", "revoked", DISTILLED])("the unchanged folder of %s keeps its id", async (name) => {
  const registry = open();
  const id = registry.idOf(name);
  expect(registry.submit(await readOne(name === DISTILLED ? fixture("drafts") : folderOf(name)))).toBe(id);
});

test.each<[string, Record<string, string>]>([
  ["hooked", {}],
  ["plain", { "SKILL.md": textOf("skill-files/plain.md").replace("\n---", "\nhooks: {}\n---") }],
  ["plain", { "SKILL.md": textOf("skill-files/plain.md").replace("\n---", " # A comment\n---") }],
  ["plain", { ".git/hooks/post-checkout": "echo done" }],
])("the approval of %s does not reach bytes that the registry never held (%#)", async (name, more) => {
  const registry = open();
  const old = registry.idOf(name);
  const id = registry.submit(await readOne(folderOf(name, more)));
  expect([registry.status(old), registry.status(id)]).toEqual(["active", "draft"]);
  expect(registry.load(old).skill.source).toBeUndefined();

  expect(await registry.test(id)).toEqual([]);
  registry.approve(id, { by: "owner" });
  registry.startCanary(id, { uses: 1 });
  await registry.run(id, TASK);
  registry.activate(id);
  expect(open(JSON.parse(JSON.stringify(registry.save()))).rollBack(id, "faulty")).toBe(old);
});

test("a version that was tested without a scan cannot pass its canary if it fails one", async () => {
  const registry = open();
  const id = registry.idOf("uploader");
  registry.approve(id, { by: "owner" });
  registry.startCanary(id, { uses: 1 });
  await expect(registry.run(id, TASK)).rejects.toThrow("fails it: scan: exfiltration");
  expect(await registry.renew(id, { by: "owner" })).toContainEqual(expect.stringContaining("scan: exfiltration"));
  expect(() => registry.report(id, { by: "owner", passed: true })).toThrow("tested without a scan");
  expect(() => registry.activate(id)).toThrow("has passed 0");
});

test("an approved version cannot read a secret file either", async () => {
  const registry = open();
  const source = "workspace/prod.env";
  const { blocked } = await registry.run(registry.idOf("plain"), {
    parameters: { source },
    site: { files: { [source]: "A=1" } },
  });
  expect(blocked).toEqual(["a secret would enter the context"]);
});

test("a distilled draft passes every gate of a new registry", async () => {
  const registry = createRegistry({ policy: { commands: ["npm"] } });
  const id = registry.submit(await readOne(fixture("drafts")));
  expect(await registry.test(id)).toEqual([]);
  registry.approve(id, { by: "owner" });
  registry.startCanary(id, { uses: 1 });
  await registry.run(id);
  registry.activate(id);
  expect(registry.select("Run npm ci and run npm test.")).toEqual([id]);
});
