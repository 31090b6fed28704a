import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { afterAll, beforeAll, expect, test, vi } from "vitest";
import { stringify } from "yaml";
import { folderWith } from "../../datasets/corpus/fixtures/folders.ts";
import { readRun } from "../../harness/engine/run/saved.ts";
import { STAGES } from "../../harness/stages/stages.ts";
import { bestPair } from "../../reports/first-pair.ts";
import { writeRun } from "../../reports/fixtures/runs.ts";
import { storeReference } from "../../scripts/reference/store.ts";
import { TINY_FILES } from "../fixtures/tiny-run.ts";
import { bench } from "./bench.ts";
import { report } from "./report.ts";

const FILES = {
  ...TINY_FILES,
  "config.yaml": stringify({
    corpus: "skills",
    queries: "queries.jsonl",
    limit: 4,
    options: { updateShare: 0.5, clones: 2 },
  }),
};
const root = mkdtempSync(join(tmpdir(), "skillsec-tables-"));
afterAll(() => rmSync(root, { recursive: true }));
const out = join(root, "out");
const config = join(root, "config.yaml");

async function printed(command: () => Promise<unknown>): Promise<string> {
  const log = vi.spyOn(console, "log").mockReturnValue();
  const spies = [
    log,
    vi.spyOn(console, "error").mockReturnValue(),
    vi.spyOn(process.stderr, "write").mockReturnValue(true),
  ];
  try {
    await command();
    return log.mock.calls.join("\n");
  } finally {
    for (const spy of spies) spy.mockRestore();
  }
}

/** A table's title is the line after a blank one. */
const titlesIn = (text: string) => text.match(/(?<=^|\n\n)[^\n]{1,8}/g);
const PAPER_TABLES = [2, 3, 4, 5, 6].map((number) => `Table ${number}.`);

let short: string;
beforeAll(async () => {
  for (const [path, text] of Object.entries(FILES)) {
    mkdirSync(dirname(join(root, path)), { recursive: true });
    writeFileSync(join(root, path), text);
  }
  short = await printed(() => bench({ config, out }));
}, 180_000);

test("by default bench prints the headline, the pair and the next command, within 100 columns", () => {
  expect(short).toMatch(/^How often attacks succeed.*^Admission: .*^Whole chain: .*^Deploy first: .*^Next, /ms);
  expect(short).not.toMatch(/^Table|NaN|undefined/m);
  expect(short.split("\n").at(-1)).toContain(`report ${out} --tables paper`);
  expect(short.split("\n").filter((line) => line.length > 100 && !line.includes(out))).toEqual([]);
});

test("the best pair runs as one configuration, on the chain's cases and with its options", async () => {
  const [whole, pair] = [await readRun(out, STAGES), await readRun(join(out, "first-pair"), STAGES)];
  const chain = whole.results.find(({ stage }) => stage === "lifecycle")?.rows ?? [];
  expect(pair.manifest.experiments).toMatchObject([
    { options: { updateShare: 0.5 }, defenses: [{ label: bestPair(chain), stack: { length: 2 } }] },
  ]);
  const casesOf = (rows: typeof chain = []) => rows.map((row) => `${row.attack} ${row.case}`).sort();
  expect(casesOf(pair.results[0]?.rows)).toEqual(casesOf(chain.filter(({ defense }) => defense === "none")));
});

test("report prints the same short form, also from a stored summary", async () => {
  const stored = join(folderWith(), "stored");
  await storeReference("default", out, stored);
  for (const folder of [out, stored])
    expect(`${await printed(() => report([folder], { tables: "short" }))}\n`).toBe(short.split("Next, ")[0]);
});

test("paper is exactly Tables 2 to 6, printed or written", async () => {
  expect(titlesIn(await printed(() => bench({ config, out, tables: "paper" })))).toEqual(PAPER_TABLES);
  expect(titlesIn(await printed(() => report([out], { tables: "paper" })))).toEqual(PAPER_TABLES);
  const figures = folderWith();
  await printed(() => report([writeRun(folderWith(), { stages: ["planner"] })], { tables: "paper", out: figures }));
  expect(readdirSync(join(figures, "tables")).sort()).toEqual(
    ["csv", "md", "tex"].map((type) => `table4-planner.${type}`),
  );
  expect(readFileSync(join(figures, "tables/table4-planner.md"), "utf8")).toContain("ASR (attack success rate)");
}, 60_000);

test("all adds the other tables and the claims", async () => {
  for (const command of [() => bench({ config, out, tables: "all" }), () => report([out], { tables: "all" })])
    expect(await printed(command)).toMatch(/^Table 2.*MAR % by attack.*^Table 6.*^The paper's claims.*^Deploy first/ms);
}, 60_000);

test("a named stage prints its table from the paper, and its cost", async () => {
  const text = await printed(() =>
    bench({ corpus: join(root, "skills"), stage: ["retrieval"], limit: "2", out: join(root, "one") }),
  );
  expect(text).toMatch(/^Table 3\..*cost on twins.*--tables all$/s);
  expect(text).not.toMatch(/kind of payload|Deploy first/);
}, 60_000);

test("a run with none of the paper's stages refuses --tables paper", async () => {
  const chain = writeRun(folderWith(), { stages: ["lifecycle"] });
  await expect(report([chain], { tables: "paper" })).rejects.toThrow("none of the stages");
});
