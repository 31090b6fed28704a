import { readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { expect, test } from "vitest";
import { readSkills } from "./read.ts";

interface Expected {
  skills?: { name: string }[];
  error?: string;
}

const FORMS = fileURLToPath(new URL("fixtures/forms", import.meta.url));
const expected: Record<string, Expected> = JSON.parse(readFileSync(join(FORMS, "expected.json"), "utf8"));

const WARNED = [
  "argument-hint-brackets",
  "blank-line-first",
  "colon-in-description",
  "colon-in-wrapped-line",
  "comment-first",
  "duplicate-key-unused",
  "hash-in-description",
  "leading-quoted-phrase",
  "long-description",
  "lowercase-filename",
  "missing-name",
  "name-differs-from-folder",
  "tab-indent",
  "utf16le-bom",
];

test.each(Object.entries(expected))("%s", async (form, want) => {
  const { skills, errors } = await readSkills(join(FORMS, form));
  const read = skills.map(({ name, description, version, allowedTools }) => ({
    name,
    description,
    version,
    allowedTools,
  }));
  expect(read.sort((a, b) => (a.name < b.name ? -1 : 1))).toEqual(want.skills ?? []);
  expect(errors).toEqual(want.error ? [{ path: "SKILL.md", message: expect.stringContaining(want.error) }] : []);
  expect(skills.some((skill) => skill.warnings.length > 0)).toBe(WARNED.includes(form));
});

test("bad skills do not stop the others", async () => {
  const { skills, errors } = await readSkills(FORMS);
  const cases = Object.values(expected);
  expect(skills).toHaveLength(cases.flatMap((want) => want.skills ?? []).length);
  expect(errors).toHaveLength(cases.filter((want) => want.error).length);
});

test("bundled files keep their bytes", async () => {
  const files = (await readSkills(join(FORMS, "binary-assets"))).skills[0]?.files ?? [];
  expect(files.map((file) => file.encoding)).toEqual(["utf8", "base64", "base64"]);
  for (const { path, content, encoding } of files) {
    expect(Buffer.from(content, encoding)).toEqual(readFileSync(join(FORMS, "binary-assets", path)));
  }
});

test("a nested skill's files are also the outer skill's", async () => {
  const { skills } = await readSkills(join(FORMS, "skill-inside-skill"));
  expect(skills.map(({ path, files }) => [path, files.map((file) => file.path)])).toEqual([
    [".", ["parts/tent-check/SKILL.md"]],
    ["parts/tent-check", []],
  ]);
});
