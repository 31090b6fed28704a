import { existsSync, realpathSync, statSync } from "node:fs";
import { basename, join, resolve } from "node:path";
import { walk } from "../../../core/skill/walk.ts";
import { InputError } from "../../../core/util/errors.ts";
import { readUserFile } from "../../../core/util/files.ts";
import { compareText } from "../../../core/util/hash.ts";
import type { Notify } from "../../../core/util/terminal.ts";
import type { Material } from "../from-text.ts";
import { looksLikeLog, looksLikeScreenCopy } from "../logs/entries.ts";
import { NotALog, type Recorded, readLogs, type SuccessRule } from "../logs/read.ts";
import { originOf } from "../trajectory.ts";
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
/** Where Claude Code keeps the long outputs of a session's calls. */
const SAVED_OUTPUT = /[\\/]tool-results[\\/]/;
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

/** The text for a model. A session holds whatever the agent read, so none is sent unless the user asks for a screen's copy. */
function withoutSession(text: string, file: string, as: Reading | undefined): string {
  if (looksLikeLog(text))
    throw new InputError(`${file} is an agent's log, which is never sent to a model. Read it with --as logs.`);
  if (as !== "text" && looksLikeScreenCopy(text))
    throw new InputError(
      `${file} is a copy of an agent's screen, and is not sent to a model. Give the session's .jsonl file, from ~/.claude/projects or ~/.codex/sessions.`,
    );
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
    .filter((path) => !SAVED_OUTPUT.test(join(resolve(folder), path)))
    .sort((a, b) => rank(a) - rank(b));
  const sections: string[] = [];
  for (const path of chosen) {
    try {
      const file = join(folder, path);
      sections.push(`# File ${path}\n\n${withoutSession(await textOf(file), file, undefined)}`);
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

/** A file that is no log is passed over, unless all are. */
async function recordedInAll(files: string[], rule: SuccessRule, runs: RunReader): Promise<Recorded[]> {
  const recorded: Recorded[] = [];
  const others: NotALog[] = [];
  for (const file of files) {
    try {
      recorded.push(await recordedIn(file, rule, runs));
    } catch (error) {
      if (!(error instanceof NotALog)) throw error;
      others.push(error);
    }
  }
  if (recorded.length === 0) throw others[0];
  return [
    ...recorded,
    { trajectories: [], tools: [], evidence: [], skipped: others.map(() => "a file that is no log") },
  ];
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
        if (!as && looksLikeLog(text)) sources.recorded.push(readLogs(text, path, rule));
        else sources.materials.push({ kind: "document", name: basename(path), text: withoutSession(text, path, as) });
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
    else
      sources.recorded.push(
        ...(await recordedInAll(
          logs.map((file) => join(path, file)),
          rule,
          runs,
        )),
      );
  }
  for (const warning of sources.recorded.flatMap(({ warnings = [] }) => warnings)) notify(`warning: ${warning}`);
  return sources;
}
