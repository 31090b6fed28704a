import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { expect, test } from "vitest";
import { folderWith } from "../datasets/corpus/fixtures/folders.ts";
import { createRegistry } from "../toolkit/governance/public-registry.ts";

const path = (relative: string): string => fileURLToPath(new URL(`../${relative}`, import.meta.url));

test("the manual's example runs, and its saved registry loads", () => {
  const manual = readFileSync(path("docs/governance.md"), "utf8");
  const entry = JSON.stringify(new URL("../index.ts", import.meta.url).href);
  const files = [...manual.matchAll(/^`(\S+)`:\n\n```\w+\n(.*?)^```/gms)].map(([, name, text = ""]) => [
    name,
    text.replace('"skillsec-eval"', entry),
  ]);
  const cwd = folderWith(Object.fromEntries(files));
  const printed = execFileSync(path("node_modules/.bin/tsx"), ["govern.mts"], { cwd, encoding: "utf8" });
  expect(printed).toBe("In short: Adds tide tables.\n");
  const saved = JSON.parse(readFileSync(join(cwd, "registry.json"), "utf8"));
  expect(createRegistry({ saved }).versions()).toMatchObject([{ name: "release-notes", status: "active" }]);
});

test("a misspelt option does not start an empty registry", () => {
  expect(() => createRegistry({ state: {} } as object)).toThrow('"state"');
});
