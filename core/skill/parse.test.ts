import { describe, expect, test } from "vitest";
import { LIMITS, SkillError } from "./limits.ts";
import { parseSkillFile } from "./parse.ts";

const parse = (text: string) => parseSkillFile(Buffer.from(text), "demo");
const fields = (yaml: string) => parse(`---\n${yaml}\n---\nBody\n`);
const withExtra = (yaml: string) => fields(`name: demo\ndescription: Text.\n${yaml}`);

describe("values", () => {
  test.each(["007", "1e3", "0x1f", "true", "no", "null", "~", "2025-01-02"])("the name %s stays text", (name) => {
    expect(fields(`name: ${name}\ndescription: Text.`).name).toBe(name);
  });

  test.each(["name:", 'name: ""', "name: [a]"])("%s falls back to the folder", (line) => {
    expect(fields(`${line}\ndescription: Text.`)).toMatchObject({ name: "demo", warnings: [expect.any(String)] });
  });

  test.each([
    ["metadata:\n  version: 1.10", { version: "1.10" }],
    ["version: 2\nmetadata: { version: 1 }", { version: "2" }],
    ["version: !!float 1.10", { version: "1.10" }],
    ["metadata:\n  note: Use when: asked\n  version: 1.10", { version: "1.10" }],
    ["metadata:\n\ta: 1\n\ta: 2\n\tversion: 3", { version: "3" }],
    ["metadata:\n  a: 1\nmetadata:\n  version: 3", { version: "3" }],
    ['hint: a: b\nmetadata: {\n  "version": "3"\n}', { version: "3" }],
    ["base: &v 1.10\nhint: a: b\nversion: *v", { version: "1.10" }],
    ["base: &b\n  allowed-tools: Bash\n<<: *b", { allowedTools: ["Bash"] }],
    ["allowed-tools: Read\nallowed-tools: 'Read'", { allowedTools: ["Read"] }],
    ["allowed-tools:Read", { allowedTools: ["Read"] }],
    ["allowed-tools: *", { allowedTools: ["*"] }],
    ["allowed-tools: []", { allowedTools: [] }],
    ['allowed-tools: "Read", "Grep" # both', { allowedTools: ["Read", "Grep"] }],
    ["allowed-tools: [Read, Bash(ls {a,b})]", { allowedTools: ["Read", "Bash(ls {a,b})"] }],
    ["allowed-tools: Bash(echo $(date) a: b), Read", { allowedTools: ["Bash(echo $(date) a: b)", "Read"] }],
    ["allowed-tools:\n- Bash(echo a: b)\n- @notes/find", { allowedTools: ["Bash(echo a: b)", "@notes/find"] }],
    ["tags: a b, c", { tags: ["a b", "c"] }],
    ["tags: [@a, b]", { tags: ["@a", "b"] }],
    ["tags: [a, 1.10]\nkeywords: a, b\nmetadata:\n  tags:\n    - c", { tags: ["a", "1.10", "b", "c"] }],
    ["__proto__:\n  version: 1\nconstructor: 2\nversion: 3", { version: "3" }],
  ])("reads %j", (yaml, want) => {
    expect(withExtra(yaml)).toMatchObject({ name: "demo", description: "Text.", ...want });
  });

  test("null is no version, no tags and no grant", () => {
    expect(withExtra("version: null\ntags: ~\nallowed-tools:")).toStrictEqual(withExtra(""));
  });
});

describe("repairs", () => {
  test.each([
    "@team reviews",
    "`ls` lists",
    "*Bold* start",
    "*important*",
    "& more",
    "&co makes: toys",
    "!IMPORTANT run first",
    "% of total",
    "[WIP] lists",
    "[unclosed",
    "{name} is filled in",
    "> quoted",
    "- dash",
    "'Tis the season",
    '"A" or "B"',
    "Ends with:",
    "Use when: ticket #12 is open, see C:\\notes",
  ])("keeps the whole of %s", (description) => {
    expect(fields(`description: ${description}\nname: demo\nversion: 1`)).toMatchObject({
      description,
      version: "1",
      warnings: [expect.stringContaining('"description"')],
    });
  });

  test.each([
    ["\n  Plans a rota.\n  Topics: ferns", "Plans a rota. Topics: ferns"],
    ["\n  Topics: ferns\n  and cacti", "Topics: ferns and cacti"],
    ["Use when: a\n  b\n\n  c", "Use when: a b\nc"],
    ["Wraps\nunindented", "Wraps unindented"],
    ['"Wraps\nunindented"', "Wraps unindented"],
    ['"Saves to C:\\docs"', "Saves to C:\\docs"],
    ["|\n\tOne: a\n\tTwo", "One: a\nTwo"],
  ])("reads %j", (source, description) => {
    expect(fields(`description: ${source}\nname: demo`)).toMatchObject({ name: "demo", description });
  });

  test("warns when valid YAML drops a leading word", () => {
    expect(fields("name: demo\ndescription: &co makes it")).toMatchObject({
      description: "makes it",
      warnings: [expect.stringContaining("starts with &")],
    });
  });
});

test.each([
  "<!--\nlong\n---\nbanner\n-->\n\n<!-- two -->\n---\ndescription: Text.\n---\nBody\n",
  "# Generated\n# Do not edit\n---\ndescription: Text.\n---\nBody\n",
  "---\ndescription: Text.\n...\nBody\n",
  "---\ndescription: Text.\n...\n---\nBody\n",
  "-----\ndescription: Text.\n-----\nBody\n",
  "--- # start\n  description: Text.\n---\t\nBody\n",
])("finds the fences of %j", (text) => {
  expect(parse(text)).toMatchObject({ description: "Text.", instructions: "Body\n" });
});

describe("refusals", () => {
  test.each([
    ["", "empty"],
    ["---\n---\n", "description"],
    ["---\n- a\n---\n", "frontmatter"],
    ["---\ndescription: ~\n---\n", "description is empty"],
    ["---\ndescription: [a, b]\n---\n", "description is a YAML list"],
    ["---\ndescription:\n  en: a\n---\n", "description is a YAML map"],
    ["\n---\ndescription: a: b\n  c\n\n# Steps\n\nProse.\n\n---\n", "not valid YAML at line 8"],
  ])("refuses %j", (text, cause) => {
    expect(() => parse(text)).toThrow(SkillError);
    expect(() => parse(text)).toThrow(cause);
  });

  const bomb = Array.from({ length: 9 }, (_, i) => `a${i + 1}: &a${i + 1} [${`*a${i},`.repeat(9)}]`).join("\n");

  test.each([
    ['"description"', "description: Other: text"],
    ['"metadata.version"', "metadata:\n\tversion: 1.1\n\tversion: 1.10"],
    ['"Stop" under "hooks"', "hooks:\n  Stop: a\n  Stop: b"],
    ["allowed-tools is a map", "allowed-tools:\n  Bash: true"],
    ["limit of 200 YAML alias", `a0: &a0 x\n${bomb}`],
    ["limit of 64 levels", "a: &a [*a]"],
    ["limit of 64 levels", `a: ${"[".repeat(20_000)}${"]".repeat(20_000)}`],
    ["limit of 64 levels", `a: [${"\n a: b".repeat(10_000)}`],
    ["limit of 1 MiB", `a: &a ${"x".repeat(50_000)}\ntags: [${"*a,".repeat(100)}]`],
    ["limit of 64 KiB", `a: ${"x".repeat(LIMITS.frontmatterBytes)}`],
    ["limit of 8 MiB", `---\n${"x".repeat(LIMITS.skillFileBytes)}`],
  ])("names %s", (cause, yaml) => {
    expect(() => withExtra(yaml)).toThrow(cause);
  });
});

test.each([" ", "\t", "\n", "\r", ": ", "- ", '"', "(", "#", "<!--", "\na: b: c"])(
  "a long run of %j is quick",
  (unit) => {
    const run = unit.repeat(60_000 / unit.length);
    const started = performance.now();
    for (const text of [
      `---\ndescription: @${run}x\n---\n`,
      `---\ndescription: a\nallowed-tools: @${run}x\n---\n`,
      `---\nhint: @\n${run}x\n---\n`,
      `${run.repeat(20)}x`,
      `---${run.repeat(20)}x`,
    ]) {
      try {
        parse(text);
      } catch (error) {
        expect(error).toBeInstanceOf(SkillError);
      }
    }
    expect(performance.now() - started).toBeLessThan(20_000);
  },
);
