import { isUtf8 } from "node:buffer";
import { decodeText } from "../core/text/decode.ts";
import { InputError, messageOf } from "../core/util/errors.ts";
import { readUserBytes } from "../core/util/files.ts";

const DOCUMENTS: [signature: string, kind: string][] = [
  ["PK\x03\x04", "a workbook or document (.xlsx, .ods, .docx)"],
  ["\xd0\xcf\x11\xe0", "an Excel or Word file (.xls, .doc)"],
  ["{\\rtf", "a rich-text document"],
  ["%PDF-", "a PDF"],
];

/** Western text has its accents one or two at a time. Longer runs are another script, and a UTF-8 pair is a mixed file. */
const NOT_WINDOWS_1252 = /[\x80-\xff]{4}|[\xc2-\xc3][\x80-\xbf]|\xe2[\x80-\xbf]{2}|[\x81\x8d\x8f\x90\x9d]/;

/** The text of a query file. Excel's plain "CSV" is Windows-1252, which no mark announces, so that guess is shown. */
export async function readQueryText(file: string, notify: (message: string) => void): Promise<string> {
  const bytes = await readUserBytes(file, "query file");
  const raw = bytes.toString("latin1");
  const [, kind] = DOCUMENTS.find(([signature]) => raw.startsWith(signature)) ?? [];
  if (kind) throw new InputError(`${file} is ${kind}, not text. Save it as "CSV UTF-8" or as plain text.`);
  const isUtf16 = /^(\xff\xfe|\xfe\xff)/.test(raw) || raw.includes("\0");
  if (isUtf16 || isUtf8(bytes)) {
    try {
      return decodeText(bytes).text;
    } catch (error) {
      throw new InputError(`${file}: ${messageOf(error)}.`);
    }
  }

  const index = raw.split(/\r\r\n|\r\n?|\n/).findIndex((line) => !isUtf8(Buffer.from(line, "latin1")));
  const fix = 'save the file as UTF-8 ("CSV UTF-8" in Excel)';
  if (NOT_WINDOWS_1252.test(raw)) throw new InputError(`${file}:${index + 1}: not UTF-8 text; ${fix}.`);
  // Without `stream`, Node 20 decodes this label as Latin-1 and loses curly quotes, dashes and the euro sign.
  const { text } = decodeText(Buffer.from(new TextDecoder("windows-1252").decode(bytes, { stream: true })));
  notify(
    `${file}:${index + 1}: not UTF-8, so read as Windows-1252: ${text.split("\n")[index]}\nIf that is wrong, ${fix}.`,
  );
  return text;
}
