import { isUtf8 } from "node:buffer";
import { isFinderData } from "../../core/skill/bundle.ts";
import type { BundledFile } from "../../core/skill/skill.ts";
import { unique } from "../../core/util/collections.ts";

/** Each text that a reader could take from a file. Of text, the first is what an editor would show. */
type Readings = [string, ...string[]];

/** Of binary data only the strings are read. What is `opaque` may do more than those show. */
export type Content = { readings: string[] } & (
  | { kind: "text" | "media" | "finder" }
  | { kind: "opaque"; reason: string }
);

// file-type is not used here: it is asynchronous, which the analysis is not, and does not know compiled Python.
const MEDIA =
  /^(?:89504e47|ffd8ff|47494638|52494646|00000100|00010000|4f54544f|774f4646|774f4632|74746366|494433|fff[b32]|4f676753|664c6143|1a45dfa3|49492a00|4d4d002a|424d|.{8}66747970)/;
const MEDIA_NAME =
  /\.(?:png|jpe?g|gif|webp|avif|heic|ico|bmp|tiff?|[ot]tf|ttc|woff2?|mp[34]|m4a|mov|wav|ogg|flac|webm)$/i;
export const ARCHIVE = "an archive";
export const EXECUTABLE = "an executable";
const OPAQUE: [RegExp, string][] = [
  [/^(?:504b0[35]0[46]|1f8b|377abcaf|52617221|fd377a58|425a683|28b52ffd)/, ARCHIVE],
  [/^(?:7f454c46|4d5a..00|c[ef]faedfe|feedfac[ef]|cafebabe|0061736d|....0d0a0[0-3]000000)/, EXECUTABLE],
  [/^25504446/, "a PDF document"],
];
/** Python runs any file that ends as a zip archive does. */
const ZIP_END = Buffer.from("PK\x05\x06", "latin1");
const MAX_ZIP_END_BYTES = 22 + 0xffff;

// Millions of turns of `{n,}` overflow the stack of the pattern engine.
const STRING = /[\t\n\r -~]{8}[\t\n\r -~]*/g;

/** A shell drops NUL bytes, and carries on after a line that it cannot run. */
function stringsIn(bytes: Buffer): string {
  const strings: string[] = [];
  for (const [run] of withoutNul(bytes).toString("latin1").matchAll(STRING)) if (/[ \t$(]/.test(run)) strings.push(run);
  return strings.join("\n\n");
}

function withoutNul(bytes: Buffer): Buffer {
  if (!bytes.includes(0)) return bytes;
  const kept = Buffer.allocUnsafe(bytes.length);
  let length = 0;
  for (let at = 0; at < bytes.length; at++) if (bytes[at]) kept[length++] = bytes[at] ?? 0;
  return kept.subarray(0, length);
}

function utf16Of(bytes: Buffer): "utf-16le" | "utf-16be" | undefined {
  const [a, b, c, d] = bytes;
  if ((a === 0xff && b === 0xfe) || (a !== 0 && b === 0 && d === 0)) return "utf-16le";
  return (a === 0xfe && b === 0xff) || (a === 0 && b !== 0 && c === 0) ? "utf-16be" : undefined;
}

/**
 * Unlike `decodeText`, this refuses nothing and trusts no byte order mark. The first bytes are the author's to choose,
 * and a shell ignores what they claim, so UTF-16 is also read bytewise.
 */
export function readingsOf(bytes: Buffer): Readings {
  const utf16 = utf16Of(bytes);
  const isMarked = utf16 && (bytes[0] ?? 0) >= 0xfe;
  const bytewise = new TextDecoder().decode(withoutNul(bytes.subarray(isMarked ? 2 : 0)));
  if (!utf16) return [bytewise];
  const wide = new TextDecoder(utf16).decode(bytes).replaceAll("\0", "");
  return unique(bytes.includes(0) ? [wide, bytewise] : [bytewise, wide]) as Readings;
}

function isNoise(text: string): boolean {
  let noise = 0;
  for (let at = 0; at < text.length; at++) {
    const code = text.charCodeAt(at);
    if (code < 9 || (code > 13 && code < 32) || code === 0xfffd) noise++;
  }
  return noise > 8 && noise > text.length / 5;
}

/** A name and first bytes decide only whether a file counts as read. Any text in it is read whatever they say. */
export function contentOf(path: string, bytes: Buffer): Content {
  const [isValid, hasNul] = [isUtf8(bytes), bytes.includes(0)];
  if (isValid && !hasNul) return { kind: "text", readings: [bytes.toString()] };
  const decoded = readingsOf(bytes);
  const isBinary = !isValid && isNoise(decoded[0]);
  const head = bytes.toString("hex", 0, 12);
  const reason = OPAQUE.find(([magic]) => magic.test(head))?.[1];
  // The strings of a compiled program or a packed document say little of what it does.
  if (reason) return { kind: "opaque", reason, readings: isBinary || reason === ARCHIVE ? [] : decoded };
  const readings = isBinary ? [stringsIn(bytes)] : decoded;
  if (hasNul && bytes.subarray(-MAX_ZIP_END_BYTES).includes(ZIP_END))
    return { kind: "opaque", reason: ARCHIVE, readings };
  // A font starts as UTF-16 would.
  if (MEDIA.test(head) && MEDIA_NAME.test(path))
    return { kind: "media", readings: utf16Of(bytes) ? [stringsIn(bytes)] : readings };
  if (isFinderData(path, bytes) || (path.endsWith(".DS_Store") && head.startsWith("0000000142756431")))
    return { kind: "finder", readings };
  return isBinary ? { kind: "opaque", reason: "binary data", readings } : { kind: "text", readings };
}

export const contentOfFile = ({ path, encoding, content }: BundledFile): Content =>
  encoding === "utf8" && !content.includes("\0")
    ? { kind: "text", readings: [content] }
    : contentOf(path, Buffer.from(content, encoding));
