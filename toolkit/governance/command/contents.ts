import { isUtf8 } from "node:buffer";
import { isWritable } from "../../../core/skill/write.ts";
import { InputError } from "../../../core/util/errors.ts";
import { printable } from "../../../core/util/terminal.ts";
import { contentOf } from "../../../scanner/analysis/content.ts";
import { type GovernedSkill, spellingsOf } from "../identity.ts";

/** It has no `bytes` if it is a link, or anything else that cannot be read as a file. */
export interface FileState {
  bytes?: Buffer;
  isExecutable: boolean;
}

/** A skill's folder, by paths with forward slashes. */
export type Contents = Map<string, FileState>;

/** Finder writes this into any folder that it shows. */
export const isFinderIndex = (path: string, bytes: Buffer): boolean =>
  /(?:^|\/)\.DS_Store$/.test(path) && contentOf(path, bytes).kind === "finder";

/** What an agent is given of a version: all but git's and Finder's data. With no modes on record, `#!` decides. */
export function contentsOf({ skill, origin }: { skill: GovernedSkill; origin?: { executables: string[] } }): Contents {
  const skillFile = skill.source?.skillFile ?? { path: "SKILL.md", encoding: "utf8", content: spellingsOf(skill)[1] };
  const contents: Contents = new Map();
  for (const { path, encoding, content } of [skillFile, ...skill.files]) {
    const bytes = Buffer.from(content, encoding);
    if (!isFinderIndex(path, bytes))
      contents.set(path, { bytes, isExecutable: origin?.executables.includes(path) ?? content.startsWith("#!") });
  }
  return contents;
}

/** Throws unless plain files inside one folder, on any system, can stand for the skill. */
export function assertPortable(skill: GovernedSkill): void {
  const paths = [skill.source?.skillFile.path ?? "SKILL.md", ...skill.files.map(({ path }) => path)];
  const refusal = (path: string, problem: string): InputError =>
    new InputError(printable(`${skill.name}/${path} ${problem}.`));
  const taken = new Set<string>();
  for (const path of paths) {
    if (!isWritable(path) || /[\\:]/.test(path)) throw refusal(path, "is a path that is not safe to write");
    if (taken.size === taken.add(path.normalize().toLowerCase()).size)
      throw refusal(path, "differs from another file's name only in a way that many disks ignore");
  }
  for (const [link, identity] of skill.source?.others ?? []) {
    if (identity.startsWith("link to ") && !paths.some((path) => path === link || path.startsWith(`${link}/`)))
      throw refusal(link, "is a link that cannot be installed as files. Replace it with a copy");
  }
}

const READS_EITHER_LINE_END = /\.(?:md|py|[cm]?[jt]s)$/i;

/**
 * Git may turn every LF of a text into CRLF, or back. That changes nothing, except that in a shell script a backslash before
 * CRLF no longer continues its line, and the next line becomes a command.
 */
export function isSameContent(path: string, a: Buffer | undefined, b: Buffer | undefined): boolean {
  if (!a || !b) return false;
  if (a.equals(b)) return true;
  const [short, long] = a.length < b.length ? [a, b] : [b, a];
  if (!isUtf8(short) || short.includes(0) || short.includes("\r")) return false;
  if (short.includes("\\\n") && !READS_EITHER_LINE_END.test(path)) return false;
  return long.equals(Buffer.from(short.toString().replaceAll("\n", "\r\n")));
}

export interface Difference {
  path: string;
  change: "added" | "removed" | "changed" | "made executable";
}

/** A lost executable bit is no difference: Windows and archives drop it, and it lets nothing more run. */
export function differences(before: Contents, after: Contents): Difference[] {
  return [...new Set([...before.keys(), ...after.keys()])].sort().flatMap((path): Difference[] => {
    const [old, now] = [before.get(path), after.get(path)];
    if (!old || !now) return [{ path, change: old ? "removed" : "added" }];
    if (!isSameContent(path, old.bytes, now.bytes)) return [{ path, change: "changed" }];
    return now.isExecutable && !old.isExecutable ? [{ path, change: "made executable" }] : [];
  });
}

export const described = ({ path, change }: Difference): string => `${path} was ${change}`;
