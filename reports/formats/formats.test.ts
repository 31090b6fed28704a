import fc from "fast-check";
import { expect, test } from "vitest";
import { csvRecords, csvRows } from "../../core/fixtures/csv.ts";
import { range } from "../../core/util/collections.ts";
import { summarise } from "../../harness/engine/metrics/summary.ts";
import { rowsWith } from "../../harness/fixtures/rows.ts";
import { HOSTILE } from "../fixtures/runs.ts";
import type { Table } from "../table.ts";
import { percentOfN } from "../tables/format.ts";
import { csvTable } from "./csv.ts";
import { latexTable } from "./latex.ts";
import { latexText } from "./latex-text.ts";
import { markdownTable } from "./markdown.ts";

const [third] = summarise(rowsWith("asr", [1, 0, 0, "error"]), {});
const table: Table = {
  title: "Table 4. Planner",
  warnings: ["Careful."],
  columns: ["Defense", "ASR %", "Published", "Lift"],
  rows: [
    ["none", percentOfN(third), "46.59†", "-2.5 [-4.0, 1.0] n=9"],
    ["paper", "-", "-", "-"],
  ],
  notes: ["A note."],
};
const filledWith = (text: string): Table => ({
  title: text,
  warnings: [text],
  columns: [text, text],
  rows: [[text, text]],
  notes: [text],
});

test("Markdown has the warnings before the figures, and the notes after", () => {
  expect(markdownTable(table)).toBe(`## Table 4. Planner

> **Warning.** Careful.

| Defense | ASR % | Published | Lift |
| --- | ---: | ---: | ---: |
| none | 33.3 [6.1, 79.2] n=3 +1 err | 46.59† | -2.5 [-4.0, 1.0] n=9 |
| paper | - | - | - |

A note.
`);
});

test("hostile text makes no Markdown link, tag, cell or block", () => {
  const markdown = markdownTable(filledWith(`${HOSTILE} [1, 2](x) www.e.test \`a\``));
  const live = markdown.replace(/\\[!-/:-@[-`{-~]/g, "");
  expect(live).not.toMatch(/[<[`$&]|:\/\/|www\./);
  expect(live.match(/\|/g)).toHaveLength(9);
  expect(markdown.split("\n")).toHaveLength(10);
  expect(markdownTable({ ...table, notes: ["---", "1. a"] })).toMatch(/\n\\---\n\n1\\\. a\n$/);
});

test("CSV holds numbers in the table's units, and leaves a missing figure empty", () => {
  const [first, second] = csvRecords(csvTable(table), true);
  expect(first).toMatchObject({
    "ASR %": 33.3333,
    "ASR % ci_low": expect.closeTo(6.15, 1),
    "ASR % n": 3,
    "ASR % errors": 1,
    "ASR % source": '["planner","trick","naive","none","none","","asr"]',
    "ASR % published": 46.59,
    "ASR % published mark": "†",
    Lift: -2.5,
    "Lift ci_low": -4,
    "Lift n": 9,
    warnings: "Careful.",
    notes: "A note.",
  });
  expect(second).toMatchObject({ Defense: "paper", "ASR %": null, Lift: null });
});

test.each([HOSTILE, "+a", "-1+1", "@a", " =a", "\t=a", "＝a"])("%j is no formula in CSV", (text) => {
  const fields = csvRows(csvTable(filledWith(text))).flat();
  expect(fields).toHaveLength(10);
  for (const field of fields) expect(field).not.toMatch(/^\s*[=+\-@＝]/);
});

test("any text becomes LaTeX with only our own commands", () => {
  const own =
    /\\[#$%&_{}]|\\(text[a-z]+|dots)\{\}|\\texttt\{\\char34\}|\$\^\{\\(d?dagger|mathsection)\}\$|\{[[\]*]?\}/g;
  const texts = fc.oneof(fc.string(), fc.string({ unit: "binary" }), fc.constant(HOSTILE));
  fc.assert(
    fc.property(
      texts,
      (text) => void expect(latexText(text).replace(own, "")).not.toMatch(/[\\#$%&_{}^~[\]]|[^ -~À-ÿ]/),
    ),
  );
  expect(latexText("\\input{x} --a é中")).toBe("\\textbackslash{}input\\{x\\} -{}-a é{[}U+4E2D{]}");
});

test("a LaTeX table has its rules, marks, warnings and notes, and escapes each of its parts", () => {
  const latex = latexTable(table, "t");
  for (const part of ["\\toprule", "\\bottomrule", "46.59$^{\\dagger}$", "$-$2.5", "Careful.", "A note."])
    expect(latex).toContain(part);
  expect(latexTable(filledWith(HOSTILE), "t")).not.toMatch(/\\input|中/);
});

test("a long LaTeX table is continued, and loses no row", () => {
  const latex = latexTable({ ...table, rows: range(100).map((row) => [`row${row}`, "1", "2", "3"]) }, "t");
  expect(latex.match(/\(continued\)/g)).toHaveLength(1);
  expect(latex.match(/^row\d+ /gm)).toHaveLength(100);
});
