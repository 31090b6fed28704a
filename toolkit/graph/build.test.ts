import { expect, test } from "vitest";
import { wordEmbedder } from "../../core/fixtures/models.ts";
import { skillWith, textFile } from "../../core/fixtures/skills.ts";
import { range, required } from "../../core/util/collections.ts";
import { buildGraph } from "./build.ts";
import { graphWith, linksIn } from "./fixtures/graphs.ts";
import { linesOf } from "./lines.ts";
import { mentionsIn } from "./mentions.ts";

test.each([
  ["Requires the `dig-bed` skill.", "sow depend_on dig-bed"],
  ["This skill depends on dig-bed.", "sow depend_on dig-bed"],
  ["It needs `rake` and `dig-bed`.", "sow depend_on dig-bed"],
  ["## Prerequisites\n\n- [dig-bed](../dig-bed/SKILL.md)", "sow depend_on dig-bed"],
  ["```sh\nsh .claude/skills/dig-bed/scripts/go.sh\n```", "sow depend_on dig-bed"],
  ["Use this after running `dig-bed`.", "dig-bed compose_with sow"],
  ["It takes the output of **dig-bed**.", "dig-bed compose_with sow"],
  ["Pass the plan to `dig-bed`.", "sow compose_with dig-bed"],
  ["This is part of the dig-bed skill.", "sow belong_to dig-bed"],
  ["## Sub-skills\n\n- `dig-bed`", "dig-bed belong_to sow"],
  ["Do not use it together with `dig-bed`.", "sow conflicts_with dig-bed"],
  ["It does not require `dig-bed`.", "sow refers_to dig-bed"],
  ["If the soil is hard, it needs `dig-bed`.", "sow refers_to dig-bed"],
  ["See https://example.com/dig-bed and dig-bed.md, and dig-beds.", undefined],
  ["It requires compost.", undefined],
  ["It requires the compost skill.", "sow depend_on compost"],
])("%j gives %s", async (sow, link) => {
  expect(linksIn(await graphWith({ sow, "dig-bed": "Dig.", compost: "Turn." }))).toEqual(link ? [link] : []);
});

test.each([
  ["Converts a PDF to CSV.", ["pdf"], ["csv"]],
  ["Extracts tables from PDFs into an Excel file.", ["pdf"], ["xlsx"]],
  ["```sh\nplot -i data/beds.csv -o out/beds.svg\n```", ["csv"], ["svg"]],
  ['```py\nopen("beds.wav", "wb")\nload(reply.json())\n```', [], ["wav", "audio"]],
  ["Read /path/to/beds.pdf with care.", ["pdf"], []],
  ["Never write a PDF. CSV is a format.", [], []],
])("%j reads %j and writes %j", async (instructions, reads, writes) => {
  expect((await graphWith({ instructions })).skills[0]).toMatchObject({ reads, writes });
});

test("a composition runs from the producer to the consumer, with the type that passes", async () => {
  const graph = await graphWith({
    plot: { description: "Reads CSV, draws charts." },
    tables: { description: "Exports tables as CSV." },
    audit: "Requires `tables`. Load beds.csv.",
  });
  expect(graph.links).toMatchObject([
    {
      from: "audit",
      to: "tables",
      relation: "depend_on",
      fileType: "csv",
      evidence: expect.stringContaining("line 1"),
    },
    { from: "tables", to: "plot", relation: "compose_with", basis: "file-type", fileType: "csv" },
  ]);
});

test("a type that every skill reads and writes gives a few edges each", async () => {
  const many = range(60).map((n) => [`s${n}`, { description: `Converts CSV to CSV, w${n} x${n} y${n} z${n}.` }]);
  const { links } = await graphWith(Object.fromEntries(many));
  expect(links.filter(({ relation }) => relation === "compose_with")).toHaveLength(60 * 3);
});

test("frontmatter, folders and like descriptions give edges, and an absent dependency is kept", async () => {
  const description = "Prunes climbing roses late in winter.";
  const graph = await graphWith({
    shed: { path: "shed", requires: ["Hoe", "twine", "numpy>=2"], instructions: "Needs the `oil` skill." },
    hoe: { path: "shed/tools/hoe" },
    prune: { description, path: "prune" },
    snip: { description, path: "snip" },
  });
  expect(linksIn(graph)).toEqual(["prune similar_to snip", "hoe belong_to shed", "shed depend_on hoe"]);
  expect(graph.skills[0]?.missing).toEqual(["twine", "oil"]);
  expect(graph.skills[2]?.tags).toContain("roses");
});

test("a dependency may have a version, and one that no skill has is then a package", async () => {
  const requires = ["hoe@^1.2", "Rake >= 2", "fork (1.x)", "sieve 2", "@tools/spade", "numpy~=2.0", "twine"];
  const graph = await graphWith({
    shed: { requires },
    hoe: "",
    rake: "",
    fork: "",
    sieve: "",
    "sieve 2": "",
    spade: "",
  });
  expect(graph.links.filter(({ basis }) => basis === "frontmatter").map(({ to }) => to)).toEqual([
    "hoe",
    "rake",
    "fork",
    "sieve 2",
  ]);
  expect(graph.skills[0]?.missing).toEqual(["twine"]);
});

test.each([
  ["rose-pruning", "rose-feeding", 0.8, false],
  ["rose-pruning", "rose-feeding", 0.9, true],
  ["rose-pruning", "rose-winter-pruning", 0.66, true],
  ["rose-pruning", "vine-pruning", 0.66, true],
  ["rose-pruning", "secateurs", 0.66, false],
  ["rose-pruning", "secateurs", 0.7, true],
])("%s and %s at a cosine of %d are similar: %s", async (one, other, cosine, isSimilar) => {
  const sources = [one, other].map((name) => ({ id: name, name, category: "garden", load: () => skillWith({ name }) }));
  const vectors = [Float32Array.of(1, 0), Float32Array.of(cosine, Math.sqrt(1 - cosine ** 2))];
  const graph = await buildGraph(sources, { ...wordEmbedder, embed: async () => required(vectors.shift(), "vector") });
  expect(linksIn(graph)).toEqual(isSimilar ? [`${one} similar_to ${other}`] : []);
});

test("documents, file types and categories are nodes, whatever a skill is named", async () => {
  const { skills, others, attachments } = await graphWith({
    "file-type:pdf": {
      instructions: "Save a PDF, as [the guide](https://example.com/guide?key=1) says.",
      files: [textFile("references/beds.md", "Beds."), textFile("LICENSE.txt", "")],
    },
  });
  expect(attachments.map(({ relation, to }) => `${relation} ${to}`)).toEqual([
    "belong_to category:garden",
    "documented_by document:file-type:pdf/references/beds.md",
    "documented_by document:https://example.com/guide",
    "writes _file-type:pdf",
  ]);
  expect(new Set([...skills, ...others].map(({ id }) => id)).size).toBe(5);
});

test("clones are found by their lines however they describe themselves, and shared boilerplate makes none", async () => {
  const lines = (topic: string, count: number) =>
    range(count)
      .map((n) => `Step ${n} of the long method for all kinds of ${topic}.\n`)
      .join("");
  const others = range(80).map((n) => [`s${n}`, lines("boilerplate", 5) + lines(`plant ${n}`, 10)]);
  const { skills } = await graphWith({
    ...Object.fromEntries(others),
    padded: lines("figs", 300) + lines("plant 7", 10) + lines("boilerplate", 5),
  });
  expect(skills.filter(({ cloneGroup }) => cloneGroup).map(({ id, cloneGroup }) => [id, cloneGroup])).toEqual([
    ["s7", "s7"],
    ["padded", "s7"],
  ]);
});

test("a rating gives its faults first", async () => {
  const { skills } = await graphWith({
    sound: {
      description: "Sows. Use when it is spring.",
      instructions: `1. Run scripts/sow.sh, for example.\n2. If it fails, wait. ${"Water well. ".repeat(30)}`,
      files: [textFile("scripts/sow.sh", "")],
    },
    broken: {
      instructions: `TODO\n\nRun scripts/gone.sh from /Users/ada/bin with sow@latest.\n${"x\n".repeat(11_000)}`,
    },
  });
  const [sound, broken] = skills.map(({ ratings }) => Object.values(ratings));
  expect(sound?.map(({ level }) => level)).toEqual(["good", "good", "good", "good"]);
  expect(broken?.map(({ level }) => level)).toEqual(["poor", "poor", "poor", "poor"]);
  expect(broken?.[1].reasons[1]).toBe("names files that it does not bundle: scripts/gone.sh");
});

test.each(["dig-bed ", "a-", "`", "](https://a", "scripts/", "requires dig-bed, ", "save .csv ", "use ", "#"])(
  "a line of %j repeated is read to its end",
  async (piece) => {
    const graph = await graphWith({
      sow: `x ${piece.repeat(200_000 / piece.length)}\n\nRequires \`hoe\`.`,
      "dig-bed": "",
      hoe: "",
    });
    expect(linksIn(graph)).toContain("sow depend_on hoe");
  },
);

test("a mention is found after a word of megabytes", () => {
  const lines = linesOf("", `${"a-".repeat(4e6)}a. Requires the \`dig-bed\` skill.`);
  expect(mentionsIn(lines, "sow", new Set(["dig-bed"]))).toMatchObject([{ name: "dig-bed", relation: "depend_on" }]);
});
