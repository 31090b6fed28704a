import { mkdirSync, mkdtempSync, readdirSync, rmSync, symlinkSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import fc from "fast-check";
import { afterEach, beforeEach, expect, test } from "vitest";
import { describeSteps } from "../sandbox/step.ts";
import { ARGUMENTS, OPERATIONS, permissionsFor, TOOLS } from "../sandbox/tools.ts";
import { InputError } from "../util/errors.ts";
import { readSkills } from "./read.ts";
import { PERMISSIONS, type Skill } from "./skill.ts";
import { folderNameOf, skillFileText, writeSkillFolder } from "./write.ts";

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
  const unit = fc.constantFrom(..."a é🥕,:#\"'\\([-\t\n\u0085\u200b\u2028\uFEFF\u001b", "\n---\n", "null");
  const text = fc.string({ unit }).filter((value) => value.trim() !== "");
  const list = fc.array(text, { maxLength: 3 });
  const dependencies = fc.array(fc.record({ name: text, version: text, source: text, integrity: text }), {
    minLength: 1,
    maxLength: 2,
  });
  const texts = { name: text, description: text, version: text, instructions: text };
  const fields = fc.record({ ...texts, tags: list, dependencies });
  const grant = fc.record({
    permissions: fc.subarray(PERMISSIONS.toSorted()),
    tools: fc.tuple(fc.subarray(TOOLS), list).map((lists) => lists.flat().sort()),
  });
  await fc.assert(
    fc.asyncProperty(fields, grant, async (values, declared) => {
      await writeSkillFolder({ ...SKILL, ...values, ...declared }, folder);
      expect(await readSkills(folder)).toMatchObject({
        skills: [{ ...values, declared, files: SKILL.files }],
        errors: [],
      });
    }),
    { seed: 1, numRuns: 60 },
  );
});

test("the frontmatter has only the format's fields, all as text, and agents' names for tools", () => {
  const tools = ["run_shell", "read_file", "send_mail"];
  expect(skillFileText({ ...SKILL, tags: ["a", "b c"], tools, permissions: permissionsFor(tools) })).toBe(`---
name: "demo"
description: "Text."
allowed-tools: "Read Bash"
metadata:
  version: "1.10"
  tags: "a, b c"
  skillsec-permissions: "fs.read, mail, shell"
  skillsec-tools: "Read, Bash, Send an email"
---
`);
});

test("generated steps name no simulated tool, and keep their arguments", () => {
  const steps = OPERATIONS.map((tool) => ({ tool, args: { [ARGUMENTS[tool][0]]: "x" } }));
  const instructions = describeSteps([{ if: { value: "a", matches: "b" }, yes: steps }]);
  const text = skillFileText({ ...SKILL, tools: TOOLS, instructions });
  expect(text).not.toMatch(new RegExp(OPERATIONS.join("|")));
  expect(text).toContain("4. Call `Bash` with command `x`.\n");
  expect(text).toContain("6. Send a POST request with url `x`.\n");
  expect(text.match(/ `x`\./g)).toHaveLength(OPERATIONS.length);
});

test.each(["Gemini has `read_file`.", "1. Call `read_file` with care.", "1. Call `read_file` with handle `h`."])(
  "a skill's own words stay: %s",
  (instructions) => expect(skillFileText({ ...SKILL, instructions })).toContain(instructions),
);

test.each([
  ["pdf-2", "pdf-2"],
  ["résumé", "résumé"],
  ["../x", "skill"],
  ["My Skill", "skill"],
  ["nul", "skill"],
  ["x".repeat(256), "skill"],
])("the folder of %s is %s", (name, expected) => expect(folderNameOf({ name })).toBe(expected));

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
