import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, expect, test } from "vitest";
import { InputError } from "../../core/util/errors.ts";
import { writeRun } from "../../reports/fixtures/runs.ts";
import { skillsec } from "../fixtures/command.ts";
import { report } from "./report.ts";

const root = mkdtempSync(join(tmpdir(), "skillsec-report-"));
const at = (...parts: string[]): string => join(root, ...parts);
afterAll(() => rmSync(root, { recursive: true }));

const first = writeRun(at("a", "run"), { stages: ["planner"] });
const second = writeRun(at("b", "run"), { stages: ["runtime"], finished: false });

test("several runs get a subfolder each, with the bytes that one alone gets in another process", async () => {
  const { status, stderr } = await skillsec("report", first, second, "--out", at("both"));
  expect(status).toBe(0);
  expect(stderr).toMatch(/^warning: .* is unfinished[^\n]*\n$/);
  expect(existsSync(at("both", "run-2", "tables", "table5-runtime.tex"))).toBe(true);

  await report([first], { out: at("one") });
  for (const file of [
    "tables.md",
    ...["vl.json", "svg", "pdf", "png"].map((type) => `charts/attack-success.${type}`),
  ]) {
    expect(readFileSync(at("one", file)).equals(readFileSync(at("both", "run", file))), file).toBe(true);
  }
});

test("a folder that is no run, or has no trials, is bad input and nothing is written", async () => {
  await expect(report([first, root], { out: at("none") })).rejects.toThrow(InputError);
  writeFileSync(join(writeRun(at("empty"), { stages: ["planner"] }), "trials.jsonl"), "");
  await expect(report([at("empty")], { out: at("none") })).rejects.toThrow(/no trials/);
  expect(existsSync(at("none"))).toBe(false);
});
