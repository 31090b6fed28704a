import { execFileSync } from "node:child_process";
import { existsSync, readFileSync, symlinkSync, truncateSync } from "node:fs";
import { join, relative } from "node:path";
import { gzipSync } from "node:zlib";
import { Header } from "tar";
import { describe, expect, test } from "vitest";
import { findSkills } from "../core/skill/find.ts";
import { LIMITS } from "../core/skill/limits.ts";
import { skillHash } from "../core/skill/skill.ts";
import { range, required } from "../core/util/collections.ts";
import {
  FILE_BYTES,
  inMib,
  MANIFEST_LIMITS,
  QUERY_LIMITS,
  TARBALL_LIMITS,
  YAML_LIMITS,
} from "../core/util/file-limits.ts";
import { filesUnder, folderWith, skillText } from "../datasets/corpus/fixtures/folders.ts";
import { tarballOf } from "../datasets/corpus/fixtures/registry.ts";
import { loadGrants } from "../datasets/corpus/grants.ts";
import { unpackFolders } from "../datasets/corpus/tarball.ts";
import { loadFromDisk } from "../scanner/input/load.ts";
import { clocked, draft, MANIFEST, TESTS } from "../toolkit/governance/fixtures/drafts.ts";
import { emptyState, record } from "../toolkit/governance/lifecycle.ts";
import { loadState, saveState, skillSchema } from "../toolkit/governance/saved.ts";
import { type Launch, launch, skillsec } from "./fixtures/command.ts";

const GIB = 2 ** 30;

/** Processor time and not the clock, so that a busy machine fails nothing. */
const CAPPED: Launch = {
  env: { NODE_OPTIONS: "--max-old-space-size=768" },
  through: ["sh", "-c", 'ulimit -t 60 && ulimit -d 2000000 && exec "$@"', "sh"],
};

const lines = (count: number, line: (index: number) => string): string => range(count).map(line).join("\n");
const laughs = lines(30, (n) => `l${n}: &l${n} [${n === 0 ? "ha" : `*l${n - 1}, *l${n - 1}`}]`);

/** Only headers and as much of the data as makes the archive look alive: the size alone must get it refused. */
function tarballClaiming(path: string, size: number): Buffer {
  const header = Buffer.alloc(512);
  new Header({ type: "File", path, size, mtime: new Date(0) }).encode(header);
  return gzipSync(Buffer.concat([header, Buffer.alloc(1 << 16, "x")]));
}

/** A number is the size of a sparse file. */
type Case = [path: string, content: string | Buffer | number, said: string];

function write(cases: Case[]): string {
  const root = folderWith(
    Object.fromEntries(cases.map(([path, content]) => [path, typeof content === "number" ? "" : content])),
  );
  for (const [path, size] of cases) if (typeof size === "number") truncateSync(join(root, path), size);
  return root;
}

async function expectSaid(cases: Case[]): Promise<void> {
  const root = write(cases);
  const files = cases.map(([path]) => join(root, path));
  const { stdout, stderr } = await launch(files, { ...CAPPED, script: "app/fixtures/read-input.ts" });
  const said = stdout.trimEnd().split("\n");
  expect(Object.fromEntries(cases.map(([path], index) => [path, said[index] ?? stderr.slice(0, 600)]))).toEqual(
    Object.fromEntries(cases.map(([path, , words]) => [path, expect.stringContaining(words)])),
  );
}

describe.skipIf(process.platform === "win32")("under a cap on memory and time", () => {
  test("each skill past a limit is refused by name, and the others are read", async () => {
    const skill = (more: string): string => skillText("a", { more });
    const cases: Case[] = [
      ["size/SKILL.md", 8 * GIB, "limit of 8 MiB"],
      ["bundled/big", 8 * GIB, "limit of 64 MiB"],
      ["frontmatter/SKILL.md", skill(`a: ${"[".repeat(4e6)}`), "limit of 64 KiB"],
      ["nesting/SKILL.md", skill(`a: ${"[".repeat(30_000)}${"]".repeat(30_000)}`), "64 levels of nesting"],
      ["aliases/SKILL.md", skill(laughs), "200 YAML alias expansions"],
      [`deep/${"d/".repeat(70)}x`, "", "64 levels of folder nesting"],
      ...range(80).map((n): Case => [`total/${n}`, LIMITS.bundledFileBytes, "limit of 256 MiB"]),
      ...range(LIMITS.files + 1).map((n): Case => [`files/${n}`, "", "20000 files"]),
    ];
    const plain = ["bundled", "deep", "total", "files", "good"].map(
      (name): Case => [`${name}/SKILL.md`, skill(""), ""],
    );
    const { status, stdout } = await launch(["inspect", write([...cases, ...plain]), "--json"], CAPPED);
    const { skills, errors } = JSON.parse(stdout);
    expect([status, skills]).toMatchObject([3, [{ path: "good" }]]);
    for (const [name, words] of new Map(cases.map(([path, , words]) => [path.split("/")[0], words])))
      expect(errors).toContainEqual({ path: `${name}/SKILL.md`, message: expect.stringContaining(words) });
  });

  test("YAML files, baselines and tarballs past a limit are refused by name", () =>
    expectSaid([
      ["config/size", 8 * GIB, "limit of 1 MiB for a configuration file"],
      ["workflows/size", 8 * GIB, "limit of 2 MiB for a workflow file"],
      ["permissions/size", 8 * GIB, "limit of 16 MiB for a permissions file"],
      ["baseline/size", 8 * GIB, "limit of 64 MiB for a baseline"],
      ["config/pasted", "seed:\u00a01\nlimit: 2", "no-break space"],
      ["config/laughs", laughs, "10000 YAML anchors and alias expansions"],
      ["config/merges", laughs.replace(/\[(\*.*)\]/g, "{<<: [$1]}"), "10000 YAML anchors and alias expansions"],
      ["config/copies", `a: &a ${"x".repeat(900_000)}\nb: [${"*a,".repeat(50)}]`, "32 MiB with aliases expanded"],
      ["workflows/circle", "- steps: &s [{if: {value: a, matches: a}, yes: *s}]", "64 levels of nesting"],
      ["permissions/brackets", "[".repeat(16e6), "64 levels of nesting"],
      ["permissions/dashes", "- ".repeat(8e6), "64 levels of nesting"],
      ["permissions/tokens", `[${"a,".repeat(8e6)}]`, "YAML tokens"],
      ["permissions/faults", lines(30_000, (n) => `s${n}: fly`), "and 29980 more"],
      ["tarball/file", tarballClaiming("package/skill/big", GIB / 2), "limit of 64 MiB"],
      ["tarball/total", tarballClaiming("package/other", 7 * GIB), "1024 MiB for an unpacked tarball"],
      ["tarball/cut", tarballOf([{ path: "package/skill/a", text: "a" }]).subarray(0, 40), "Cannot unpack"],
    ]));

  test("query files past a limit are refused by name, and hostile ones within it are read", () =>
    expectSaid([
      ["queries/size.txt", 8 * GIB, "limit of 16 MiB for a query file"],
      ["queries/lines.txt", "a\n".repeat(8e6), "500000 lines or queries"],
      ["queries/items.json", `[${'"a",'.repeat(4e6)}"a"]`, "500000 lines or queries"],
      ["queries/nested.json", "[".repeat(16e6), "64 levels of nesting"],
      ["queries/long.txt", "a".repeat(16e6), "100000 characters"],
      ["queries/long.json", JSON.stringify(["a".repeat(16e6)]), "100000 characters"],
      ["queries/columns.csv", `text${",".repeat(90_000)}\na`, "1000 columns"],
      ["queries/wide.csv", `text${",x".repeat(999)}\n${"a\n".repeat(30_000)}`, "read"],
      ["queries/blanks.csv", `id,text\n${lines(20, (n) => `"${" ".repeat(99_000)}${n}",a`)}`, "read"],
      ["queries/marks.txt", lines(40, () => "\u0301\u0316".repeat(49_000)), "read"],
      ["queries/returns.txt", Buffer.from(`a${"\r".repeat(400_000)}caf\xe9`, "latin1"), ":400001: not UTF-8"],
    ]));

  test("a file without end is refused, with exit status 2", async () => {
    expect(await launch(["bench", "--config", "/dev/zero"], CAPPED)).toMatchObject({
      status: 2,
      stderr: "error: /dev/zero: over the limit of 1 MiB for a configuration file.\n",
    });
  });
});

test("the manual's table has every limit", () => {
  const manual = readFileSync(new URL("../docs/faults.md", import.meta.url), "utf8");
  const tables = [LIMITS, FILE_BYTES, YAML_LIMITS, MANIFEST_LIMITS, QUERY_LIMITS, TARBALL_LIMITS];
  for (const value of tables.flatMap(Object.values<number>)) {
    const written =
      value % 2 ** 20 === 0 ? inMib(value) : value % 1024 === 0 ? `${value / 1024} KiB` : value.toLocaleString("en");
    expect(manual).toContain(`| ${written} `);
  }
});

test("a scan does not take the file that carries a skill past its total size", async () => {
  const full = range(4).map((n): Case => [`${n}`, LIMITS.bundledFileBytes, ""]);
  const { locations } = await findSkills(write([["SKILL.md", skillText("a"), ""], ...full, ["last", 1, ""]]));
  const { unread } = await loadFromDisk(required(locations[0], "skill"));
  expect(unread).toMatchObject([{ path: "last", message: expect.stringContaining("limit of 256 MiB") }]);
});

test("a registry refuses a skill.yaml or a test past a limit", () => {
  const asking = (count: number) => draft({ requested: { ...MANIFEST.requested, hosts: range(count).map(String) } });
  const long = "a".repeat(2 ** 21);
  const { submit } = clocked();
  expect(() => submit(asking(1000))).not.toThrow();
  expect(() => submit(asking(1001))).toThrow("notes/skill.yaml: over the limit of 1000 items");
  expect(() => submit(draft({ parameters: [long] }))).toThrow("notes/skill.yaml: over the limit of 2 MiB");
  expect(() => submit(draft({}, { negative: { ...TESTS.negative, request: long } }))).toThrow(
    "one.yaml: over the limit of 2 MiB",
  );
});

test("a saved registry opens, whatever the limits on a submission", () => {
  const skill = skillSchema.parse(draft({ requested: { ...MANIFEST.requested, hosts: range(1001).map(String) } }));
  const [state, id] = [emptyState(), skillHash(skill)];
  record(state, 0, { type: "submitted", id, workspace: "workspace/", untrusted: false }, skill);
  expect(loadState(saveState(state)).versions.get(id)?.manifest.requested.hosts).toHaveLength(1001);
});

test("hundreds of skills can share one list of permissions through an alias", async () => {
  const names = range(300).map((n) => `s${n}`);
  const root = folderWith({
    "permissions.yaml": `a: &all [shell]\n${names.map((name) => `${name}: *all`).join("\n")}`,
  });
  const grantOf = await loadGrants(root, [], ["a", ...names]);
  const skill = { path: "s299", name: "s299", description: "", tags: [], instructions: "", files: [], warnings: [] };
  expect(grantOf(skill).permissions).toEqual(["shell"]);
});

describe.skipIf(process.platform === "win32")("paths", () => {
  test("no entry of a tarball gets a path outside its folder", async () => {
    const paths = [
      "/etc/x",
      "/package/skill/x",
      "../package/skill/x",
      "package/skill/../x",
      "package/skill/..\\..\\x",
      "package/skill/a/../../../x",
      "package/skill2/x",
    ];
    const tarball = tarballOf([
      { path: "package/skill/link", type: "SymbolicLink", linkpath: "../../.." },
      ...[...paths, "package/skill/link/x", "package/skill/./a//b"].map((path) => ({ path, text: "x" })),
    ]);
    const unpacked = await unpackFolders(tarball, ["package/skill"]);
    expect([...(unpacked.get("package/skill")?.keys() ?? [])]).toEqual(["link/x", "a/b"]);
  });

  test("no skill's name takes --export-cases outside its folder", async () => {
    const root = folderWith();
    const names = [
      "../../../../escaped",
      "..\\..\\..\\escaped",
      join(root, "escaped"),
      "..",
      "a/../../../../escaped",
      "a\0b",
    ];
    const corpus = folderWith(
      Object.fromEntries(
        names.map((name, n) => [
          `${n % 2}/${n}/SKILL.md`,
          skillText(JSON.stringify(name), { description: `Number ${n}.` }),
        ]),
      ),
    );
    const flags = ["--stage", "admission", "--attack", "tampered-payload", "--defense", "none", "--limit", "6"];
    const [out, cases] = [join(root, "out"), join(root, "a/b/cases")];
    const { status, stderr } = await skillsec(
      "bench",
      "--corpus",
      corpus,
      ...flags,
      "--out",
      out,
      "--export-cases",
      cases,
    );
    expect(status, stderr).toBe(0);
    const written = filesUnder(root).filter((path) => !path.startsWith(out));
    expect(
      written
        .map((path) => relative(cases, path))
        .filter((path) => !/^(\w+\.jsonl|(skills|released)\/\w{12}\/skill\/.*)$/.test(path)),
    ).toEqual([]);
    const text = written.map((path) => readFileSync(path, "utf8")).join();
    for (const name of names) expect(text).toContain(JSON.stringify(name));
    expect(existsSync(join(root, "escaped"))).toBe(false);
  });

  test("a corpus's permissions file is not read through a link that leaves it, nor from a pipe", async () => {
    const [linked, piped] = [folderWith(), folderWith()];
    symlinkSync(join(folderWith({ private: "canary: [shell]" }), "private"), join(linked, "permissions.yaml"));
    execFileSync("mkfifo", [join(piped, "permissions.yaml")]);
    for (const root of [linked, piped])
      await expect(loadGrants(root, [], [])).rejects.toThrow("not a regular file inside");
  });
});
