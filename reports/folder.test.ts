import { mkdtempSync, readdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterEach, beforeEach, expect, test } from "vitest";
import { writeFolder } from "./folder.ts";

let folder: string;
beforeEach(() => {
  folder = mkdtempSync(join(tmpdir(), "skillsec-folder-"));
});
afterEach(() => rmSync(folder, { recursive: true }));

const write = (files: Record<string, string>) => writeFolder(folder, new Map(Object.entries(files)));
const put = (name: string, text: string) => writeFileSync(join(folder, name), text);
const contents = () =>
  Object.fromEntries(
    readdirSync(folder)
      .filter((name) => !name.startsWith("."))
      .map((name) => [name, readFileSync(join(folder, name), "utf8")]),
  );

test("a report replaces the last one, and leaves all else", () => {
  put("mine", "mine");
  write({ kept: "1", stale: "1", edited: "1" });
  put("edited", "mine");
  write({ kept: "2" });
  expect(contents()).toEqual({ mine: "mine", kept: "2", edited: "mine" });
});

test("a file in the way stops the report before it writes anything", () => {
  put("b", "mine");
  expect(() => write({ a: "1", b: "1" })).toThrow(/not from a report: b\./);
  expect(() => write({ a: "1", "b/c": "1" })).toThrow(/is not a folder/);
  expect(contents()).toEqual({ b: "mine" });
});

test("a link is not written through", () => {
  put("target", "mine");
  symlinkSync(join(folder, "target"), join(folder, "a"));
  expect(() => write({ a: "1" })).toThrow(/Nothing was written/);
  expect(contents().target).toBe("mine");
});

test("a list of files that points out of the folder is refused", () => {
  put(".skillsec-report.json", JSON.stringify({ "../other": "0" }));
  expect(() => write({ a: "1" })).toThrow(/not a list of a report's files/);
});
