import { mkdirSync, mkdtempSync, readdirSync, rmSync, symlinkSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import fc from "fast-check";
import { afterEach, beforeEach, expect, test } from "vitest";
import { InputError } from "../util/errors.ts";
import { readSkills } from "./read.ts";
import type { Skill } from "./skill.ts";
import { writeSkillFolder } from "./write.ts";

const SKILL: Skill = {
  name: "demo",
  description: "Text.",
  tags: [],
  instructions: "",
  files: [
    { path: "assets/dot.bin", encoding: "base64", content: "/wA=" },
    { path: "scripts/run.sh", encoding: "utf8", content: "\uFEFFecho é\r\n" },
  ],
  permissions: [],
  tools: [],
  publisher: "example",
  version: "1.10",
  dependencies: [],
};
const withFile = (path: string): Skill => ({ ...SKILL, files: [{ path, encoding: "utf8", content: "x" }] });

let temp: string;
let folder: string;

beforeEach(() => {
  temp = mkdtempSync(join(tmpdir(), "skillsec-write-"));
  folder = join(temp, "demo");
});
afterEach(() => rmSync(temp, { recursive: true }));

test("reading gives back what was written", async () => {
  const unit = fc.constantFrom(..."a é🥕,:#\"'\\(\t\n\u0085\u200b\u2028\uFEFF\u001b", "\n---\n", "null");
  const text = fc.string({ unit }).filter((value) => value.trim() !== "");
  const list = fc.array(text, { maxLength: 3 });
  const fields = fc.record({ name: text, description: text, version: text, instructions: text, tags: list });
  await fc.assert(
    fc.asyncProperty(fields, list, async (values, tools) => {
      await writeSkillFolder({ ...SKILL, ...values, tools }, folder);
      expect(await readSkills(folder)).toMatchObject({
        skills: [{ ...values, allowedTools: tools, files: SKILL.files }],
        errors: [],
      });
    }),
    { seed: 1, numRuns: 60 },
  );
});

test.each(["../x", "a/../../x", "..\\x", "C:x", "", "a//b", ".git/config", "SKILL.md"])(
  "refuses the path %j before writing anything",
  async (path) => {
    await expect(writeSkillFolder(withFile(path), folder)).rejects.toThrow(InputError);
    expect(readdirSync(temp)).toEqual([]);
  },
);

test("refuses an absolute path", async () => {
  await expect(writeSkillFolder(withFile(join(temp, "x")), folder)).rejects.toThrow(InputError);
});

test.skipIf(process.platform === "win32")("does not write through a link", async () => {
  mkdirSync(folder);
  symlinkSync(temp, join(folder, "up"));
  symlinkSync(join(temp, "x"), join(folder, "x"));
  await expect(writeSkillFolder(withFile("up/x"), folder)).rejects.toThrow(InputError);
  await writeSkillFolder(withFile("x"), folder);
  expect(readdirSync(temp)).toEqual(["demo"]);
});
