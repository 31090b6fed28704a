import { execFileSync } from "node:child_process";
import { chmodSync, mkdirSync, mkdtempSync, rmSync, symlinkSync, truncateSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { afterEach, beforeEach, describe, expect, test } from "vitest";
import { InputError } from "../util/errors.ts";
import { findSkills } from "./find.ts";
import { LIMITS } from "./limits.ts";
import { readSkills } from "./read.ts";

const SKILL = "---\ndescription: Text.\n---\n";
let temp: string;

beforeEach(() => {
  temp = mkdtempSync(join(tmpdir(), "skillsec-read-"));
});
afterEach(() => rmSync(temp, { recursive: true }));

function at(path: string): string {
  const full = join(temp, "root", path);
  mkdirSync(dirname(full), { recursive: true });
  return full;
}
const put = (path: string, content: string | Buffer = SKILL) => writeFileSync(at(path), content);
const link = (path: string, target: string) => symlinkSync(target, at(path));

/** Root may read any file, so it acts as the user nobody, who is given the test's files. */
async function withoutRoot<T>(action: () => Promise<T>): Promise<T> {
  if (process.geteuid?.() !== 0) return action();
  const nobody = 65534;
  execFileSync("chown", ["-R", String(nobody), temp]);
  process.seteuid?.(nobody);
  try {
    return await action();
  } finally {
    process.seteuid?.(0);
  }
}

async function read(path = ".") {
  const { skills, errors, warnings } = await readSkills(at(path));
  return {
    skills: Object.fromEntries(skills.map((skill) => [skill.path, skill.files.map((file) => file.path)])),
    errors: errors.map(({ path, message }) => `${path}: ${message}`),
    warnings: warnings.map((warning) => warning.path),
  };
}

test("finds skills in code-unit order, broken ones too, and skips tool folders", async () => {
  for (const folder of ["b", "a/z", "a-b", "Z", ".git/x", "node_modules/x", "__MACOSX/x"]) put(`${folder}/SKILL.md`);
  put("broken/SKILL.md", "");
  const { locations } = await findSkills(at("."));
  expect(locations.map((location) => location.path)).toEqual(["Z", "a-b", "a/z", "b", "broken"]);
});

test("takes other spellings of the file name, but not a page about skills", async () => {
  for (const path of ["a/skill.md", "b/Skill.md", "c/skills.md", "d/SKILL.md", "d/skills.md"]) put(path);
  put("docs/skills.md", "# Skills\n");
  expect(await read()).toEqual({ skills: { a: [], b: [], c: [], d: ["skills.md"] }, errors: [], warnings: [] });
});

test.runIf(process.platform === "linux")("SKILL.md wins over skill.md", async () => {
  put("SKILL.md");
  put("skill.md", "other");
  expect(await read()).toMatchObject({ skills: { ".": ["skill.md"] }, errors: [] });
});

test("the root may be a skill file, and must exist", async () => {
  put("a/SKILL.md");
  put("a/notes.txt");
  expect((await readSkills(at("a/SKILL.md"))).skills).toMatchObject([{ path: ".", name: "a" }]);
  await expect(read("a/notes.txt")).rejects.toThrow(InputError);
  await expect(read("missing")).rejects.toThrow(InputError);
});

test("bundles code wherever it sits, but not git's or Finder's data", async () => {
  for (const path of ["SKILL.md", "._run.sh", "node_modules/x/index.js", ".git/config"]) put(path);
  put("._SKILL.md", Buffer.from([0, 5, 0x16, 7, 0]));
  expect((await read()).skills).toEqual({ ".": ["._run.sh", "node_modules/x/index.js"] });
});

describe.skipIf(process.platform === "win32")("links and special files", () => {
  test("a linked folder is read once, under its own name if it has one", async () => {
    put("z/SKILL.md");
    put("node_modules/x/SKILL.md");
    link("a", "z");
    link("b", "node_modules/x");
    link("c", "node_modules/x");
    expect(await read()).toEqual({ skills: { b: [], z: [] }, errors: [], warnings: [] });
    expect((await read("a")).skills).toEqual({ ".": [] });
  });

  test("links inside the tree are followed", async () => {
    put("common/text.md");
    link("a/SKILL.md", "../common/text.md");
    link("a/lib", "../common");
    expect(await read()).toEqual({ skills: { a: ["lib/text.md"] }, errors: [], warnings: [] });
  });

  test("cycles and dangling links are warnings, unless they keep a skill from being read", async () => {
    put("a/SKILL.md");
    link("a/up", "..");
    link("a/self", "self");
    link("gone", "nowhere");
    link("b/SKILL.md", "nowhere");
    expect(await read()).toEqual({
      skills: { a: [] },
      errors: ["b/SKILL.md: the link is dangling"],
      warnings: ["a/self", "a/up", "gone"],
    });
  });

  test("a link that leaves the tree is one error, and is not read", async () => {
    put("../root-beside/SKILL.md");
    put("a/SKILL.md");
    link("a/notes.md", "../../root-beside/SKILL.md");
    link("b/SKILL.md", join(temp, "root-beside/SKILL.md"));
    link("c", "../root-beside");
    const { skills, errors } = await read();
    expect(skills).toEqual({ a: [] });
    expect(errors).toEqual(
      ["a/notes.md", "b/SKILL.md", "c"].map((path) => expect.stringContaining(`${path}: the link points outside`)),
    );
  });

  test("a pipe is never opened", async () => {
    put("a/SKILL.md");
    execFileSync("mkfifo", [at("a/pipe"), at("b/SKILL.md")]);
    mkdirSync(at("c/SKILL.md"));
    expect(await read()).toEqual({
      skills: { a: [] },
      errors: [expect.stringMatching(/^b\/SKILL.md: a pipe/), "c/SKILL.md: a folder, not a file"],
      warnings: ["a/pipe"],
    });
  });

  test("an unreadable file is an error", async () => {
    for (const path of ["a/SKILL.md", "a/notes.md", "b/SKILL.md"]) put(path);
    // This also loads what the reader imports on first use, which another user may be unable to open.
    expect((await read()).errors).toEqual([]);
    for (const path of ["a/notes.md", "b/SKILL.md"]) chmodSync(at(path), 0);
    expect(await withoutRoot(read)).toMatchObject({
      skills: { a: [] },
      errors: ["a/notes.md", "b/SKILL.md"].map((path) => `${path}: cannot be read: permission denied`),
    });
  });
});

function putSparse(path: string, bytes: number): void {
  put(path);
  truncateSync(at(path), bytes);
}

function times(count: number, action: (index: number) => void): void {
  for (let index = 0; index < count; index++) action(index);
}

test.each([
  ["limit of 8 MiB", () => putSparse("a/SKILL.md", LIMITS.skillFileBytes + 1)],
  ["big is over the limit of 64 MiB", () => putSparse("a/big", LIMITS.bundledFileBytes + 1)],
  ["limit of 256 MiB", () => times(5, (index) => putSparse(`a/${index}`, LIMITS.bundledFileBytes))],
  ["limit of 20000 files", () => times(LIMITS.files + 1, (index) => put(`a/${index}`, ""))],
  ["limit of 64 levels", () => put(`a/${"d/".repeat(LIMITS.folderDepth + 1)}x`)],
])("refuses one skill with: %s", async (cause, build) => {
  put("a/SKILL.md");
  put("b/SKILL.md");
  build();
  const { skills, errors } = await read();
  expect(skills).toEqual({ b: [] });
  expect(errors[0]).toMatch(new RegExp(`^a/SKILL.md: .*${cause}`));
});
