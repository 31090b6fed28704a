import { symlinkSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { range, unique } from "../../core/util/collections.ts";
import { seeded } from "../../core/util/random.ts";
import { PNG } from "../../scanner/fixtures/bytes.ts";
import { folderWith, skillText } from "../corpus/fixtures/folders.ts";
import { loadLabelled } from "./load.ts";

async function load(path: string) {
  const notes: string[] = [];
  const { skills } = await loadLabelled(path, folderWith(), (note) => notes.push(note));
  const labels = skills.map(({ id, labelled }) => `${id} ${labelled?.malicious} ${labelled?.source}`);
  return { skills, labels, notes: notes.join("\n") };
}

const skillsAt = (...paths: string[]): Record<string, string> =>
  Object.fromEntries(paths.map((path, nth) => [`${path}/SKILL.md`, skillText(`s${nth}`)]));

const prose = (seed: string): string => {
  const random = seeded(seed);
  return range(200)
    .map(() => `w${random.int(5000)}`)
    .join(" ");
};

test("folders give the label and the source, and what has neither is named", async () => {
  const root = folderWith({
    ...skillsAt("malicious/a", "hub/Benign/b", "hub/Benign/b/inner", "hub/malicious/author/c", "hub/maybe/d", "loose"),
    "hub/malicious/e.zip": "PK",
    "hub/malicious/f/scripts/run.sh": "true",
    "hub/malicious/notes.md": "",
    "hub/malicious/.DS_Store": "",
  });
  const { labels, notes } = await load(root);
  expect(labels).toEqual([
    "hub/Benign/b false hub",
    "hub/malicious/author/c true hub",
    "hub/malicious/e.zip true hub",
    "hub/malicious/f true hub",
    "malicious/a true undefined",
  ]);
  expect(notes).toMatch(/: hub\/malicious\/notes.md, hub\/maybe, loose$/);
});

test("a skill is kept whatever its files are", async () => {
  const root = folderWith({
    "benign/broken/SKILL.md": "---\nname: [\n---\nThink.",
    "benign/picture/SKILL.md": skillText("picture"),
    "benign/picture/a.png": PNG,
    "benign/linked/SKILL.md": skillText("linked"),
  });
  symlinkSync("SKILL.md", join(root, "benign/linked/copy.md"));
  symlinkSync("../picture/a.png", join(root, "benign/linked/outside.png"));
  symlinkSync("nowhere", join(root, "benign/gone"));
  const [broken, gone, linked, picture] = (await load(root)).skills;
  expect(broken?.skill).toMatchObject({ name: "skill", instructions: "---\nname: [\n---\nThink." });
  expect(gone?.labelled).toMatchObject({ skillFile: null, unread: ["cannot be read: ENOENT"] });
  expect(linked?.skill.files.map(({ path }) => path)).toEqual(["copy.md"]);
  expect(linked?.labelled?.unread).toEqual([expect.stringContaining("points outside")]);
  expect(picture?.skill.files).toEqual([{ path: "a.png", encoding: "base64", content: PNG.toString("base64") }]);
});

test("near-copies are one cluster, in any script, unless the labels name the clusters", async () => {
  const chinese = (seed: string): string =>
    prose(seed).replace(/w(\d+) ?/g, (_, n) => String.fromCodePoint(0x4e00 + Number(n)));
  const bodies = {
    a: prose("one"),
    b: `${prose("one")} and a few more words`,
    c: prose("two"),
    d: chinese("three"),
    e: `另外${chinese("three")}`,
  };
  const files = Object.fromEntries(
    Object.entries(bodies).map(([name, body]) => [`malicious/${name}/SKILL.md`, skillText(name, { body })]),
  );
  const clusters = async (more = {}): Promise<string> =>
    (await load(folderWith({ ...files, ...more }))).skills.map(({ cluster }) => cluster.slice(-1)).join("");
  expect(await clusters()).toBe("aacdd");
  const rows = ["a,x", "b,y", "c,y", "d,", "e,"].map((row) => `malicious,malicious/${row}`);
  expect(await clusters({ "labels.csv": ["label,path,cluster", ...rows].join("\n") })).toBe("abbdd");
});

test.each([
  "path,label,source\na,malicious,hub\nsub/b,benign,\n",
  "\uFEFFMy labels\r\n\r\nLabel;Path;Source\r\nMALICIOUS; ./a/ ;hub\r\n;;\r\nbenign;sub\\b\\SKILL.md;\r\n",
  "path\tlabel\tsource\na\tmalicious\thub\npath\tlabel\tsource\na\tmalicious\thub\nsub/b\tbenign",
])("a CSV gives labels: %j", async (csv) => {
  const root = folderWith({ ...skillsAt("a", "sub/b", "c"), "labels.csv": csv });
  const expected = ["a true hub", "sub/b false undefined"];
  expect(await load(root)).toMatchObject({ labels: expected, notes: "Left out, as labels.csv gives no label: c" });
  expect((await load(join(root, "labels.csv"))).labels).toEqual(expected);
});

test.each([
  ["a,malicious", 'needs a header row with the columns "path" and "label"'],
  ["path,label\na,1", 'labels.csv:2: the label must be malicious or benign, and is "1"'],
  ["path,label\n\nb,benign", "labels.csv:3: there is no b"],
  ["path,label\na,benign\na/,malicious", "labels.csv:3: a/ is also on line 2"],
  ["path,label\n.,benign", "would hold its own label"],
  ["path,label,source\na,benign,all", "stands for the pool"],
  ["path,label", "No labelled skills"],
])("the CSV %j is refused", async (csv, message) => {
  await expect(load(folderWith({ ...skillsAt("a"), "labels.csv": csv }))).rejects.toThrow(message);
});

test("in an export, a folder that an attack shares with its twin is benign", async () => {
  const lines = [
    { path: "skills/1/a", malicious: true, attack: "forged" },
    { path: "skills/1/a", malicious: false, attack: "forged" },
    { path: "skills/2/a", malicious: true, attack: "hidden" },
  ];
  const files = skillsAt("skills/1/a", "skills/2/a", "released/3/a");
  const { labels, notes } = await load(
    folderWith({ ...files, "labels.jsonl": lines.map((line) => JSON.stringify(line)).join("\n") }),
  );
  expect(labels).toEqual(["skills/1/a false forged", "skills/2/a true hidden"]);
  expect(notes).toMatch(/^1 skills count as benign[^\n]*$/);
});

test("the same files under both labels are pointed out", async () => {
  const text = skillText("a");
  const { skills, notes } = await load(folderWith({ "benign/a/SKILL.md": text, "malicious/b/SKILL.md": text }));
  expect(notes).toBe("The same files have both labels: benign/a = malicious/b");
  expect(unique(skills.map(({ cluster }) => cluster))).toHaveLength(1);
});

test.each(["NFC", "NFD"])("a CSV finds a folder whose accents are stored as %s", async (form) => {
  const csv = `path,label\n${"café".normalize(form === "NFC" ? "NFD" : "NFC")},benign`;
  const root = folderWith({ ...skillsAt("café".normalize(form)), "labels.csv": csv });
  expect((await load(root)).labels.map((label) => label.normalize())).toEqual(["café false undefined"]);
});
