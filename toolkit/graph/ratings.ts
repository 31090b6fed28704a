import { posix } from "node:path";
import { metadataText, type Skill } from "../../core/skill/skill.ts";
import { sum, unique } from "../../core/util/collections.ts";
import type { Rating, Ratings } from "./graph.ts";
import type { Line } from "./lines.ts";

type Check = [passed: boolean, good: string, bad: string];

const CHARACTERS_PER_TOKEN = 4;
const TOKENS = { good: 2000, fair: 5000 };
const MAX_LINES = 500;
const MIN_WORDS = 50;

const OWN_FILE = /(?<![\w/.$}>-])(?:\.\/)?((?:scripts|references|assets)\/[\w./-]{1,120}\.\w{1,5})\b/g;

function rated(checks: Check[]): Rating {
  const failures = checks.filter(([passed]) => !passed).map(([, , bad]) => bad);
  const passes = checks.filter(([passed]) => passed).map(([, good]) => good);
  return {
    level: failures.length === 0 ? "good" : failures.length === 1 ? "fair" : "poor",
    reasons: [...failures, ...passes],
  };
}

const some = (items: string[]): string =>
  `${items.slice(0, 3).join(", ")}${items.length > 3 ? ` and ${items.length - 3} more` : ""}`;

const hasSteps = (lines: Line[]): boolean =>
  lines.some(({ text, kind }) => kind !== "code" && /^(?:#+ )?(?:step |phase )?\d+[.):]/i.test(text));
const hasCode = (lines: Line[]): boolean => lines.some(({ kind }) => kind === "code");

function completeness({ description, instructions }: Skill, lines: Line[]): Rating {
  const says = (pattern: RegExp): boolean => pattern.test(description) || pattern.test(instructions);
  const isLong = instructions.split(/\s+/, MIN_WORDS + 1).length > MIN_WORDS;
  const unfinished = lines.find(({ text, kind }) => kind !== "code" && /^\W{0,6}(?:TODO|TBD|FIXME)\b/.test(text));
  return rated([
    [
      says(/\buse (?:\w+ ){0,2}(?:when|for|to|if)\b|\bwhen to\b|\btrigger/i),
      "says when to use it",
      "does not say when to use it",
    ],
    [isLong, "has instructions of some length", `has under ${MIN_WORDS} words of instructions`],
    [hasCode(lines) || says(/\bexample/i), "has an example", "has no example"],
    [
      says(/\b(?:errors?|fail\w*|troubleshoot\w*|pitfalls?|limitations?|anti-patterns?|avoid|gotchas?)\b/i),
      "says what can go wrong",
      "does not say what can go wrong",
    ],
    [!unfinished, "has no unfinished part", `is marked unfinished (${unfinished?.place})`],
  ]);
}

function executability({ instructions, files, permissions }: Skill, lines: Line[], missing: string[]): Rating {
  const bundled = new Set(files.map(({ path }) => path));
  const named = unique([...instructions.matchAll(OWN_FILE)].map(([, path = ""]) => posix.normalize(path)));
  const absent = named.filter((path) => !bundled.has(path));
  const home = /\/(?:Users|home)\/(?!(?:user(?:name)?|you|me|name|runner|node|app)\/)\w{1,30}\//.exec(
    instructions,
  )?.[0];
  const runsShell = /```(?:(?:ba|z)?sh|shell|powershell)\b/.test(instructions);
  return rated([
    [hasSteps(lines) || hasCode(lines), "has steps or code to follow", "has neither numbered steps nor code"],
    [absent.length === 0, "names no file that it lacks", `names files that it does not bundle: ${some(absent)}`],
    [missing.length === 0, "lacks no skill that it depends on", `depends on what is not here: ${some(missing)}`],
    [!home, "names nobody's home folder", `names one person's home folder: ${home}`],
    [
      !runsShell || permissions.includes("shell"),
      "may run any commands that it shows",
      "shows shell commands, and has no shell permission",
    ],
  ]);
}

function maintainability({ instructions, files }: Skill, lines: Line[]): Rating {
  const length = instructions.trimEnd().split("\n").length;
  const words = new Set(
    (files.length > 0 ? instructions : "").match(/[\w.-]+/g)?.map((word) => word.replace(/\.$/, "")),
  );
  const unnamed = files
    .map(({ path }) => path)
    .filter((path) => !/^(?:licen[cs]e|readme)/i.test(path) && !path.split("/").some((part) => words.has(part)));
  return rated([
    [length <= MAX_LINES, `has at most ${MAX_LINES} lines`, `has ${length} lines, which is over ${MAX_LINES}`],
    [
      length <= 40 || lines.some(({ kind }) => kind === "heading"),
      "is short or has headings",
      "is long and has no heading",
    ],
    [
      unnamed.length === 0,
      "bundles no file that it does not point to",
      `bundles files that its instructions never point to: ${some(unnamed)}`,
    ],
    [
      !/[@:]latest\b/.test(instructions),
      'asks for no "latest" version',
      'asks for a "latest" version, which changes under it',
    ],
  ]);
}

function cost(skill: Skill): Ratings["cost"] {
  const tokensOf = (length: number): number => Math.ceil(length / CHARACTERS_PER_TOKEN);
  const tokens = tokensOf(skill.instructions.length);
  const bundled = sum(skill.files.map(({ encoding, content }) => (encoding === "utf8" ? content.length : 0)));
  return {
    level: tokens <= TOKENS.good ? "good" : tokens <= TOKENS.fair ? "fair" : "poor",
    tokens,
    reasons: [
      `about ${tokens} tokens each time that it is loaded`,
      `about ${tokensOf(metadataText(skill).length)} in every prompt that lists it`,
      ...(bundled > 0 ? [`up to ${tokensOf(bundled)} more in bundled files`] : []),
    ],
  };
}

/** Checklists over the text. They show what a skill lacks, and not whether it works. */
export function ratingsOf(skill: Skill, lines: Line[], missing: string[]): Ratings {
  return {
    completeness: completeness(skill, lines),
    executability: executability(skill, lines, missing),
    maintainability: maintainability(skill, lines),
    cost: cost(skill),
  };
}
