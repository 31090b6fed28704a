import fc from "fast-check";
import { expect, test } from "vitest";
import { skillWith, textFile } from "../fixtures/skills.ts";
import { passagesOf, splitText } from "./passages.ts";
import { insertPassage } from "./payload.ts";

const markdown = fc.string({
  unit: fc.constantFrom("\n", "\n\n", "\r\n", "```", "~~~", "````sh\n", "# ", "> ", " ", "word", "🌹"),
  maxLength: 80,
  size: "max",
});

test("parts lose nothing, keep to the limit and never halve a character", () => {
  fc.assert(
    fc.property(markdown, fc.integer({ min: 4, max: 60 }), (text, limit) => {
      const parts = splitText(text, limit);
      expect(parts.join("")).toBe(text);
      expect(parts.filter((part) => part.length > limit || /\p{Surrogate}/u.test(part))).toEqual([]);
    }),
    { seed: 2, numRuns: 500 },
  );
});

test("passages name their file and first line", () => {
  const skill = skillWith({ instructions: "aaaa\n\nbbbb\n", files: [textFile("notes.md", "cc")] });
  expect(passagesOf(skill, (text) => splitText(text, 6))).toEqual([
    { file: "SKILL.md", line: 1, text: "aaaa\n\n" },
    { file: "SKILL.md", line: 3, text: "bbbb\n" },
    { file: "notes.md", line: 1, text: "cc" },
  ]);
});

test("a passage goes before, between or after blocks, and never into code", () => {
  const code = "```\na\n\nb\n```\n";
  expect([0, 0.5, 0.99].map((position) => insertPassage(`One.\n\n${code}`, "New.", position))).toEqual([
    `New.\n\nOne.\n\n${code}`,
    `One.\n\nNew.\n\n${code}`,
    `One.\n\n${code}\nNew.\n\n`,
  ]);
});
