import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { InputError } from "../../core/util/errors.ts";
import { inspect } from "./inspect.ts";

let dir: string;
let output: string;

beforeEach(() => {
  dir = mkdtempSync(join(tmpdir(), "skillsec-inspect-"));
  output = "";
  vi.spyOn(process.stdout, "write").mockImplementation((chunk) => {
    output += chunk;
    return true;
  });
});
afterEach(() => {
  vi.restoreAllMocks();
  rmSync(dir, { recursive: true });
});

function put(name: string, yaml: string): void {
  mkdirSync(join(dir, name));
  writeFileSync(join(dir, name, "SKILL.md"), `---\nname: ${name}\n${yaml}\n---\nBody\n`);
}

test("JSON holds the documented fields only, and a bad skill gives status 3", async () => {
  put("a", "description: One.\ntags: x");
  put("b", "description: Two.\nversion: 1.10\nallowed-tools: Read");
  put("c", "");
  expect(await inspect(dir, { json: true })).toBe(3);
  expect(JSON.parse(output)).toStrictEqual({
    skills: [
      { path: "a", name: "a", description: "One.", warnings: [] },
      { path: "b", name: "b", description: "Two.", version: "1.10", allowedTools: ["Read"], warnings: [] },
    ],
    errors: [{ path: "c/SKILL.md", message: "the frontmatter has no description" }],
  });
});

test("text shows warnings and errors", async () => {
  put("a", "description: Use when: asked");
  put("b", "");
  expect(await inspect(dir, {})).toBe(3);
  expect(output).toMatch(
    /description: +Use when: asked\n +warning: .*\n\nerror: b\/SKILL.md: .*\n1 skill read, 1 error\n$/,
  );
});

test.each([true, false])("control characters are shown, not obeyed (json: %s)", async (json) => {
  put("a", 'description: "\\e[2J\\u009b\\u202e\\nforged"');
  expect(await inspect(dir, { json })).toBe(0);
  expect(output).toContain("\\u001b[2J\\u009b\\u202e\\nforged");
});

test("a folder with no skill is bad input", async () => {
  await expect(inspect(dir, {})).rejects.toThrow(InputError);
  await expect(inspect(dir, {})).rejects.toThrow("No skills found");
});
