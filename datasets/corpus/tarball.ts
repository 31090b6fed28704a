import { createHash } from "node:crypto";
import { once } from "node:events";
import { mkdir, mkdtemp, readdir, readFile, rm, stat } from "node:fs/promises";
import { tmpdir } from "node:os";
import { basename, join, posix } from "node:path";
import { text } from "node:stream/consumers";
import spawn from "cross-spawn";
import { Parser, type ReadEntry } from "tar";
import { mayEscape } from "../../core/paths.ts";
import { LIMITS, LimitError } from "../../core/skill/limits.ts";
import { hasCode, InputError, messageOf } from "../../core/util/errors.ts";
import { inMib, overLimit, TARBALL_LIMITS } from "../../core/util/file-limits.ts";
import { writeAtomically } from "../../core/util/files.ts";
import type { Notify } from "../../core/util/terminal.ts";
import type { LockedPackage } from "./lock.ts";

export type Release = Pick<LockedPackage, "name" | "version" | "integrity">;

const integrityOf = (bytes: Uint8Array): string => `sha512-${createHash("sha512").update(bytes).digest("base64")}`;

async function readTarball(path: string): Promise<Buffer> {
  if ((await stat(path)).size <= TARBALL_LIMITS.bytes) return readFile(path);
  throw overLimit(basename(path), `${inMib(TARBALL_LIMITS.bytes)} for a tarball`);
}

/** Asks npm itself, and from the user's folder, because only npm reads all of its configuration. */
async function npmPack(spec: string): Promise<Buffer> {
  const folder = await mkdtemp(join(tmpdir(), "skillsec-"));
  const args = ["pack", spec, "--ignore-scripts", "--dry-run=false", "--loglevel=error", "--pack-destination", folder];
  try {
    const npm = spawn("npm", args, { stdio: ["ignore", "ignore", "pipe"] });
    const [stderr, [status, signal]] = await Promise.all([npm.stderr ? text(npm.stderr) : "", once(npm, "close")]);
    if (status !== 0)
      throw new Error(
        stderr.trim().split("\n").slice(0, 4).join("\n") || `npm ended with ${signal ?? `status ${status}`}`,
      );
    const [name = ""] = await readdir(folder);
    return await readTarball(join(folder, name));
  } catch (error) {
    const cause = hasCode(error, "ENOENT") ? "npm is not on the PATH" : messageOf(error);
    throw new InputError(`Could not fetch the corpus package ${spec} through npm:\n${cause}`);
  } finally {
    await rm(folder, { recursive: true, force: true });
  }
}

/** The release's tarball, from the cache if a whole copy is there. */
export async function fetchTarball(release: Release, cacheDir: string, notify: Notify): Promise<Buffer> {
  const spec = `${release.name}@${release.version}`;
  const folder = join(cacheDir, "corpus");
  const path = join(folder, `${spec.replace("/", "+")}.tgz`);
  await mkdir(folder, { recursive: true }).catch((error: unknown) => {
    throw new InputError(`Cannot write the cache (${messageOf(error)}). Set SKILLSEC_CACHE_DIR to another folder.`);
  });
  const cached = await readTarball(path).catch(() => undefined);
  if (cached && integrityOf(cached) === release.integrity) return cached;

  notify(`Fetching ${spec}${cached ? " again: the cached copy does not match the lock's hash" : ""}`);
  const bytes = await npmPack(spec);
  if (integrityOf(bytes) !== release.integrity) {
    throw new InputError(
      `The tarball of ${spec} has the hash ${integrityOf(bytes)}, and the lock wants ${release.integrity}. Check which registry npm uses.`,
    );
  }
  writeAtomically(path, bytes);
  return bytes;
}

const BLOCK_BYTES = 512;
const PIECE_BYTES = 1 << 14;

/** Files by path relative to their folder. */
export type FolderContent = Map<string, Buffer>;

/** The regular files under the given folders. They stay in memory, so no path in the archive can write anywhere. */
export function unpackFolders(tarball: Buffer, folders: string[]): Promise<Map<string, FolderContent>> {
  const contents = new Map(folders.map((folder) => [folder, new Map() as FolderContent]));
  const ownersOf = (path: string): string[] => {
    if (mayEscape(path)) return [];
    const normal = posix.normalize(path);
    return [...contents.keys()].filter((folder) => normal.startsWith(`${folder}/`));
  };

  return new Promise((resolve, reject) => {
    let unpackedBytes = 0;
    let refusal: Error | undefined;
    const refuse = (error: Error): void => {
      refusal ??= error;
      reject(refusal);
    };
    const isWanted = (path: string, { type, size }: ReadEntry): boolean => {
      const wanted = type === "File" && ownersOf(path).length > 0;
      unpackedBytes += BLOCK_BYTES + size;
      if (wanted && size > LIMITS.bundledFileBytes)
        refuse(new InputError(`In a tarball, ${new LimitError("bundledFileBytes", path).message}.`));
      if (unpackedBytes > TARBALL_LIMITS.unpackedBytes)
        refuse(overLimit(path, `${inMib(TARBALL_LIMITS.unpackedBytes)} for an unpacked tarball`));
      return wanted && !refusal;
    };
    const parser = new Parser({
      strict: true,
      filter: (path, entry) => isWanted(path, entry as ReadEntry),
      onReadEntry(entry) {
        const pieces: Buffer[] = [];
        entry.on("data", (piece: Buffer) => pieces.push(piece));
        entry.on("end", () => {
          for (const owner of ownersOf(entry.path)) {
            contents.get(owner)?.set(posix.relative(owner, entry.path), Buffer.concat(pieces));
          }
        });
      },
    });
    parser.on("error", (error) => refuse(new InputError(`Cannot unpack a tarball: ${messageOf(error)}`)));
    parser.on("end", () => resolve(contents));
    // Fed in pieces, so that an oversized tarball is rejected before the rest is decompressed.
    for (let at = 0; at < tarball.length && !refusal; at += PIECE_BYTES)
      parser.write(tarball.subarray(at, at + PIECE_BYTES));
    if (!refusal) parser.end();
  });
}
