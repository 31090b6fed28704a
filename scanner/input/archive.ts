import { buffer } from "node:stream/consumers";
import { crc32 } from "node:zlib";
import yauzl, { type Entry, type ZipFile } from "yauzl";
import { enforce, SkillError } from "../../core/skill/limits.ts";
import { messageOf } from "../../core/util/errors.ts";
import { sha256 } from "../../core/util/hash.ts";
import { once } from "../../core/util/memo.ts";
import { type Nesting, type SourceFile, unreadable } from "./files.ts";

export const PACKAGE = /\.(?:zip|skill)$/i;

/** A checksum and two sizes may follow an entry's data. */
const MAX_DESCRIPTOR_BYTES = 24;

const isLink = ({ externalFileAttributes }: Entry): boolean => externalFileAttributes >>> 28 === 0o12;

async function unpack(zip: ZipFile, entry: Entry): Promise<Buffer> {
  if (entry.isEncrypted()) throw new SkillError("encrypted");
  if (isLink(entry)) throw new SkillError("a link inside an archive, which is not followed");
  try {
    // The library stops at the size that the entry declares.
    const bytes = await buffer(await zip.openReadStreamPromise(entry));
    if (crc32(bytes) !== entry.crc32) throw new Error("wrong checksum");
    return bytes;
  } catch (cause) {
    throw new SkillError(`cannot be unpacked: ${messageOf(cause)}`, { cause });
  }
}

/** Some programs unpack by the entries' own headers, and would find what the archive's directory leaves out. */
async function agreesWithDirectory(zip: ZipFile, entries: Entry[], directoryStart: number): Promise<boolean> {
  let [end, slack] = [0, 0];
  const follows = (start: number): boolean => start >= end && start <= end + slack;
  for (const entry of entries.toSorted((a, b) => a.relativeOffsetOfLocalHeader - b.relativeOffsetOfLocalHeader)) {
    const header = await zip.readLocalFileHeaderPromise(entry, { minimal: false });
    if (!follows(entry.relativeOffsetOfLocalHeader) || !header.fileName.equals(entry.fileNameRaw)) return false;
    [end, slack] = [header.fileDataStart + entry.compressedSize, MAX_DESCRIPTOR_BYTES];
  }
  return follows(directoryStart);
}

/**
 * The files of a zip archive, unpacked in memory when they are read. A fault of the whole archive is an unreadable
 * file at ".", beside whatever could be listed.
 */
export async function openArchive(bytes: Buffer, outer?: Nesting): Promise<SourceFile[]> {
  const nesting = { depth: (outer?.depth ?? 0) + 1, used: outer?.used ?? { entries: 0, bytes: 0 } };
  const hash = once(async () => sha256(bytes));
  const files: SourceFile[] = [];
  const fault = (path: string, message: string): unknown => files.push(unreadable(path, message, hash));
  try {
    enforce("archiveDepth", nesting.depth);
    // Names are decoded here, since the library would give up on all entries for the name of one.
    const zip = await yauzl.fromBufferPromise(bytes, { decodeStrings: false });
    const directoryStart = Number(zip.readEntryCursor);
    const entries: Entry[] = [];
    const taken = new Set<string>();
    for await (const entry of zip.eachEntry()) {
      enforce("archiveEntries", ++nesting.used.entries);
      entries.push(entry);
      const name = yauzl.getFileNameLowLevel(entry.generalPurposeBitFlag, entry.fileNameRaw, entry.extraFields, false);
      const parts = name.split("/").filter((part) => !["", ".", ".."].includes(part));
      const path = parts.join("/") || ".";
      if (yauzl.validateFileName(name) !== null) fault(path, "its name leads out of the archive");
      if (name.endsWith("/") && entry.uncompressedSize === 0) continue;
      if (taken.has(path)) fault(path, "the archive holds two files of this name");
      taken.add(path);
      try {
        enforce("folderDepth", parts.length);
        enforce("bundledFileBytes", entry.uncompressedSize);
        enforce("archiveBytes", nesting.used.bytes + entry.uncompressedSize);
        nesting.used.bytes += entry.uncompressedSize;
        files.push({ path, read: () => unpack(zip, entry), hash, nesting });
      } catch (error) {
        fault(parts.slice(-8).join("/") || ".", messageOf(error));
      }
    }
    if (zip.comment.length > 0) files.push({ path: "(comment)", read: async () => Buffer.from(zip.comment), hash });
    if (!(await agreesWithDirectory(zip, entries, directoryStart)))
      fault(".", "the archive holds data that its directory does not list");
  } catch (error) {
    fault(".", error instanceof SkillError ? error.message : `a damaged archive: ${messageOf(error)}`);
  }
  return files;
}
