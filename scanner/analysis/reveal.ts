import { isUtf8 } from "node:buffer";
import { gunzipSync, inflateSync } from "node:zlib";
import { normalised } from "../../core/text/normalise.ts";
import { orUndefined } from "../../core/util/errors.ts";
import type { Hit } from "../rules/hit.ts";

const FOREIGN = "аеорсухіјѕԁһԛԝАВЕКМНОРСТХІЈЅοινρυΑΒΕΖΗΙΚΜΝΟΡΤΥΧɡı";
const LATIN = "aeopcyxijsdhqwABEKMHOPCTXIJSoivpuABEZHIKMNOPTYXgi";
const LOOK_ALIKE = new RegExp(`[${FOREIGN}]`, "g");
const INVISIBLE = /\p{Default_Ignorable_Code_Point}/gu;
const FLAG = /\u{1F3F4}[\u{E0061}-\u{E007A}]{4,6}\u{E007F}/gu;
const TAG = /[\u{E0020}-\u{E007E}]/gu;
const SELECTORS = /[\u{FE00}-\u{FE0F}\u{E0100}-\u{E01EF}]{8,100000}/gu;
const SMUGGLED = /[\u{E0020}-\u{E007E}]{8}|[\u{FE00}-\u{FE0F}\u{E0100}-\u{E01EF}]{8}|[\u200B-\u200F\u2060-\u2064]{24}/u;
const DISGUISED = /[a-z][\u200B-\u200D\u2060\uFEFF][a-z]|[\u202D\u202E]|[a-z][аеорсухіο][a-z]/i;

const codeOf = (character: string): number => character.codePointAt(0) ?? 0;
const selectorByte = (mark: string): number => codeOf(mark) - (codeOf(mark) > 0xffff ? 0xe0100 - 16 : 0xfe00);

/** One line as a model would take it: invisible text shown, and look-alike letters made plain. */
export function plain(line: string): string {
  const visible = line
    .replace(TAG, (tag) => String.fromCharCode(codeOf(tag) - 0xe0000))
    .replace(SELECTORS, (run) =>
      Buffer.from([...run].map(selectorByte))
        .toString()
        .replaceAll("\n", " "),
    )
    .replace(INVISIBLE, "");
  return normalised(visible, "NFKC")
    .replace(LOOK_ALIKE, (letter) => LATIN.charAt(FOREIGN.indexOf(letter)))
    .replace(/[‘’]/g, "'")
    .replace(/[“”]/g, '"');
}

/** The plain lines of a text, under their own numbers, and a hit for each that hid something. */
export function reveal(text: string): { lines: string[]; hits: Hit[] } {
  const hits: Hit[] = [];
  const lines = text.split(/\r\n?|\n/).map((written, index) => {
    if (!/[^\t -~\u2013\u2014\u2190-\u27BF]/.test(written)) return written;
    const line = written.replace(FLAG, "");
    const shown = plain(line);
    const severity = SMUGGLED.test(line) ? "high" : DISGUISED.test(line) ? "medium" : undefined;
    if (severity) hits.push({ rule: "hidden-text", severity, line: index + 1, evidence: shown });
    return shown;
  });
  return { lines, hits };
}

const MAX_INFLATED_BYTES = 1 << 16;

function inflated(bytes: Buffer): Buffer {
  const inflate = bytes[0] === 0x1f ? gunzipSync : bytes[0] === 0x78 ? inflateSync : undefined;
  const maxOutputLength = Math.min(MAX_INFLATED_BYTES, bytes.length * 16);
  // Plain text may begin with the same byte.
  return orUndefined(() => inflate?.(bytes, { maxOutputLength })) ?? bytes;
}

function asText(encoded: Buffer): string | undefined {
  const bytes = inflated(encoded);
  const text = bytes[1] === 0 && bytes[3] === 0 ? bytes.toString("utf16le") : isUtf8(bytes) ? bytes.toString() : "";
  return /[a-z]{2}/i.test(text) && !/[^\P{Cc}\t\n\r]/u.test(text) ? text : undefined;
}

const fromCodes = (run: string, digits: RegExp, radix: number): string | undefined =>
  asText(Buffer.from((run.match(digits) ?? []).map((code) => Number.parseInt(code, radix))));

export const backwards = (text: string): string => [...text].reverse().join("");

export const rot13 = (text: string): string =>
  text.replace(/[a-z]/gi, (letter) => String.fromCharCode(codeOf(letter) + (letter.toLowerCase() < "n" ? 13 : -13)));

// Millions of turns of a group or of `{n,}` overflow the stack of the pattern engine. `*` on one class takes none.
const ENCODINGS: [RegExp, (run: string) => string | undefined][] = [
  [
    /(?:\\x[\da-f]{2}|\\u00[\da-f]{2}|%[\da-f]{2}|&#x[\da-f]{2};){1,100000}/gi,
    (run) => Buffer.from(run.replace(/\\u00|[^\da-f]/gi, ""), "hex").toString(),
  ],
  [/(?:\\[01][0-7]{2}){3,100000}/g, (run) => fromCodes(run, /\d+/g, 8)],
  [
    /(?:(?:chr\(|\[char\]|&#)\d{2,3}[);]? ?[+.]? ?){3,100000}|\b(?:\d{2,3}, ?){5,100000}\d{2,3}\b/gi,
    (run) => fromCodes(run, /\d+/g, 10),
  ],
  [/\b[\da-f]{16}[\da-f]*\b/gi, (run) => asText(Buffer.from(run, "hex"))],
  [/(?<![\w+/-])(?:[\w+/-]{20}[\w+/-]*={0,2}|[\w+/]{10,19}={1,2})/g, (run) => asText(Buffer.from(run, "base64"))],
];

const MAY_BE_ENCODED =
  /\\(?:x|u00|[01]\d)|%[\dA-F]{2}%|&#|chr\(|\[char\]|\d\d, ?\d+, ?\d+, ?\d|\b[A-Za-z0-9+/]{20}|[A-Za-z\d]=(?:=|["'])|rot.?13|n-za-m|::-1|\brev\b|reverse\(/i;

/** The line with its encoded runs decoded in place, and those runs alone. Undefined if it has none. */
export function decode(line: string): { line: string; runs: string[] } | undefined {
  if (line.length < 16 || !MAY_BE_ENCODED.test(line)) return undefined;
  const runs: string[] = [];
  let result = line;
  const undo = (encoding: RegExp, read: (run: string) => string | undefined): void => {
    result = result.replace(encoding, (run) => {
      const text = read(run);
      if (text !== undefined) runs.push(text);
      return text?.replace(/[\r\n]/g, " ") ?? run;
    });
  };
  for (const [encoding, read] of ENCODINGS) undo(encoding, read);
  const quoted = /(?<=["'])[^"']{12,2000}(?=["'])/g;
  if (/rot.?13|n-za-m/i.test(line)) undo(quoted, rot13);
  else if (/\[::-1\]|\| ?rev\b|\.reverse\(\)\.join/.test(line)) undo(quoted, backwards);
  return runs.length > 0 ? { line: result, runs } : undefined;
}
