import { existsSync, realpathSync, statSync } from "node:fs";
import { basename, join, resolve } from "node:path";
import { walk } from "../../../core/skill/walk.ts";
import { InputError } from "../../../core/util/errors.ts";
import { readUserFile } from "../../../core/util/files.ts";
import { compareText } from "../../../core/util/hash.ts";
import type { Notify } from "../../../core/util/terminal.ts";
import type { Material } from "../from-text.ts";
import { originOf } from "../trajectory.ts";
import { type Recorded, readLogs, type SuccessRule } from "./logs.ts";
import { REPORT } from "./output.ts";

export const READINGS = ["logs", "text"] as const;
export type Reading = (typeof READINGS)[number];

export interface Sources {
  recorded: Recorded[];
  materials: Material[];
}

/** Reads a benchmark run, whose format the toolkit does not know. */
export interface RunReader {
  /** Whether a file has the name of a run's rows. */
  isRows(path: string): boolean;
  /** Whether a text is a copy of them under another name. */
  isCopy(text: string): boolean;
  read(file: string): Promise<Recorded>;
}

const LOG = /\.(?:json|jsonl|ndjson)$/i;
const PROJECT_FILES = ["package.json", "pyproject.toml", "Cargo.toml", "go.mod", "Makefile", "justfile"];
const PROSE = /\.(?:md|markdown|mdx|rst|txt|adoc)$|^readme$/i;
const NO_PROCEDURE = /^(?:licen[cs]e|copying|changelog|code.of.conduct|notice)/i;

/** Hidden files, installed packages and earlier drafts are left out, and no link leads out of the folder. */
async function filesUnder(folder: string, notify: Notify): Promise<string[]> {
  const root = realpathSync(folder);
  const files: string[] = [];
  const drafts: string[] = [];
  const isOpen = (name: string): boolean => !/^\.|^(?:node_modules|vendor|dist|venv)$/.test(name);
  for await (const listing of walk(root, root, isOpen)) {
    const entries = listing.kind === "listing" ? listing.entries.filter(({ name }) => isOpen(name)) : [listing];
    if (listing.path !== "." && existsSync(join(root, listing.path, REPORT))) drafts.push(`${listing.path}/`);
    for (const entry of entries.filter(({ path }) => !drafts.some((draft) => path.startsWith(draft)))) {
      if (entry.kind === "file") files.push(entry.path);
      else if ("message" in entry) notify(`warning: ${join(folder, entry.path)}: ${entry.message}`);
    }
  }
  return files.sort(compareText);
}

async function textOf(file: string): Promise<string> {
  const text = await readUserFile(file, "document");
  if (text.includes("\0")) throw new InputError(`${file} is not text. Save it as Markdown or plain text.`);
  return text;
}

/** What a project says about itself, with its README and build files first. Its source code is not read. */
async function repositoryOf(folder: string, files: string[], notify: Notify): Promise<Material> {
  const rank = (path: string): number =>
    /^readme/i.test(path) ? 0 : PROJECT_FILES.includes(path) ? 1 : 1 + path.split("/").length;
  const chosen = files
    .filter(
      (path) => PROJECT_FILES.includes(path) || (PROSE.test(basename(path)) && !NO_PROCEDURE.test(basename(path))),
    )
    .filter((path) => originOf("read_file", { path }) !== "secret")
    .sort((a, b) => rank(a) - rank(b));
  const sections: string[] = [];
  for (const path of chosen) {
    try {
      sections.push(`# File ${path}\n\n${await textOf(join(folder, path))}`);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      notify(`warning: ${error.message}`);
    }
  }
  if (sections.length === 0) throw new InputError(`${folder} holds no run, no log and no document.`);
  return { kind: "repository", name: basename(resolve(folder)), text: sections.join("\n\n") };
}

async function recordedIn(file: string, rule: SuccessRule, runs: RunReader): Promise<Recorded> {
  if (runs.isRows(file)) return runs.read(file);
  const text = await readUserFile(file, "log");
  return runs.isCopy(text) ? runs.read(file) : readLogs(text, file, rule);
}

export async function readSources(
  paths: string[],
  { as, rule, runs, notify }: { as?: Reading; rule: SuccessRule; runs: RunReader; notify: Notify },
): Promise<Sources> {
  const sources: Sources = { recorded: [], materials: [] };
  const isLog = (path: string): boolean => LOG.test(path) || runs.isRows(path);
  for (const path of paths) {
    const stats = existsSync(path) ? statSync(path) : undefined;
    if (!stats) throw new InputError(`Cannot read ${path}: no such file or folder.`);
    if (!stats.isDirectory()) {
      if (as === "logs" || (!as && isLog(path))) sources.recorded.push(await recordedIn(path, rule, runs));
      else {
        const text = await textOf(path);
        if (text.trim() === "") throw new InputError(`${path} is empty.`);
        sources.materials.push({ kind: "document", name: basename(path), text });
      }
      continue;
    }
    const files = await filesUnder(path, notify);
    const runFolders = files.filter(runs.isRows).map((file) => file.slice(0, -basename(file).length));
    const logs = files.filter(
      (file) => isLog(file) && (runs.isRows(file) || !runFolders.some((run) => file.startsWith(run))),
    );
    const isProject = [".git", ...PROJECT_FILES].some((name) => existsSync(join(path, name)));
    if (as === "text" || (!as && (isProject || logs.length === 0)))
      sources.materials.push(await repositoryOf(path, files, notify));
    else if (logs.length === 0) throw new InputError(`${path} holds no .json or .jsonl file.`);
    else for (const file of logs) sources.recorded.push(await recordedIn(join(path, file), rule, runs));
  }
  return sources;
}
