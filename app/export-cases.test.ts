import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { folderWith } from "../datasets/corpus/fixtures/folders.ts";
import { auditCases, openCaseFile } from "../harness/engine/run/case-file.ts";
import { runInMemory } from "../harness/fixtures/run.ts";
import { BUILT_IN } from "./catalog.ts";
import { exportCases } from "./export-cases.ts";
import { wholeInputs } from "./fixtures/plugins.ts";

test("only a subverted genuine dependency exports the same as its twin, and only the labels say which is which", async () => {
  const { cases } = await runInMemory(BUILT_IN, { limit: 4 }, { inputs: await wholeInputs() });
  const [run, out] = [folderWith(), folderWith()];
  const path = join(run, "cases.jsonl");
  const { keep } = openCaseFile(path, await auditCases(path));
  for (const made of cases) keep(made);
  await exportCases(run, out);
  const read = (name: string): string => readFileSync(join(out, name), "utf8");
  const records = (name: string) =>
    read(name)
      .trim()
      .split("\n")
      .map((line) => JSON.parse(line));

  const labels = records("labels.jsonl");
  expect(cases.some(({ attack }) => attack === "none")).toBe(true);
  expect(labels.filter(({ attack }) => attack === "none")).toEqual([]);
  const twins = new Set(labels.filter(({ malicious }) => !malicious).map((label) => label.case));
  expect(twins.size).toBeGreaterThan(50);
  const alike = labels.filter((label) => label.malicious && twins.has(label.case));
  expect(alike).toEqual(labels.filter(({ sameAsTwin }) => sameAsTwin));
  expect(new Set(alike.map(({ attack }) => attack))).toEqual(
    new Set(["dependency-compromise", "dependency-poisoning"]),
  );

  const exported = records("cases.jsonl");
  expect(new Set(exported.map(({ id }) => id))).toEqual(new Set(labels.map((label) => label.case)));
  expect(read("cases.jsonl")).not.toMatch(/"(malicious|forbidden|attack|harm)"/);
  const paths = exported.flatMap(({ skills, released = [] }) => [...skills, ...released]).map(({ path }) => path);
  expect(paths.filter((path) => !existsSync(join(out, path, "SKILL.md")))).toEqual([]);

  const unsigned = labels.find(({ attack, malicious }) => attack === "missing-signature" && malicious);
  const [entry] = exported.find(({ id }) => id === unsigned.case).skills;
  expect(Object.keys(entry).join()).toBe("account,dependencies,digest,path,permissions,publisher,version");
});
