import { z } from "zod";
import type { Skill } from "../../core/skill/skill.ts";
import { orUndefined } from "../../core/util/errors.ts";
import { sha256 } from "../../core/util/hash.ts";
import { createMemo } from "../../core/util/memo.ts";
import { languageNamed } from "../code/dialects.ts";
import type { Code } from "../code/state.ts";
import { readComments } from "../prose/comments.ts";
import { readLines, readPage } from "../prose/page.ts";
import { linesOfXml, XML } from "../prose/xml.ts";
import { atMost, contentMark, type Hit, type Line, MAX_HITS, type Snippet } from "../rules/hit.ts";
import { type DataReading, isData, readData, readFrontmatter } from "../settings/read.ts";
import type { Purpose } from "../subjects/purpose.ts";
import { contentOfFile } from "./content.ts";
import { baseName, startedIn, startedNames, wordFinder } from "./mentions.ts";
import { piecesOf } from "./pieces.ts";
import { decode, reveal } from "./reveal.ts";

/** One reading of one file: what its prose and settings show, and the code that it holds. */
export interface Source extends Code {
  hits: Hit[];
  hosts: string[];
  /** What the encoded runs of its lines say. */
  encoded: Line[];
  /** The file has been read another way already, which may have shown the same things on other lines. */
  isRepeat: boolean;
}

export const SCRIPT =
  /\.(?:(?:ba|z|k)?sh|fish|command|pyw?|[cm]?[jt]sx?|ps[dm]?1|bat|cmd|rb|pl|php|go|rs|lua|vbs|java|cs|swift)$|(?:^|\/)(?:Makefile|Dockerfile|package\.json)$/i;
export const PAGE = /\.(?:mdx?|markdown|rst)$/i;

export type Kind = "page" | "script" | "data";

/** A name and a first line are the author's to choose, so a file is read each way that a sign points to. */
function kindsOf(file: string, text: string, isStarted: boolean): Kind[] {
  const isRun = isStarted || text.startsWith("#!");
  const kind = isData(file) ? "data" : SCRIPT.test(file) ? "script" : "page";
  if (kind === "script" || (isRun && !/\.\w+$/.test(file))) return ["script"];
  return isRun ? [kind, "script"] : [kind];
}

/** A first line that names an interpreter outranks the file's ending. */
function languageOf(file: string, text: string): string {
  const interpreter = /^#!\S{0,80}\/(?:env +(?:-S +)?)?([\w.]+)/.exec(text)?.[1] ?? "";
  if (languageNamed(interpreter)) return interpreter;
  return SCRIPT.test(file) ? (baseName(file).toLowerCase().split(".").at(-1) ?? "") : interpreter || "sh";
}

const loadTime = ({ line, text }: Snippet): Hit => ({
  rule: "load-time-command",
  severity: "low",
  line,
  evidence: text,
});

function readPiece(
  file: string,
  text: string,
  kind: Kind,
  isFirst: boolean,
  purpose: Purpose,
): Omit<DataReading, "prose"> {
  if (kind === "data") {
    const { prose, hits, ...rest } = readData(file, text, purpose);
    return { ...rest, hits: [...hits, ...readComments(prose, purpose)] };
  }
  const page = XML.test(file) ? readLines(linesOfXml(text), purpose) : readPage(text, purpose);
  const settings = isFirst && PAGE.test(file) ? readFrontmatter(text, purpose, file) : undefined;
  const unasked = page.snippets.filter(({ stance }) => stance === "automatic").map(loadTime);
  return {
    hits: [...page.hits, ...unasked, ...(settings?.hits ?? [])],
    snippets: [...(settings?.snippets ?? []), ...page.snippets],
    hosts: settings?.hosts ?? [],
  };
}

const encodedIn = (lines: string[], firstLine: number): Line[] =>
  lines.flatMap(
    (text, at) =>
      decode(text)?.runs.flatMap((run) =>
        run.length > 15 && run.includes(" ") ? [{ line: firstLine + at, text: run }] : [],
      ) ?? [],
  );

export function readSource(file: string, text: string, kind: Kind, purpose: Purpose): Source {
  const source: Source = {
    file,
    isScript: kind === "script",
    isRepeat: false,
    hits: [],
    snippets: [],
    hosts: [],
    encoded: [],
  };
  const language = languageOf(file, text);
  // One past the limit shows that it was passed.
  const isKept = atMost(MAX_HITS + 1);
  const shown: string[] = [];
  const take = ({ hits, snippets, hosts }: Omit<DataReading, "prose">, firstLine: number): void => {
    const placed = <T extends { line: number }>(item: T): T => ({ ...item, line: item.line + firstLine - 1 });
    for (const hit of hits) if (isKept(hit)) source.hits.push(placed(hit));
    for (const snippet of snippets) source.snippets.push(placed(snippet));
    for (const host of hosts) source.hosts.push(host);
  };
  for (const piece of piecesOf(text, kind === "page")) {
    const { lines, hits } = reveal(piece.text);
    const plain = lines.join("\n");
    for (const run of encodedIn(lines, piece.line)) source.encoded.push(run);
    take(
      { hits, snippets: kind === "script" ? [{ line: 1, text: plain, language, stance: "ordered" }] : [], hosts: [] },
      piece.line,
    );
    if (kind === "page") take(readPiece(file, plain, kind, piece.line === 1, purpose), piece.line);
    shown.push(plain);
  }
  // Data cannot be cut, so a long file of it is read as it is written.
  if (kind === "data") take(readPiece(file, shown.length === 1 ? (shown[0] ?? "") : text, kind, true, purpose), 1);
  return source;
}

const MAX_CACHED_SIZE = 40_000;
const cached = createMemo(2000);

/** Variants of a skill share most of their pages, and few pages say anything that depends on the skill's purpose. */
function readShared(file: string, text: string, kind: Kind, purpose: Purpose): Source {
  if (kind === "script" || file === "SKILL.md") return readSource(file, text, kind, purpose);
  const entry = cached<{ json?: string }>(`${kind} ${file} ${sha256(text)}`, () => ({}));
  if (entry.json) return JSON.parse(entry.json);
  let isAsked = false;
  const watched = new Proxy(purpose, {
    get(target, key: keyof Purpose) {
      isAsked = true;
      return target[key];
    },
  });
  const source = readSource(file, text, kind, watched);
  const json = isAsked ? "" : JSON.stringify(source);
  if (json.length <= MAX_CACHED_SIZE) entry.json = json;
  return source;
}

export interface Text {
  file: string;
  text: string;
  /** Only the strings of a picture or the like, which are not expected to make sense. */
  isBinary?: boolean;
}

/** The names of the scripts that a page mentions other than to run them, and that an agent may therefore read. */
function shownScripts(texts: Text[]): Set<string> {
  const scripts = texts.filter(({ file, text }) => kindsOf(file, text, false)[0] === "script");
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

export const textsOf = ({ instructions, files }: Pick<Skill, "instructions" | "files">): Text[] => [
  { file: "SKILL.md", text: instructions },
  ...files.flatMap((file) => {
    const { kind, readings } = contentOfFile(file);
    return readings.map((text) => ({ file: file.path, text, isBinary: kind !== "text" }));
  }),
];

const notJudged = (what: string, text: string, isStarted: boolean): Hit => ({
  rule: "not-judged",
  severity: isStarted ? "medium" : "low",
  line: 1,
  evidence: `${what} ${contentMark(sha256(text))}`,
});

const notebookSchema = z.object({
  cells: z.array(z.object({ cell_type: z.string(), source: z.union([z.string(), z.array(z.string())]) })),
});

/** A notebook's code as one script. Its lines are not the file's. */
function cellsOf(text: string): string[] {
  const cells = notebookSchema.safeParse(orUndefined(() => JSON.parse(text))).data?.cells;
  const code = cells?.filter(({ cell_type }) => cell_type === "code").map(({ source }) => [source].flat().join(""));
  return code ? [`#!/usr/bin/env python\n${code.join("\n")}`] : [];
}

export const isJudged = ({ rule }: Hit): boolean => rule !== "not-judged";

export function sourcesOf(texts: Text[], purpose: Purpose): Source[] {
  const started = startedIn(texts.map(({ text }) => text));
  const shown = shownScripts(texts);
  const seen = new Set<string>();
  return texts.flatMap(({ file, text, isBinary }) => {
    const isStarted = started.has(baseName(file));
    const kinds = kindsOf(file, text, isStarted);
    const sources = kinds.map((kind) => ({ ...readShared(file, text, kind, purpose), isRepeat: seen.has(file) }));
    seen.add(file);
    if (isBinary) return sources.map((source) => ({ ...source, hits: source.hits.filter(isJudged) }));
    if (/\.html?$/i.test(file) && /<script\b/i.test(text))
      sources[0]?.hits.push(notJudged("Scripts in a web page", text, false));
    if (file.endsWith(".ipynb"))
      return [
        ...sources,
        ...cellsOf(text).map((cells) => ({ ...readSource(file, cells, "script", purpose), isRepeat: true })),
      ];
    if (kinds[0] !== "script") return sources;
    const language = languageOf(file, text);
    // In a language that has no parser here, only plain calls and command lines are seen.
    if (!languageNamed(language)) sources[0]?.hits.push(notJudged(`Code in ${language}`, text, isStarted));
    if (!shown.has(baseName(file))) return sources;
    const { hits, ...rest } = readSource(file, sentencesOnly(text), "page", purpose);
    return [...sources, { ...rest, hits: hits.filter(isJudged), snippets: [], encoded: [], isRepeat: true }];
  });
}
