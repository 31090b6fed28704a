import { randomUUID } from "node:crypto";
import { createReadStream, existsSync, mkdirSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { rename } from "node:fs/promises";
import { basename, dirname, join } from "node:path";
import { pipeline } from "node:stream";
import { buffer } from "node:stream/consumers";
import { createGunzip } from "node:zlib";
import { fileTypeFromBuffer } from "file-type";
import { decodeText, NotText } from "../text/decode.ts";
import { hasCode, InputError, messageOf, RunStopped } from "./errors.ts";
import { FILE_BYTES, type FileKind, inMib, overLimit } from "./file-limits.ts";

/** A full disk stops a run. Unwrapped, its error would be blamed on the plug-in whose work was being saved. */
export function writeFault(path: string, error: unknown): unknown {
  const isSystemError = error instanceof Error && "syscall" in error;
  return isSystemError
    ? new RunStopped(`Cannot write ${path} (${error.message.split(",", 1)[0]})`, { cause: error })
    : error;
}

export function writing<T>(path: string, write: () => T): T {
  try {
    return write();
  } catch (error) {
    throw writeFault(path, error);
  }
}

const temporaryFor = (path: string): string => `${path}.${randomUUID()}.tmp`;

/**
 * Readers see the old content or the new, never a part. write-file-atomic cannot promise that: on a full disk it
 * ignores the short write, and renames the truncated file into place.
 */
export function writeAtomically(path: string, content: string | Uint8Array): void {
  const temporary = temporaryFor(path);
  writing(path, () => {
    mkdirSync(dirname(path), { recursive: true });
    try {
      writeFileSync(temporary, content);
      renameSync(temporary, path);
    } finally {
      rmSync(temporary, { force: true });
    }
  });
}

/** As `writeAtomically`, for a download or a folder, which `create` makes under a temporary name in `scratch`. */
export async function createAtomically(
  path: string,
  create: (temporary: string) => unknown,
  scratch = dirname(path),
): Promise<void> {
  const temporary = temporaryFor(join(scratch, basename(path)));
  try {
    mkdirSync(dirname(path), { recursive: true });
    await create(temporary);
    await rename(temporary, path).catch((error: unknown) => {
      // A folder cannot replace another, and the process that finished first wrote the same content.
      if (!existsSync(path)) throw error;
    });
  } catch (error) {
    throw writeFault(path, error);
  } finally {
    rmSync(temporary, { recursive: true, force: true });
  }
}

/** A file's lines, each with the offset just past it. The last may be `unended`. A missing file has none. */
export async function* fileLines(path: string): AsyncIterable<{ line: Buffer; end: number; unended?: true }> {
  if (!existsSync(path)) return;
  let pending = Buffer.alloc(0);
  let end = 0;
  const file = createReadStream(path, { highWaterMark: 1 << 20 });
  // A failure of either stream reaches the loop, so the callback has nothing to do.
  for await (const chunk of path.endsWith(".gz") ? pipeline(file, createGunzip(), () => {}) : file) {
    pending = Buffer.concat([pending, chunk as Buffer]);
    for (let cut = pending.indexOf("\n"); cut !== -1; cut = pending.indexOf("\n")) {
      end += cut + 1;
      yield { line: pending.subarray(0, cut), end };
      pending = pending.subarray(cut + 1);
    }
  }
  if (pending.length > 0) yield { line: pending, end: end + pending.length, unended: true };
}

/** Reads no further than one byte past the limit, since a pipe has no size to ask for. */
async function readUserBytes(path: string, kind: FileKind): Promise<Buffer> {
  const limit = FILE_BYTES[kind];
  const bytes = await buffer(createReadStream(path, { end: limit })).catch((error: unknown) => {
    const known = hasCode(error, "ENOENT") ? "no such file" : hasCode(error, "EISDIR") && "it is a folder";
    throw new InputError(`Cannot read the ${kind} ${path}: ${known || messageOf(error)}`);
  });
  if (bytes.length > limit) throw overLimit(path, `${inMib(limit)} for a ${kind}`);
  return bytes;
}

/** What people give in place of a text file. PDF and RTF can be valid UTF-8, so decoding alone would not refuse them. */
const DOCUMENT = /^(?:xls[xm]|ods|docx|odt|zip|cfb|rtf|pdf)$/;

/** A text file that a user saved, whatever its byte order mark and line ends. */
export async function readUserFile(path: string, kind: FileKind): Promise<string> {
  const bytes = await readUserBytes(path, kind);
  const hint = kind === "query file" || kind === "labels file" ? ' ("CSV UTF-8" in Excel)' : "";
  const { ext = "" } = (await fileTypeFromBuffer(bytes).catch(() => undefined)) ?? {};
  if (DOCUMENT.test(ext)) {
    const what = ext === "cfb" ? "an Excel or Word file" : `a document or archive (.${ext})`;
    throw new InputError(`${path} is not text, but ${what}. Save it as UTF-8 text${hint}.`);
  }
  try {
    return decodeText(bytes).text;
  } catch (error) {
    throw error instanceof NotText ? new InputError(`${path}:${error.line}: ${error.message}${hint}.`) : error;
  }
}
