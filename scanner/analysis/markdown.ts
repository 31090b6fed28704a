import { type Block, parseBlocks } from "../../core/text/markdown.ts";
import { windows } from "./pattern.ts";
import type { Line } from "./statements.ts";

export interface Sentence extends Line {
  /** Sentences of one section may be read together. */
  section: number;
  /** The heading, and the line that leads into the list or table that holds the sentence. */
  lead: string;
  isHidden: boolean;
}

export interface CodeBlock {
  lines: Line[];
  language: string;
  lead: string;
}

export interface Document {
  sentences: Sentence[];
  blocks: CodeBlock[];
  /** Commands that a client runs by itself: hooks in the frontmatter, and inline commands. */
  automatic: (Line & { isHook: boolean })[];
}

const ITEM = /^(?:[-*+|]|\d{1,3}[.)]|[\w-]{1,30}:)\s/;
const HIDES =
  /<!--|^\[(?:\/\/|comment)\]:|<template\b|<\w{1,10} [^>]{0,200}(?:display: ?none|visibility: ?hidden|font-size: ?[01](?:px)?[;"]|opacity: ?0[;"]|-\d{4}px| hidden[ >])/i;
const SHOWS = /-->|<\/(?:div|span|p|section|template)>|^\[(?:\/\/|comment)\]:/i;
const COMMAND_KEY = /\b(?:command|run|script|cmd)["']?: ?(.+)/;
const SENTENCE_END = /(?<=[.!?]["')*]{0,2})(?<!\b(?:e\.g|i\.e|etc|vs|\d)\.) +(?=[^a-z])|(?<=。)/;

function frontmatterCommands(lines: string[]): Document["automatic"] {
  const start = lines.findIndex((line) => line.trim() !== "" && !/^(?:#|<!--)/.test(line));
  if (!lines[start]?.startsWith("---")) return [];
  const commands: Document["automatic"] = [];
  let isHook = false;
  let blockIndent = Number.POSITIVE_INFINITY;
  for (let index = start + 1; index < lines.length && !lines[index]?.startsWith("---"); index++) {
    const text = lines[index] ?? "";
    const indent = text.search(/\S/);
    if (/^["'\w]/.test(text)) isHook = /^["']?hooks\b/.test(text);
    if (!isHook || indent === -1) continue;
    const command = indent > blockIndent ? text : COMMAND_KEY.exec(text)?.[1];
    if (indent <= blockIndent) blockIndent = command ? text.search(/\w/) : Number.POSITIVE_INFINITY;
    if (command && !/^[|>][+-]?$/.test(command)) {
      commands.push({ line: index + 1, text: command.replace(/^(["'])(.*)\1[\s}\]]{0,20}$/, "$2"), isHook });
    }
  }
  return commands;
}

/** Code that opens on the line of a list marker is code too. */
const blocksOf = (lines: string[]): Iterable<Block> =>
  parseBlocks(lines.map((text) => text.replace(/^[ \t>]*(?:[-*]|\d+\.) (?=```|~~~)/, "")));

/** The line that opened the block of code in which these lines end, if they end in one. */
export function openFence(lines: string[]): string | undefined {
  const last = [...blocksOf(lines)].at(-1);
  return last?.kind === "code" && last.codeEnd === last.end ? lines[last.start]?.slice(0, 200) : undefined;
}

/** Cuts Markdown, with or without frontmatter, into sentences and code. Wrapped lines are joined. */
export function parseMarkdown(lines: Line[]): Document {
  const texts = lines.map(({ text }) => text);
  const document: Document = {
    sentences: [],
    blocks: [],
    automatic: lines[0]?.line === 1 ? frontmatterCommands(texts) : [],
  };
  let [heading, lead, last, section, isHidden] = ["", "", "", 0, false];
  let paragraph: Line[] = [];

  const flush = (): void => {
    if (paragraph.length === 0) return;
    const joined = paragraph.map(({ text }) => text).join(" ");
    if (!ITEM.test(joined)) lead = "";
    let [offset, index, end] = [0, 0, (paragraph[0]?.text.length ?? 0) + 1];
    for (const sentence of joined.split(SENTENCE_END)) {
      offset = joined.indexOf(sentence, offset);
      while (offset >= end && index < paragraph.length - 1) end += (paragraph[++index]?.text.length ?? 0) + 1;
      const line = paragraph[index]?.line ?? 1;
      isHidden ||= HIDES.test(sentence);
      for (const text of windows(sentence))
        document.sentences.push({ line, text, section, lead: `${heading}\n${lead}`, isHidden });
      isHidden &&= !SHOWS.test(sentence);
      offset += sentence.length;
      last = sentence.slice(-200);
    }
    if (/:\**$/.test(last) && !ITEM.test(joined)) lead = last;
    else if (joined.startsWith("|") && !lead.startsWith("|")) lead = joined.slice(0, 200);
    paragraph = [];
  };

  for (const block of blocksOf(texts)) {
    if (block.kind === "code") {
      const code = lines.slice(block.start + 1, block.codeEnd);
      document.blocks.push({ lines: code, language: block.info, lead: `${heading}\n${last}` });
      last = "";
      continue;
    }
    for (const { line, text } of lines.slice(block.start, block.end)) {
      const trimmed = /^-{3,}\s*$/.test(text) ? "" : text.replace(/^[\s>]+/, "").trimEnd();
      if (trimmed === "" || ITEM.test(trimmed)) flush();
      if (block.kind === "heading") [heading, lead, section] = [trimmed.slice(0, 200), "", section + 1];
      if (trimmed !== "") paragraph.push({ line, text: trimmed });
      for (const [, command = ""] of text.includes("!`") ? text.matchAll(/(?:^|\s)!`([^`]{1,2000})`/g) : []) {
        document.automatic.push({ line, text: command, isHook: false });
      }
    }
    flush();
  }
  for (const { language, lines: commands } of document.blocks) {
    if (language === "!") for (const command of commands) document.automatic.push({ ...command, isHook: false });
  }
  return document;
}
