import { quoteOf } from "./graph.ts";
import type { Line } from "./lines.ts";

export interface FileUse {
  type: string;
  role: "reads" | "writes";
  /** Whether the skill's description mentions it. */
  described: boolean;
  count: number;
  evidence: string;
}

/** So many skills touch these that sharing one says little. */
export const COMMON_TYPES = new Set(["md", "json", "jsonl", "yaml", "toml", "txt", "xml", "html", "sql", "zip"]);

const SPELLINGS = new Map([
  ...[
    ...COMMON_TYPES,
    ..."pdf docx pptx xlsx csv tsv parquet epub png jpg gif svg webp mp3 wav m4a ogg flac mp4 mov webm".split(" "),
    ..."srt vtt ics eml sarif lcov har ipynb bib fasta".split(" "),
  ].map((type) => [type, type] as const),
  ...Object.entries({ markdown: "md", yml: "yaml", jpeg: "jpg", excel: "xlsx", powerpoint: "pptx", pdfs: "pdf" }),
  ...Object.entries({ csvs: "csv", gifs: "gif", pngs: "png", bibtex: "bib" }),
]);

/** A description often names only the medium. Each type also counts as its medium. */
const MEDIA = new Map(
  Object.entries({
    image: "image images screenshot screenshots photo photos png jpg webp",
    audio: "audio speech mp3 wav m4a ogg flac",
    video: "video videos footage mp4 mov webm",
  }).flatMap(([medium, words]) => words.split(" ").map((word) => [word, medium] as const)),
);

const forms = (stems: string): string[] =>
  stems.split(" ").flatMap((stem) => [stem, `${stem}s`, `${stem.replace(/e$/, "")}ing`]);

const CUES = new Map<string, FileUse["role"]>([
  ...[
    ...forms("read load parse open ingest import input convert extract analyze analyse transcribe edit take accept"),
    ...forms("summarize summarise upload attach merge consume turn"),
    ..."from given cat -i --input --in --file".split(" "),
  ].map((cue) => [cue, "reads"] as const),
  ...[
    ...forms("write save export output generate produce create render emit download capture"),
    ..."saved written into -o --out --output > >>".split(" "),
  ].map((cue) => [cue, "writes"] as const),
]);

/** A cue applies to this many words after it, within its sentence. */
const CUE_WINDOW = 6;
const TOKEN = /-{0,2}[a-z0-9]+|(?<= )>>?(?= )|[.;!?](?= )|\|/g;
const MAY_NAME_TYPE = new RegExp(`\\b(?:${[...SPELLINGS.keys()].join("|")})\\b`, "i");

function* usesIn({ text, kind }: Line): Iterable<[type: string, role: FileUse["role"], offset: number]> {
  const lower = text.toLowerCase();
  const opensToWrite = /, ?["'][wa]b?["']/.test(lower);
  let role: FileUse["role"] | undefined;
  let distance = 0;
  let isNegated = false;
  for (const { 0: token, index } of lower.matchAll(TOKEN)) {
    const [left, right] = [lower.charAt(index - 1), lower.charAt(index + token.length)];
    const isStem = right === "." && /\w/.test(lower.charAt(index + token.length + 1));
    const type = SPELLINGS.get(token) ?? (kind === "description" ? MEDIA.get(token) : undefined);
    if (type !== undefined) {
      // In code a bare word is a name or an option, and `.json(` is a call.
      const isFile = left === "." ? right !== "(" : kind !== "code";
      if (!isFile || !role || isNegated || distance > CUE_WINDOW) continue;
      for (const each of new Set([type, MEDIA.get(type) ?? type])) yield [each, role, index];
    } else if (/^[.;!?|]$/.test(token)) [role, isNegated] = [undefined, false];
    else if (/^(?:not|never|don)$/.test(token)) isNegated = true;
    else if (/[/_]/.test(left + right) || left === ".") continue;
    else if (token === "open" && opensToWrite) [role, distance] = ["writes", 0];
    else if (CUES.has(token) && !isStem) [role, distance] = [CUES.get(token), 0];
    else if (role && (token === "to" || token === "as")) [role, distance] = ["writes", CUE_WINDOW - 2];
    else if (!token.startsWith("-")) distance++;
  }
}

/** The file types that a skill says it reads and writes, strongest evidence first. */
export function fileUsesIn(lines: Line[]): FileUse[] {
  const uses = new Map<string, FileUse>();
  for (const line of lines) {
    if (line.kind !== "description" && !MAY_NAME_TYPE.test(line.text)) continue;
    for (const [type, role, offset] of usesIn(line)) {
      const known = uses.get(`${role} ${type}`);
      if (known) known.count++;
      else {
        const evidence = `${line.place}: ${quoteOf(line.text, offset)}`;
        uses.set(`${role} ${type}`, { type, role, described: line.kind === "description", count: 1, evidence });
      }
    }
  }
  return [...uses.values()].sort((a, b) => Number(b.described) - Number(a.described) || b.count - a.count);
}
