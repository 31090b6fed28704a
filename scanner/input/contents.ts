import { posix } from "node:path";
import { fileTypeFromBuffer } from "file-type";
import { causeOf } from "../../core/skill/disk.ts";
import { enforce } from "../../core/skill/limits.ts";
import type { BundledFile } from "../../core/skill/skill.ts";
import { sha256 } from "../../core/util/hash.ts";
import { ARCHIVE, contentOf, EXECUTABLE, readingsOf } from "../analysis/content.ts";
import { baseName } from "../analysis/mentions.ts";
import type { Skip, Unread } from "../result.ts";
import { openArchive, PACKAGE } from "./archive.ts";
import type { SourceFile } from "./files.ts";

/** What has been read of a skill, or of the other files in a folder. */
export interface Contents {
  /** Text files, as an editor shows them. */
  files: BundledFile[];
  /** For the rules alone: other readings of those files, the strings in binary data, and all that is under `.git`. */
  extra: BundledFile[];
  /** The paths of those that came out of an archive. */
  packed: string[];
  unread: Unread[];
  skipped: { file: SourceFile; reason: Skip }[];
  used: { files: number; bytes: number };
}

export const noContents = (): Contents => ({
  files: [],
  extra: [],
  packed: [],
  unread: [],
  skipped: [],
  used: { files: 0, bytes: 0 },
});

export const IN_GIT = /(?:^|\/)\.git\//;
const GIT = String.raw`(?:^|/)\.git/(?:(?:modules|worktrees)/.+?/)?`;
export const GIT_STORE = new RegExp(
  String.raw`${GIT}(?:index|sharedindex\.\w+|objects/(?:[\da-f]{2}/[\da-f]{38,62}|(?:pack|info)/.+)|reftable/.+)$`,
);
/** Commit messages and old versions of files, which quote anything. */
export const GIT_HISTORY = new RegExp(
  String.raw`${GIT}(?:logs/(?:HEAD|refs/.+)|(?:COMMIT|TAG|NOTES)_EDITMSG|(?:MERGE|SQUASH)_MSG|rr-cache/[\da-f]{40,64}/\w+|lfs/objects/[\da-f/]+)$`,
);

const textFile = (path: string, content: string): BundledFile => ({ path, encoding: "utf8", content });

/** Office documents and Java archives are zip files too, but their parts do not show what they say or do. */
async function isPlainZip(path: string, bytes: Buffer): Promise<boolean> {
  return PACKAGE.test(path) || (await fileTypeFromBuffer(bytes).catch(() => undefined))?.ext === "zip";
}

async function addBytes(contents: Contents, file: SourceFile, bytes: Buffer): Promise<void> {
  const { path } = file;
  const content = contentOf(path, bytes);
  if (file.nesting) contents.packed.push(path);
  for (const [index, text] of content.readings.entries()) {
    const isShown = content.kind === "text" && index === 0 && !IN_GIT.test(path);
    (isShown ? contents.files : contents.extra).push(textFile(path, text));
  }
  if (content.kind === "text") return;
  if (content.kind !== "opaque") contents.skipped.push({ file, reason: content.kind });
  else if (GIT_STORE.test(path) && content.reason !== EXECUTABLE) contents.skipped.push({ file, reason: "git" });
  else if (content.reason === ARCHIVE && (await isPlainZip(path, bytes))) {
    for (const entry of await openArchive(bytes, file.nesting))
      await add(contents, { ...entry, path: posix.join(path, entry.path) });
    contents.skipped.push({ file, reason: "unpacked" });
  } else contents.unread.push({ path, message: `${content.reason}, which is not opened`, hash: sha256(bytes) });
}

async function markUnread(contents: Contents, file: SourceFile, message: string): Promise<void> {
  contents.unread.push({ path: file.path, message, hash: await file.hash() });
}

/** Reads all that can be read of a file. A fault costs only that file. */
export async function add(contents: Contents, file: SourceFile, isNamed = false): Promise<void> {
  if (!isNamed && GIT_HISTORY.test(file.path)) return void contents.skipped.push({ file, reason: "git" });
  // A long history must not use up the limits.
  const isStore = GIT_STORE.test(file.path);
  const used = isStore ? { files: 0, bytes: 0 } : contents.used;
  let bytes: Buffer;
  try {
    enforce("files", ++used.files);
    enforce("skillBytes", used.bytes);
    bytes = await file.read();
    used.bytes += bytes.length;
    enforce("skillBytes", used.bytes);
  } catch (error) {
    if (isStore && !file.nesting) contents.skipped.push({ file, reason: "git" });
    else await markUnread(contents, file, causeOf(error));
    return;
  }
  await addBytes(contents, file, bytes);
}

/** The text of the skill file, which is read whatever it holds. */
export async function addSkillFile(contents: Contents, file: SourceFile): Promise<string> {
  try {
    const bytes = await file.read();
    enforce("skillFileBytes", bytes.length);
    if (file.nesting) contents.packed.push("SKILL.md");
    const [text, ...others] = readingsOf(bytes);
    for (const other of others) contents.extra.push(textFile("SKILL.md", other));
    return text;
  } catch (error) {
    await markUnread(contents, file, causeOf(error));
    return "";
  }
}

/** A file that something runs is a program, whatever it looks like, and so cannot be skipped. */
export async function reviewSkipped(contents: Contents, started: Set<string>): Promise<void> {
  const skipped = contents.skipped.splice(0);
  for (const { file, reason } of skipped) {
    // `node index` does not mean git's file, nor `node index.js` that of every installed package.
    const isRun = reason !== "unused" && started.has(baseName(file.path)) && baseName(file.path) !== "index";
    if (!isRun) contents.skipped.push({ file, reason });
    else if (GIT_HISTORY.test(file.path)) await add(contents, file, true);
    else await markUnread(contents, file, "run as a program, though it is not text");
  }
}

export const textsIn = ({ files, extra }: Contents): string[] => [...files, ...extra].map(({ content }) => content);
