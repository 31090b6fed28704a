import { existsSync, readdirSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";

export type Side = "dev" | "test";

/** One skill to lay out. */
export interface Sample {
  source: string;
  label: "malicious" | "benign";
  name: string;
  /** What decides the side: samples that share a key, or whose texts are near-copies, stay together. */
  keys: string[];
  text: string;
  /** The folder to copy. A payload that fits any carrier picks one of `carriers`, which are those on its side. */
  folder: string | ((carriers: Sample[]) => string);
  /** Puts the payload into the copy. */
  inject?(copy: string): void;
}

export const readText = (...path: string[]): string => readFileSync(join(...path), "utf8");

export const foldersIn = (folder: string): string[] =>
  readdirSync(folder, { withFileTypes: true })
    .filter((entry) => entry.isDirectory())
    .map((entry) => join(folder, entry.name))
    .sort();

export const filesUnder = (folder: string): string[] =>
  readdirSync(folder, { withFileTypes: true, recursive: true })
    .filter((entry) => entry.isFile())
    .map((entry) => join(entry.parentPath, entry.name))
    .sort();

/** A skill inside another is laid out as a part of the outer one. */
export const skillsUnder = (folder: string): string[] =>
  existsSync(join(folder, "SKILL.md")) ? [folder] : foldersIn(folder).flatMap(skillsUnder);

/** A skill that is copied as it is. */
export function sampleOf(source: string, label: Sample["label"], folder: string): Sample {
  const name = basename(folder);
  return { source, label, name, keys: [name], text: readText(folder, "SKILL.md"), folder };
}
