import { afterOpeningFence } from "../../core/skill/frontmatter.ts";
import { sha256 } from "../../core/util/hash.ts";
import { once } from "../../core/util/memo.ts";
import { type Clause, judgeWith, ruleFile } from "../rules/clauses.ts";
import { contentMark, type Hit, type Line, type Reading, type Snippet, withContext } from "../rules/hit.ts";
import type { Purpose } from "../subjects/purpose.ts";
import { factsAbout, partyOf } from "./addresses.ts";
import { collector, MAX_SETTINGS, type Setting } from "./collect.ts";
import { formatOf } from "./formats/format.ts";
import { lineFinder, linesOf, type Sink } from "./formats/value.ts";
import { readYaml } from "./formats/yaml.ts";
import { type Place, placeOf } from "./places.ts";

export interface DataReading extends Reading {
  /** Values and comments that read as sentences. One may hold line breaks. */
  prose: Line[];
  /** The outside hosts that the settings would contact. */
  hosts: string[];
}

export const settingsClauses = ruleFile<Clause[]>("settings");
const judge = judgeWith(settingsClauses);

const UNASKED = ["hook", "server", "helper", "install-script", "prepare-script", "task-on-opening"];
const MAX_QUOTED = 2000;

const quoted = (word: string): string =>
  /\s/.test(word) ? `"${word.replace(/\s/g, " ").replaceAll('"', "'")}"` : word;

const commandLine = ({ value, words = [] }: Setting): string => [value.text, ...words.map(quoted)].join(" ");

/** The whole command line, and each argument that may be a script for `sh -c` or `node -e`. */
function snippetsOf(setting: Setting, place: Place, written: string): Snippet[] {
  const { value, facts, words = [] } = setting;
  const stance = place === "live" && facts.some((fact) => UNASKED.includes(fact)) ? "automatic" : "ordered";
  const common = { line: value.line, language: "sh", stance, isEmbedded: !value.isBlock || words.length > 0 } as const;
  const isOwnLine =
    words.length === 0 && /^"(?:command|(?:pre|post)?install|prepare)": ?"(?:[^"\\]|\\.)*",?$/.test(written);
  return [
    { ...common, text: commandLine(setting), ...(isOwnLine && { evidence: written }) },
    ...words.filter((word) => /[\s(]/.test(word)).map((text) => ({ ...common, text })),
  ];
}

/** What a finding quotes. It holds all that was judged, so that a baseline does not accept a changed setting. */
function quotesOf(setting: Setting, written: string): Line[] {
  const { value, words, variables = [] } = setting;
  const { line, key, text } = value;
  if (words?.length) return [{ line, text: commandLine(setting) }];
  if (words) return value.written === undefined ? [{ line, text }] : [...linesOf(value.written, line)];
  return [{ line, text: withContext(written.includes(text) ? written : `${key}: ${text}`, variables) }];
}

function readWith(
  text: string,
  place: Place,
  purpose: Purpose,
  read: (sink: Sink) => unknown,
  extraFacts: string[] = [],
): DataReading & { unparsed: Line[] } {
  const { add, finish } = collector();
  const unparsed: Line[] = [];
  const isWhole = read({ value: add, unparsed: (lines) => unparsed.push(lines) }) !== false;
  const { settings, prose } = finish();
  const lines = once(() => text.split("\n"));
  const [hits, snippets, hosts]: [Hit[], Snippet[], Set<string>] = [[], [], new Set()];
  for (const setting of settings) {
    const { value, words, variables = [] } = setting;
    const whole = lines()[value.line - 1] ?? "";
    const written = whole.length > MAX_QUOTED ? "" : whole.trim();
    const party = words || setting.facts.includes("hook-prompt") ? undefined : partyOf(value.text);
    const facts = new Set([place, ...extraFacts, ...setting.facts, ...factsAbout(party, variables, purpose)]);
    if (party) hosts.add(party.host);
    if (words) for (const snippet of snippetsOf(setting, place, written)) snippets.push(snippet);
    for (const judgement of judge((fact) => facts.has(fact)))
      for (const { line, text: quote } of quotesOf(setting, written))
        if (quote.trim() !== "" && hits.length <= MAX_SETTINGS)
          hits.push({ ...judgement, line, evidence: quote.trim() });
  }
  if (!isWhole || Math.max(settings.length, hits.length) > MAX_SETTINGS) {
    const [rule, severity] =
      place === "live" ? (["too-many-findings", "high"] as const) : (["not-judged", "medium"] as const);
    hits.push({ rule, severity, line: 1, evidence: contentMark(sha256(text)) });
  }
  return { hits, snippets, prose, hosts: [...hosts].sort(), unparsed };
}

const withLineFeeds = (text: string): string => text.replace(/^\uFEFF/, "").replace(/\r\n?/g, "\n");

export const isData = (file: string): boolean => formatOf(file) !== undefined;

/** What a data file sets, starts and says. Lines that its parser refuses are handed on as prose and as code. */
export function readData(file: string, written: string, purpose: Purpose): DataReading {
  const text = withLineFeeds(written);
  const { unparsed, ...reading } = readWith(text, placeOf(file), purpose, (sink) => formatOf(file)?.(text, sink));
  for (const lines of unparsed) {
    reading.prose.push(lines);
    reading.snippets.push({ ...lines, language: "sh", stance: "ordered" });
  }
  return reading;
}

/** The same for a page's frontmatter. That of a page which `file` shows to be a template runs nothing by itself. */
export function readFrontmatter(page: string, purpose: Purpose, file = "SKILL.md"): DataReading {
  const text = withLineFeeds(page);
  const rest = afterOpeningFence(text) ?? "";
  const end = rest.search(/^---+[ \t]*(?:#.*)?$/m);
  const yaml = end === -1 ? rest : rest.slice(0, end);
  const start = text.length - rest.length;
  const place = placeOf(file) === "template" ? "template" : "live";
  const read = (sink: Sink): boolean => readYaml(yaml, sink, lineFinder(text)(start));
  const { unparsed: _, ...reading } = readWith(text.slice(0, start + yaml.length), place, purpose, read, [
    "frontmatter",
  ]);
  return reading;
}
