import { parseBlocks } from "../../../core/text/markdown.ts";
import { checkCommand } from "./command.ts";
import { checkData, checkLine, merged } from "./data.ts";
import { aroundMarkers, isName, isPath, type Piece } from "./values.ts";
import { isDevWord, PROGRAMS, speaksOfSecrets, type WordTest, wordTestFor } from "./vocabulary.ts";

/** In a log any first word is a program. In a document it may as well be a password that stands alone. */
function isCommand(code: string): boolean {
  const [first = "", second = ""] = code
    .trim()
    .replace(/^(?:\$ )?(?:[A-Z_]+=\S* ){0,9}/, "")
    .split(/\s+/, 2);
  return PROGRAMS.has(first) || (second !== "" && (isPath(first) || /^[a-z][\w.-]*$/.test(first)) && /^-/.test(second));
}

function checkCode(code: string): Piece[] {
  const prompt = /^\s*(?:\$ )?/.exec(code)?.[0] ?? "";
  if (isCommand(code)) return [prompt, ...checkCommand(code.slice(prompt.length))];
  return /^[A-Z]+(?:_[A-Z]+)+$/.test(code) && isName(code) ? [code] : merged(checkLine(code));
}

/** Code with no backticks around it: it has a flag, a pipe, an indent, a program or a setting's name in capitals. */
const isBareCode = (text: string): boolean =>
  /(?:^|\s)--?[A-Za-z]|^(?:[A-Z_]{2,60} ){1,2}\S+\s*$|^[^|]+\s\|\s*[a-z]|^(?: {4}|\t|\$ )(?!\s*(?:[-*+]|\d+[.)]) )/.test(
    text,
  ) || text.split(/\s+/).some((word) => PROGRAMS.has(word) && !/^(?:make|go|export|node|bundle)$/.test(word));

/** Scripts without spaces put words beside a value, and Markdown puts backticks around code. */
const SPANS = /(`[^`\n]+`|[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}ー。，、：！？]+)/u;

function checkSentences(line: string, isWord: WordTest): Piece[] {
  // A word that has a line to itself is no sentence.
  if (/^\s*[a-z]+\s*$/i.test(line.slice(0, 200))) return checkLine(line);
  return line.split(SPANS).flatMap((part, nth, parts) => {
    if (nth % 2 === 0) return checkLine(part, isBareCode(part) ? isDevWord : isWord);
    if (!part.startsWith("`")) return part;
    const isNamed = /pass(?:word|phrase)\W{0,4}(?:is )?$/i.test(parts[nth - 1]?.slice(-30) ?? "");
    return ["`", ...(isNamed ? checkData(part.slice(1, -1), "password") : checkCode(part.slice(1, -1))), "`"];
  });
}

/** Paths and URLs, so that `docs/auth.md` does not count as a mention of credentials. */
const PLACES = /https?:\/\/\S+|(?<!\S)[\w./-]{1,200}\.[a-z]{2,4}\b/g;

/** Prose, an opening fence, code, a closing fence, prose, and so on. */
function splitAtFences(text: string): string[] {
  const lines = text.split(/(?<=\n)/);
  const cuts = [...parseBlocks(lines)].flatMap((block) =>
    block.kind === "code" ? [block.start, block.start + 1, block.codeEnd, block.end] : [],
  );
  return [0, ...cuts].map((cut, index) => lines.slice(cut, cuts[index]).join(""));
}

/** A here-document or a continued line belongs to its command. */
const STATEMENT = /[^\n]*(?<!<)<<-? ?["']?(\w+).*?(?:^\t*\1$|$(?!.))|(?:[^\n]*\\\r?\n)*[^\n]+|\n/gms;

function checkBlock(code: string): Piece[] {
  let above = "";
  return (code.match(STATEMENT) ?? []).flatMap((statement) => {
    if (statement === "\n") return statement;
    const pieces = above ? merged(checkLine(statement, isDevWord, above)) : checkCode(statement);
    above = /(pass\w{0,6}|secret|token):\s*[|>]?-?\s*$/i.exec(statement.slice(-40))?.[1] ?? "";
    return pieces;
  });
}

/**
 * Checks a request, a document or a model's sentence. Dictionary words are kept. From a line that mentions credentials
 * to the end of its paragraph or list item, only common developer words are.
 */
export const checkProse = (text: string): Piece[] => aroundMarkers(text, checkText);

function checkText(text: string): Piece[] {
  const isWord = wordTestFor(text);
  // Unlike `isDevWord` itself, it has `checkLine` read the line as sentences.
  const isWordNearSecret: WordTest = (word) => isDevWord(word);
  let reach: "none" | "item" | "block" = "none";
  return splitAtFences(text).flatMap((part, nth) => {
    if (nth % 4 === 2) return checkBlock(part);
    if (nth % 4 !== 0) return part.split(/( .*)/).flatMap((text, at) => (at === 1 ? checkLine(text) : text));
    let hasText = true;
    return part.split(/(?<=\n)/).flatMap((line) => {
      const isBlank = line.trim() === "";
      const isItem = /^\s{0,3}(?:[-*+]|\d+[.)]) /.test(line);
      if ((isBlank && hasText) || (isItem && reach === "item")) reach = "none";
      hasText ||= !isBlank;
      if (speaksOfSecrets(line.replace(PLACES, ""))) {
        // A heading, or a line that ends in a colon, speaks of what follows it.
        hasText = !line.startsWith("#") && !/:\W{0,4}$/.test(line.slice(-6));
        reach = hasText && reach !== "block" ? "item" : "block";
      }
      return merged(checkSentences(line, reach === "none" ? isWord : isWordNearSecret));
    });
  });
}
