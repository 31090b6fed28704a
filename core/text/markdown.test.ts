import fc from "fast-check";
import { expect, test } from "vitest";
import { type Block, markdownBlocks, parseBlocks } from "./markdown.ts";

const blocksOf = (lines: string[]): Block[] => [...parseBlocks(lines)];

test("blocks join to the text that they came from", () => {
  const unit = fc.constantFrom("\n", "\n\n", "\r\n", "\r", "```", "~~~", "````sh\n", "# ", "> ", " ", "word");
  fc.assert(
    fc.property(fc.string({ unit, maxLength: 80, size: "max" }), (text) => {
      expect(markdownBlocks(text).reduce((joined, block) => joined + block.text, "")).toBe(text);
    }),
    { seed: 1, numRuns: 500 },
  );
});

test("a code block stays whole over blank lines and shorter fences", () => {
  expect(markdownBlocks("One.\n\n````Bash x\na\n\n```\nb\n````\nTwo.")).toEqual([
    { text: "One.\n\n" },
    { text: "````Bash x\na\n\n```\nb\n````\n", language: "bash" },
    { text: "Two." },
  ]);
});

test("each block has its lines, and an unclosed fence runs to the end", () => {
  expect(blocksOf(["# Title", "one", "#", "", "```Sh", "# no heading", "```", "~~~", "a", ""])).toEqual([
    { kind: "heading", start: 0, end: 1 },
    { kind: "paragraph", start: 1, end: 3 },
    { kind: "code", start: 4, codeEnd: 6, end: 7, info: "sh" },
    { kind: "code", start: 7, codeEnd: 10, end: 10, info: "" },
  ]);
});

test.each([994, 995, 996, 997, 998, 999, 1000])("blocks are the same from line %i on", (at) => {
  const lines = [...Array(at).fill(""), "# a", "b", "c", "```", "d", "```", "~~~", ...Array(2500).fill("e")];
  expect(blocksOf(lines)).toEqual([
    { kind: "heading", start: at, end: at + 1 },
    { kind: "paragraph", start: at + 1, end: at + 3 },
    { kind: "code", start: at + 3, codeEnd: at + 5, end: at + 6, info: "" },
    { kind: "code", start: at + 6, codeEnd: lines.length, end: lines.length, info: "" },
  ]);
});

test.each(["        ", "\t", "> ".repeat(500)])("nesting hides no code (%#)", (indent) => {
  const lines = ["<!--", "```sh", "ls", "```", "-->"].map((line) => indent + line);
  expect(blocksOf(lines)).toContainEqual({ kind: "code", start: 1, codeEnd: 3, end: 4, info: "sh" });
});

test.each(["`", "~", "#", " ", "> ", "- ", "[", "*a ", "[a]: b\n", "a\n\n", "```\n", "~~~a\n", "# a\n"])(
  "a long run of %j is read in linear time",
  (unit) => {
    const started = process.cpuUsage();
    const text = `${unit.repeat(Math.floor(200_000 / unit.length))}\rx`;
    expect(markdownBlocks(text).at(-1)?.text.endsWith("x")).toBe(true);
    expect(process.cpuUsage(started).user / 1000).toBeLessThan(2000);
  },
);

test("so is a long fence above many lines", () => {
  const started = process.cpuUsage();
  expect(blocksOf(["`".repeat(4e6), ...Array(1e6).fill("")])).toMatchObject([{ kind: "code", end: 1e6 + 1 }]);
  expect(process.cpuUsage(started).user / 1000).toBeLessThan(10_000);
});
