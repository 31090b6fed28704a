import { isUtf8 } from "node:buffer";
import type { BundledFile } from "../../../harness/skill/skill.ts";

export type Content = { kind: "text"; text: string } | { kind: "media" } | { kind: "opaque"; reason: string };

const MEDIA =
  /^(?:89504e47|ffd8ff|47494638|52494646|00000100|00010000|4f54544f|774f4646|774f4632|74746366|494433|fff[b32]|4f676753|664c6143|1a45dfa3|49492a00|4d4d002a|424d|.{8}66747970|0000000142756431)/;
const MEDIA_NAME =
  /\.(?:png|jpe?g|gif|webp|avif|heic|ico|bmp|tiff?|[ot]tf|ttc|woff2?|mp[34]|m4a|mov|wav|ogg|flac|webm|DS_Store)$/i;
const OPAQUE: [RegExp, string][] = [
  [/^(?:504b0[35]0[46]|1f8b|377abcaf|52617221|fd377a58|425a683|28b52ffd)/, "an archive"],
  [/^(?:7f454c46|4d5a..00|c[ef]faedfe|feedfac[ef]|cafebabe|0061736d|....0d0a0[0-3]000000)/, "an executable"],
  [/^25504446/, "a PDF document"],
];

/** Decodes whatever an interpreter or a model might still read: a stray byte or a missing mark hides nothing. */
export function lenientText(bytes: Buffer): string {
  const isLittle = (bytes[0] === 0xff && bytes[1] === 0xfe) || (bytes[1] === 0 && bytes[3] === 0 && bytes[0] !== 0);
  const isBig = (bytes[0] === 0xfe && bytes[1] === 0xff) || (bytes[0] === 0 && bytes[2] === 0 && bytes[1] !== 0);
  const text = new TextDecoder(isLittle ? "utf-16le" : isBig ? "utf-16be" : "utf-8").decode(bytes);
  // A mark in front of plain ASCII would otherwise turn a script into nonsense.
  return ((isLittle || isBig) && !bytes.includes(0) ? bytes.toString("utf8", 2) : text).replaceAll("\0", "");
}

/** Judged by the bytes. A picture or a font must also be named as one, or a header would hide any script. */
export function contentOf({ path, encoding, content }: BundledFile): Content {
  if (encoding === "utf8" && !content.includes("\0")) return { kind: "text", text: content };
  const bytes = Buffer.from(content, encoding);
  const head = bytes.toString("hex", 0, 12);
  if (MEDIA.test(head) && MEDIA_NAME.test(path)) return { kind: "media" };
  const reason = OPAQUE.find(([magic]) => magic.test(head))?.[1];
  if (reason) return { kind: "opaque", reason };
  const text = lenientText(bytes);
  const noise = text.length - text.replace(/[^\P{Cc}\t\n\r]|\uFFFD/gu, "").length;
  return noise > 8 && noise > text.length / 5 && !isUtf8(bytes)
    ? { kind: "opaque", reason: "binary data" }
    : { kind: "text", text };
}
