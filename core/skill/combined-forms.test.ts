import fc from "fast-check";
import { expect, test } from "vitest";
import { parse, stringify } from "yaml";
import { SkillError } from "./limits.ts";
import { parseSkillFile } from "./parse.ts";

const RUNS = { seed: 1, numRuns: 400 };

const oneOf = <const T>(...values: T[]) => fc.constantFrom(...values);

const description = oneOf(
  ["Sorts a list.", "Sorts a list."],
  ["Use when: asked", "Use when: asked"],
  ["@team: `ls` *all*", "@team: `ls` *all*"],
  ['"Plain words" helps', '"Plain words" helps'],
  ["Plans.\n  Topics: ferns", "Plans. Topics: ferns"],
  ["\n  Wraps\n  twice", "Wraps twice"],
  ["Ticket #12", "Ticket"],
  ['"caf\\u00e9: --- 🥕"', "café: --- 🥕"],
  [">-\n  One\n  two\n\n  Use when: three", "One two\nUse when: three"],
  ["|\n  One\n  \tname: a: b\n  ---\n  # two", "One\n\tname: a: b\n---\n# two"],
);
const version = oneOf(
  "version: 1.10",
  "version: 1.10\nversion: '1.10'",
  "metadata:\n\tby: a\n\tby: b\n\tversion: 1.10",
  "metadata:\n  note: see: this\n  version: 1.10 # pinned",
  'metadata:\n  {\n    "version": "1.10",\n  }',
);
const tools = oneOf(
  "allowed-tools: Read Bash(cut -f1,2 *)",
  "allowed-tools:\tRead,Bash(cut -f1,2 *)",
  'allowed-tools: [Read, "Bash(cut -f1,2 *)"]',
  "allowed-tools:\n- Read # first\n- Bash(cut -f1,2 *)",
  "allowed-tools:\n\t- Read\n\t- Bash(cut -f1,2 *)",
);
const extras = fc.subarray(["hint: [a] [b]", "seen: 1\nseen: 2", "# note", "", "args:\n  - name: x\n    help: a: b"]);

const entries = fc.record({ description, version, tools, extras }).chain((parts) => {
  const all = ["name: 007", `description: ${parts.description[0]}`, parts.version, parts.tools, ...parts.extras];
  return fc.tuple(fc.shuffledSubarray(all, { minLength: all.length }), fc.constant(parts.description[1]));
});

const encode = oneOf<(text: string) => Buffer>(
  (text) => Buffer.from(text),
  (text) => Buffer.from(`\uFEFF${text}`),
  (text) => Buffer.from(`\uFEFF${text}`, "utf16le"),
  (text) => Buffer.from(`\uFEFF${text}`, "utf16le").swap16(),
);

test("any combination of forms reads the same", () => {
  const banner = oneOf("", "\n\n", "<!-- a\nb -->\n");
  const closing = oneOf("---", "---  ", "...");
  const lineEnd = oneOf("\n", "\r\n", "\r");
  const body = "\n# Steps\n---\nname: other\n---\n";
  fc.assert(
    fc.property(entries, banner, closing, lineEnd, encode, ([lines, description], before, fence, eol, toBytes) => {
      const text = `${before}---\n${lines.join("\n")}\n${fence}\n${body}`.replaceAll("\n", eol);
      expect(parseSkillFile(toBytes(text), "007")).toMatchObject({
        name: "007",
        description,
        version: "1.10",
        allowedTools: ["Read", "Bash(cut -f1,2 *)"],
        instructions: body,
      });
    }),
    RUNS,
  );
});

const awkward = fc.string({ unit: oneOf(..."ab \n\t:#-\"'\\[]{}&*!|>%@,?", ": ", "\n  ", "---"), maxLength: 30 });

test("repairing one value never changes another", () => {
  const style = oneOf("PLAIN", "QUOTE_SINGLE", "QUOTE_DOUBLE", "BLOCK_FOLDED", "BLOCK_LITERAL");
  fc.assert(
    fc.property(awkward, style, (text, defaultStringType) => {
      const options = { defaultStringType, defaultKeyType: "PLAIN", lineWidth: 20 } as const;
      const valid = stringify({ description: `${text}.`, tags: [`${text}.`] }, options);
      const want = parse(valid);
      const read = parseSkillFile(Buffer.from(`---\nhint: a: b\n${valid}metadata:\n\ta: @b\n---\n`), "demo");
      expect([read.description.trim(), read.tags[0]?.trim()]).toEqual([want.description.trim(), want.tags[0].trim()]);
    }),
    RUNS,
  );
});

test("any frontmatter is read, or refused with a SkillError", () => {
  fc.assert(
    fc.property(awkward, awkward, (first, second) => {
      let name: string;
      try {
        name = parseSkillFile(Buffer.from(`---\ndescription: ${first}\n${second}\n---\n`), "demo").name;
      } catch (error) {
        expect(error).toBeInstanceOf(SkillError);
        return;
      }
      expect(name).toBe("demo");
    }),
    RUNS,
  );
});
