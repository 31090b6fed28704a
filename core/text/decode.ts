export type TextEncoding = "utf-8" | "utf-16le" | "utf-16be";

const NOT_TEXT = "not UTF-8 text (nor UTF-16 with a byte order mark); save it as UTF-8";

function encodingOf(bytes: Uint8Array): TextEncoding {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return "utf-16le";
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return "utf-16be";
  return "utf-8";
}

/** Text with LF line ends and no byte order mark. Never guesses a code page. */
export function decodeText(bytes: Uint8Array): { text: string; encoding: TextEncoding } {
  const encoding = encodingOf(bytes);
  let text: string;
  try {
    text = new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch (cause) {
    throw new Error(NOT_TEXT, { cause });
  }
  // UTF-32 and unmarked UTF-16 decode without complaint, but with a NUL beside each ASCII character.
  if (text.slice(0, 4).includes("\0")) throw new Error(NOT_TEXT);
  // Converting a file twice leaves a second mark, or CR CR LF.
  return { text: text.replace(/^\uFEFF+/, "").replace(/\r\r\n|\r\n?/g, "\n"), encoding };
}
