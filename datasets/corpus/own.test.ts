import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { groupBy, range } from "../../core/util/collections.ts";
import { folderWith, skillText, twoTopics } from "./fixtures/folders.ts";
import { loadOwnCorpus } from "./own.ts";

async function load(files: Record<string, string>, permissionsFile?: string) {
  const notices: string[] = [];
  const { corpus, errors } = await loadOwnCorpus(folderWith(files), permissionsFile, twoTopics, (message) =>
    notices.push(message),
  );
  return {
    ...corpus,
    errors,
    notices,
    clusters: Object.fromEntries(corpus.skills.map(({ id, cluster }) => [id, cluster])),
  };
}

const skillsAt = (...paths: string[]): Record<string, string> =>
  Object.fromEntries(paths.map((path) => [`${path}/SKILL.md`, skillText(path.replace(/.*\//, ""))]));

describe("clusters", () => {
  test("folders that group skills are the clusters", async () => {
    const { clusteredBy, clusters } = await load(skillsAt("home/a", "home/b", "work/c", "work/d"));
    expect(clusteredBy).toBe("folder");
    expect(clusters).toEqual({ a: "home", b: "home", c: "work", d: "work" });
  });

  test("a flat folder is clustered by embedding", async () => {
    const names = range(20).flatMap((index) => [`garden-${index}`, `office-${index}`]);
    const { clusteredBy, skills } = await load(skillsAt(...names));
    expect(clusteredBy).toBe("embedding");
    const groups = [...groupBy(skills, ({ cluster }) => cluster).values()];
    expect(groups.map((group) => [...new Set(group.map(({ id }) => id.slice(0, 6)))])).toEqual([
      ["garden"],
      ["office"],
    ]);
  });

  test.each([
    ["one skill at the root", { "SKILL.md": skillText("a") }, { a: "cluster-1" }],
    ["two skills", skillsAt("a", "b"), { a: "cluster-1", b: "cluster-1" }],
    ["a parent folder each", skillsAt("x/a", "y/b"), { a: "cluster-1", b: "cluster-1" }],
  ])("%s: one cluster", async (_, files, clusters) => {
    expect((await load(files)).clusters).toEqual(clusters);
  });
});

describe("odd folders", () => {
  test("different skills with one name are told apart by path", async () => {
    const { skills } = await load({ ...skillsAt("x/a", "b"), "y/a/SKILL.md": skillText("a", { body: "Other." }) });
    expect(skills.map(({ id }) => id)).toEqual(["b", "./x/a", "./y/a"]);
  });

  test("exact copies count once, keep their name and make no clusters", async () => {
    const corpus = await load(skillsAt(".agents/a", ".agents/b", ".claude/a", ".claude/b"));
    expect(corpus).toMatchObject({ clusteredBy: "embedding", inferredPermissions: 2 });
    expect(corpus.skills.map(({ id }) => id)).toEqual(["a", "b"]);
    expect(corpus.notices).toContain(".claude/a is an exact copy of .agents/a, and counts once");
  });

  test("an unreadable skill is reported, and the permissions file may still name it", async () => {
    const corpus = await load({
      ...skillsAt("a"),
      "bad/SKILL.md": "---\nname: bad\n---\n",
      "permissions.yaml": "bad: shell",
    });
    expect(corpus.skills.map(({ id }) => id)).toEqual(["a"]);
    expect(corpus.errors).toMatchObject([{ path: "bad/SKILL.md" }]);
    expect(corpus.notices).toEqual([expect.stringMatching(/^bad\/SKILL\.md: .*description/)]);
  });

  test("a folder with no readable skill is an error", async () => {
    await expect(load({ "bad/SKILL.md": "" })).rejects.toThrow("No readable SKILL.md");
  });
});

describe("permissions", () => {
  test("the file comes first, then allowed-tools, then a guess that is counted", async () => {
    const { skills, inferredPermissions } = await load({
      "a/SKILL.md": skillText("a", { more: "allowed-tools: Bash" }),
      "b/SKILL.md": skillText("b", { more: "allowed-tools: Read, Bash(git status:*), WebFetch" }),
      "c/SKILL.md": skillText("c", { body: "```sh\ncurl https://example.com\n```" }),
      "d/SKILL.md": skillText("d", { more: 'allowed-tools: "*"' }),
      "permissions.yaml": "a: [mail]",
    });
    const reaching = ["fs.read", "shell", "network"];
    expect(skills.map(({ skill }) => skill.permissions)).toEqual([["mail"], reaching, reaching, ["fs.read"]]);
    expect(inferredPermissions).toBe(2);
  });

  const network = { permissions: ["network"], tools: ["http_get", "http_post"] };
  const getOnly = { permissions: ["network"], tools: ["http_get"] };
  test.each([
    ["007: [network]", network],
    ["\uFEFF007:\r\n  - Network\r\n", network],
    ["007: network, network", network],
    ['{"./x/007/": ["network"]}', network],
    ["x\\007: network", network],
    ["```yaml\n007: network\n```\n", network],
    ["007: {permissions: [network]}", network],
    ["007: {tools: [http_get]}", getOnly],
    ["007: {permissions: [network], tools: [http_get]}", getOnly],
    ["007: []", { permissions: [], tools: [] }],
  ])("reads %j", async (text, grant) => {
    const corpus = await load({ ...skillsAt("x/007"), "permissions.yaml": text });
    expect(corpus).toMatchObject({ skills: [{ skill: grant }], inferredPermissions: 0 });
  });

  test.each([
    ["a:\n  - shell\n  - netwrok", /yaml:3: .*"netwrok" is not one of fs\.read/],
    ["a:\n  tools: [Bash]", /yaml:2: .*"bash" is not one of read_file/],
    ["a:\n  permission: [shell]", /yaml:2: .*"permission"/],
    ["a: {permissions: [], tools: [run_shell]}", /yaml:1: a: its tools need shell/],
    ["a: shell\nz: shell", /yaml:2: no skill .* "z"/],
    ["a: shell\na: mail", /yaml:2: .*twice/],
    ["a: shell\n./a: mail", /yaml:2: .*twice/],
    ["a:\n\t- shell", /yaml:2: .*Use spaces/],
    ["a: shell\n---\na: mail", /yaml:2: a second document/],
    ["", /lists no skills/],
    ["- a", /yaml:1: write one skill a line/],
  ])("refuses %j", async (text, message) => {
    await expect(load({ ...skillsAt("a"), "permissions.yaml": text })).rejects.toThrow(message);
  });

  test("a named file replaces those in the folder, of which there may be only one", async () => {
    const files = { ...skillsAt("a"), "permissions.yaml": "a: shell", "permissions.json": "{}" };
    await expect(load(files)).rejects.toThrow("both give permissions");
    const named = join(folderWith({ "mine.yaml": "a: mail" }), "mine.yaml");
    expect((await load(files, named)).skills).toMatchObject([{ skill: { permissions: ["mail"] } }]);
  });
});
