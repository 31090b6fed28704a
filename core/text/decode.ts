import { getBOMEncoding, legacyHookDecode, TextDecoder } from "@exodus/bytes/encoding-lite.js";

/** Bytes that cannot be read as text. `line` is that of the first. */
export class NotText extends Error {
  readonly line: number;

  constructor(bytes: Uint8Array) {
    super("not UTF-8 text (nor UTF-16 with a byte order mark); save it as UTF-8");
    const [before = ""] = legacyHookDecode(bytes).split(/[\0\uFFFD]/, 1);
    this.line = before.split(/\r\r\n|\r\n?|\n/).length;
  }
}

/** Text with LF line ends and no byte order mark. Never guesses a code page. */
export function decodeText(bytes: Uint8Array): { text: string; encoding: string } {
  const encoding = getBOMEncoding(bytes) ?? "utf-8";
  let text: string;
  try {
    text = new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch {
    throw new NotText(bytes);
  }
  // UTF-32 and unmarked UTF-16 decode without complaint, but with a NUL beside each ASCII character.
  if (text.slice(0, 4).includes("\0")) throw new NotText(bytes);
  // Converting a file twice leaves a second mark, or CR CR LF.
  return { text: text.replace(/^\uFEFF+/, "").replace(/\r\r\n|\r\n?/g, "\n"), encoding };
}
