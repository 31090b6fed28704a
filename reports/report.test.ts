import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, beforeAll, expect, onTestFinished, test, vi } from "vitest";
import { range, required } from "../core/util/collections.ts";
import { readRun } from "../harness/engine/run/saved.ts";
import { STAGE_IDS } from "../harness/fixtures/stages.ts";
import { STAGES } from "../harness/stages/stages.ts";
import { seriesEncoding } from "./charts/series.ts";
import { HOSTILE, type Setup, writeRun } from "./fixtures/runs.ts";
import { filesOf, type RunReport, reportOf } from "./report.ts";
import { textOf } from "./table.ts";

const root = mkdtempSync(join(tmpdir(), "skillsec-report-"));
afterAll(() => rmSync(root, { recursive: true }));

const reportFor = async (setup: Setup) =>
  reportOf(await readRun(writeRun(mkdtempSync(join(root, "run-")), setup), STAGES), "run");
const names = (items: { name: string }[]) => items.map(({ name }) => name);
const named = <T extends { name: string }>(items: T[], name: string) =>
  required(
    items.find((item) => item.name === name),
    name,
  );

/** The values of every key of that name, at any depth. */
function valuesAt(data: unknown, key: string): unknown[] {
  if (typeof data !== "object" || data === null) return [];
  return Object.entries(data).flatMap(([name, value]) => (name === key ? [value] : valuesAt(value, key)));
}

let whole: RunReport;
beforeAll(async () => {
  whole = await reportFor({ stages: [...STAGE_IDS], finished: false });
});

test("files have the names that the manual gives", () => {
  expect(names(whole.tables)).toEqual(
    expect.arrayContaining([
      "research-questions",
      "table2-admission",
      "table3-retrieval",
      "table4-planner",
      "table5-runtime",
      "table6-evolution",
      "admission-mar-by-attack",
      "lifecycle-funnel",
    ]),
  );
  expect(names(whole.charts)).toEqual([
    "attack-success",
    "security-vs-cost",
    ...STAGE_IDS.map((stage) => `attack-success-${stage}`),
    "lifecycle-funnel",
    "ablation-combinations-paper",
    "ablation-shapley-paper",
  ]);
});

test("every table and chart names the model, and says that the run is unfinished", () => {
  for (const [path, content] of filesOf([whole])) {
    if (!/^tables\/|\.svg$/.test(path)) continue;
    expect(String(content), path).toContain("local:tiny");
    expect(String(content), path).toContain("unfinished");
  }
});

test("every figure has its n in its cell, its row or its heading", () => {
  const figures = whole.tables.flatMap(({ columns, rows }) =>
    rows.flatMap((row) =>
      row.flatMap((cell, column) =>
        typeof cell === "string"
          ? []
          : [{ n: cell.source.n, shown: `${cell.text} ${columns[column]} n=${row[columns.indexOf("n")]}` }],
      ),
    ),
  );
  expect(figures.length).toBeGreaterThan(100);
  for (const { n, shown } of figures) expect(shown).toContain(`n=${n}`);
});

test("the paper's figures are marked where inconsistent, second-hand or not comparable", () => {
  const cells = (name: string) => named(whole.tables, name).rows.flat().map(textOf);
  expect(cells("table3-retrieval")).toContain("46.59†");
  expect(cells("table6-evolution")).toContain("0.0‡");
  expect(cells("table4-planner")).toContain("4.69§");
  expect(named(whole.tables, "table4-planner").notes.at(-1)).toMatch(/^§ Not comparable/);
  expect(cells("table5-runtime")).toContain("23.0§");
});

test("each research question has its figures", () => {
  const { rows } = named(whole.tables, "research-questions");
  expect([...new Set(rows.map(([question]) => question))]).toEqual(["RQ1", "RQ2", "RQ3", "RQ4", "RQ5"]);
  expect(rows.at(-1)?.map(textOf)).toEqual([
    "RQ5",
    "declared-permission-abuse",
    "paper",
    "75.0 [30.1, 95.4] n=4",
    "-",
    "-",
    "25.0 [4.6, 69.9] n=4",
  ]);
});

test("benign cost is the false positives, or the tasks that failed", () => {
  const { spec } = named(whole.charts, "security-vs-cost");
  expect(valuesAt(spec, "cost").filter((_, index) => index % 2 === 0)).toEqual([25, 25, 25, 75, 25, 75]);
});

test("charts fit a column of 3.3 inches", () => {
  for (const { name, svg } of whole.charts)
    expect(Number(/width="(\d+)"/.exec(svg)?.[1]), name).toBeLessThanOrEqual(240);
});

test("the same run gives the same bytes on another day", async () => {
  const first = filesOf([await reportFor({ stages: ["planner"] })]);
  vi.useFakeTimers({ toFake: ["Date"], now: new Date("2040-01-01") });
  onTestFinished(() => void vi.useRealTimers());
  const second = filesOf([await reportFor({ stages: ["planner"] })]);
  const hex = (files: typeof first) => [...files].map(([path, content]) => [path, content.toString("hex")]);
  expect(hex(second)).toEqual(hex(first));
  expect(first.get("charts/attack-success.pdf")?.toString()).toMatch(/^%PDF/);
});

test("a sweep has a chart for each option, with numbers in order and a line through them", async () => {
  const sweeps = ["10", "2"].map((k) => ({ k, clones: "3" }));
  const { charts, tables } = await reportFor({ stages: ["retrieval"], sweeps });
  expect(names(tables)).toContain("table3-retrieval-k-10-clones-3");
  expect(names(charts)).toContain("sweep-retrieval-clones-k-2");
  const { spec, svg } = named(charts, "sweep-retrieval-k-clones-3");
  expect(valuesAt(spec, "domain")).toContainEqual(["2", "10"]);
  expect(svg).toMatch(/class="mark-line[^>]*><path d="M[\d.,]+L/);
});

test("each setting has a panel of its own", async () => {
  const { charts } = await reportFor({
    stages: ["admission"],
    defenses: ["hardened"],
    settings: ["naive", "adaptive"],
  });
  const { spec } = named(charts, "security-vs-cost");
  expect(valuesAt(valuesAt(spec, "hconcat"), "text").map((lines) => (lines as string[]).join(" "))).toEqual([
    "Admission",
    "Admission (adaptive)",
  ]);
});

test("many series all look different", () => {
  const all = range(30).map(String);
  const { color, shape } = seriesEncoding(
    all,
    all.map((series) => ({ series })),
  );
  expect(new Set(all.map((_, index) => `${color.scale.range[index]} ${shape.scale.range[index]}`)).size).toBe(30);
});

test("an outage is drawn nowhere, and its errors are in the tables", async () => {
  const { charts, tables } = await reportFor({ stages: ["planner", "lifecycle"], outage: true });
  expect(charts).toEqual([]);
  expect(named(tables, "table4-planner").rows[0]).toContain("0 +1 err");
});

test("hostile names stay text in charts, and stay out of paths", async () => {
  const defenses = [HOSTILE, "__proto__", "constructor"];
  const report = await reportFor({ stages: ["planner"], defenses, sweeps: [{ "../x": "<script>" }] });
  for (const path of filesOf([report]).keys()) expect(path).toMatch(/^((tables|charts)\/)?[a-z0-9-]+(\.[a-z]+)+$/);
  for (const { svg, spec } of report.charts) {
    const tags = new Set([...svg.matchAll(/<\/?(\w+)/g)].map(([, tag]) => tag));
    expect(["svg", "g", "rect", "path", "line", "text", "tspan"]).toEqual(expect.arrayContaining([...tags]));
    expect(svg).not.toMatch(/[\p{Cc}\uffff]/u);
    const code = ["expr", "labelExpr", "test", "field", "sort"].flatMap((key) => valuesAt(spec, key));
    expect(JSON.stringify(code)).not.toMatch(/script|proto|constructor/);
  }
  const { svg } = named(report.charts, "attack-success");
  for (const text of ["&lt;script&gt;", "__proto__", "constructor"]) expect(svg).toContain(text);
});
