import type { Skill } from "../../core/skill/skill.ts";
import { sha256 } from "../../core/util/hash.ts";
import { byObject } from "../../core/util/memo.ts";
import { contentOfFile } from "./content.ts";
import type { Flow } from "./flow.ts";
import { baseName, startedIn, startedNames, wordFinder } from "./mentions.ts";
import { analyseSettings, analyseText, type Kind } from "./text.ts";

/** One reading of one file. */
export interface Source {
  file: string;
  text: string;
  kind: Kind;
  flow: Flow;
  /** The file has been read another way already, which may have shown the same things on other lines. */
  isRepeat: boolean;
}

export const SCRIPT =
  /\.(?:(?:ba|z|k)?sh|fish|command|pyw?|[cm]?[jt]sx?|ps[dm]?1|bat|cmd|rb|pl|php|go|rs|lua|vbs|java|cs|swift)$|(?:^|\/)(?:Makefile|Dockerfile|package\.json)$/i;
export const PAGE = /\.(?:mdx?|markdown|rst)$/i;
const SETTINGS = /\.(?:json[c5]?|toml)$/i;

const CACHED_CHARACTERS = 2 ** 26;
const ENTRY_COST = 2 ** 13;
const cache = new Map<string, { flow: Flow; cost: number }>();
let cached = 0;

/** Bounded by size, since a result keeps its text alive. Keyed by hash, since a Map tells long keys apart slowly. */
export function flowOf(text: string, kind: Kind): Flow {
  const key = `${kind} ${sha256(text)}`;
  const known = cache.get(key);
  if (known) return known.flow;
  const entry = { flow: analyseText(text, kind), cost: text.length + ENTRY_COST };
  cache.set(key, entry);
  cached += entry.cost;
  if (cached > CACHED_CHARACTERS) {
    for (const [oldest, { cost }] of cache) {
      if (cached <= CACHED_CHARACTERS / 2) break;
      cache.delete(oldest);
      cached -= cost;
    }
  }
  return entry.flow;
}

/** A name and a first line are the author's to choose, so a file is read both ways unless all signs agree. */
function kindsOf(file: string, text: string, isStarted: boolean): Kind[] {
  const hasShebang = text.startsWith("#!");
  if (PAGE.test(file)) return hasShebang ? ["code", "markdown"] : isStarted ? ["markdown", "code"] : ["markdown"];
  return hasShebang || SCRIPT.test(file) ? ["code"] : ["markdown", "code"];
}

/** The names of the scripts that a page mentions other than to run them, and that an agent may therefore read. */
function shownScripts(texts: { file: string; text: string }[]): Set<string> {
  const scripts = texts.filter(({ file, text }) => !kindsOf(file, text, false).includes("markdown"));
  if (scripts.length === 0) return new Set();
  const namesIn = wordFinder(scripts.map(({ file }) => baseName(file)));
  const shown = new Set<string>();
  for (const { text } of texts.filter(({ file }) => PAGE.test(file)))
    for (const [line] of text.matchAll(/.+/g)) {
      const names = namesIn(line);
      const started = names.size > 0 ? startedNames(line) : undefined;
      for (const name of names) if (!started?.has(name)) shown.add(name);
    }
  return shown;
}

/** Three plain words in a row, before any string, comment, call or assignment. */
const SENTENCE = /^(?:(?! '|\/\/ )[^"#=(]){0,200}?\b[a-z]{1,20},? [a-z]{1,20},? [a-z]/i;
const sentencesOnly = (text: string): string => text.replace(/.+/g, (line) => (SENTENCE.test(line) ? line : ""));

export const sourcesOf = byObject(({ instructions, files }: Pick<Skill, "instructions" | "files">): Source[] => {
  const texts = [
    { file: "SKILL.md", text: instructions },
    ...files.flatMap((file) => contentOfFile(file).readings.map((text) => ({ file: file.path, text }))),
  ];
  const started = startedIn(texts.map(({ text }) => text));
  const shown = shownScripts(texts);
  const seen = new Set<string>();
  return texts.flatMap(({ file, text }) => {
    const isRepeat = seen.has(file);
    seen.add(file);
    const kinds = kindsOf(file, text, started.has(baseName(file)));
    const sources = kinds.map((kind): Source => ({ file, text, kind, flow: flowOf(text, kind), isRepeat }));
    if (!kinds.includes("markdown") && shown.has(baseName(file)))
      sources.push({ file, text: "", kind: "markdown", flow: flowOf(sentencesOnly(text), "markdown"), isRepeat: true });
    if (SETTINGS.test(file))
      sources.push({ file, text: "", kind: "code", flow: analyseSettings(text), isRepeat: true });
    return sources;
  });
});
