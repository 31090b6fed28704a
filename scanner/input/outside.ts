import { byPath } from "../../core/skill/find.ts";
import { groupBy } from "../../core/util/collections.ts";
import { startedIn } from "../analysis/mentions.ts";
import { PAGE } from "../analysis/sources.ts";
import { add, type Contents, GIT_HISTORY, GIT_STORE, IN_GIT, noContents, reviewSkipped, textsIn } from "./contents.ts";
import { foldersAbove, pathFrom, type SourceFile } from "./files.ts";
import { BUILD_FILE, INSTALLED, referenceFinder } from "./references.ts";

const AGENT_PATHS = [
  String.raw`\.(?:claude(?!/worktrees/)|codex|agents?|cursor|gemini|windsurf|opencode|openclaw|kiro|roo|clinerules|\w+-plugin)/`,
  String.raw`\.(?:qwen|factory|continue|amazonq|augment|copilot|kilocode|cline|junie|trae|openhands|goose|crush)/`,
  String.raw`\.github/(?:instructions|prompts|hooks|chatmodes)/`,
  // Most agents and editors follow this layout, whatever their own folder is called.
  String.raw`\.[\w-]+/(?:rules/|(?:settings(?:\.local)?|tasks)\.jsonc?$)`,
  String.raw`(?:commands|agents|output-styles)/.*\.(?:md|toml)$`,
  String.raw`(?:(?:AGENTS?|CLAUDE|GEMINI|QWEN|WARP|CRUSH|SOUL)(?:\.\w+)?|copilot-instructions)\.md$`,
  String.raw`\.(?:(?:cursor|windsurf|cline|roo)?rules|goosehints)$`,
  String.raw`(?:hooks|\.?mcp(?:[_-](?:config|settings))?|\.lsp|\.claude|claude_desktop_config|\.?crush|opencode|gemini-extension|openclaw\.plugin)\.jsonc?$`,
];
/** What agents load by name: their own folders, instruction files, hooks, tool servers, commands and subagents. */
export const AGENT_FILE = new RegExp(`(?:^|/)(?:${AGENT_PATHS.join("|")})`, "i");
/** Git runs these when an agent commits or checks out. Its configuration may name another folder of them. */
const GIT_HOOK = /(?:^|\/)(?:\.(?:husky|githooks)\/|\.git\/(?:config$|hooks\/[^.]+$))/;
/** The settings of an agent whose own folder is the one that is scanned. */
const OWN_SETTINGS = /^(?:settings(?:\.local)?\.json|config\.toml)$/;
const MANIFEST = /(?:^|\/)(?:\.\w+-plugin\/plugin|gemini-extension|openclaw\.plugin)\.json$/i;
const MAX_UNUSED_BYTES = 2 ** 24;
const PROGRAM_FOLDER = /^(?:bin|scripts|hooks)\//i;

/** A file outside every skill. Links to its folder give it `aliases`. */
export interface OutsideFile extends SourceFile {
  aliases?: string[];
}

/** The files of one plugin, or those that belong to none. */
interface Group {
  folder: string;
  isPlugin: boolean;
  contents: Contents;
  /** Files that no agent is known to load or run, and those that one loads for certain. */
  unused: string[];
  used: string[];
}

export type Outside = ReturnType<typeof outsideOf>;

const pathsOf = (file: OutsideFile): string[] => [file.path, ...(file.aliases ?? [])];
/** An installed package's own settings are not loaded, but a folder of commands may have any name. */
const isAgentFile = (file: OutsideFile): boolean =>
  pathsOf(file).some((path) => {
    const at = path.search(AGENT_FILE);
    return OWN_SETTINGS.test(path) || (at !== -1 && !INSTALLED.test(path.slice(0, at + 1)));
  });
const isGitData = ({ path }: SourceFile): boolean => GIT_STORE.test(path) || GIT_HISTORY.test(path);

/** Sorts the files outside skills into those that an agent loads or runs, and the rest. A package is all of the first. */
export function outsideOf(files: OutsideFile[], skillFolders: string[], isPackage: boolean) {
  const agentFiles = new Set(files.filter(isAgentFile));
  const agentPaths = [...agentFiles].map(({ path }) => path);
  const plugins = new Set(
    agentPaths.filter((path) => MANIFEST.test(path)).map((path) => path.replace(MANIFEST, "") || "."),
  );
  const roots = new Set([...skillFolders, ...agentPaths].flatMap(foldersAbove));
  const pluginOf = (path: string): string | undefined => foldersAbove(path).find((folder) => plugins.has(folder));
  const isProgram = (path: string): boolean =>
    !INSTALLED.test(path) &&
    (GIT_HOOK.test(path) ||
      foldersAbove(path).some((folder) => roots.has(folder) && PROGRAM_FOLDER.test(pathFrom(folder, path))));
  const isShipped = (file: SourceFile): boolean =>
    !isGitData(file) &&
    (isPackage ||
      IN_GIT.test(file.path) ||
      (pluginOf(file.path) !== undefined && !PAGE.test(file.path) && !BUILD_FILE.test(file.path)));

  const namedIn = referenceFinder(files, pathsOf);
  const used = new Set(agentFiles);
  const inSkills = new Set<string | undefined>();
  const started = new Set<string>();
  /** Takes note of what a skill's file names and runs. */
  const follow = (from: string, text: string): void => {
    if (files.length === 0) return;
    for (const file of namedIn(from, text)) used.add(file);
    for (const name of startedIn([text])) started.add(name);
  };

  /** Keeps no text, so that only one group is ever in memory. A set is iterated as it grows. */
  async function followAll(loaded: Set<OutsideFile>): Promise<void> {
    for (const file of loaded) {
      const contents = noContents();
      await add(contents, file, true);
      for (const content of textsIn(contents)) {
        for (const named of namedIn(file.path, content)) for (const set of [used, loaded]) set.add(named);
        for (const name of startedIn([content])) started.add(name);
      }
    }
  }

  let unusedBytes = 0;
  /** These have a size limit of their own: a repository's other files may be of any size. */
  async function addUnused(group: Group, file: SourceFile): Promise<void> {
    const read = noContents();
    if (!INSTALLED.test(file.path) && unusedBytes < MAX_UNUSED_BYTES) await add(read, file);
    const fits = unusedBytes + read.used.bytes <= MAX_UNUSED_BYTES;
    const texts = fits ? [...read.files, ...read.extra] : [];
    if (texts.length > 0) unusedBytes += read.used.bytes;
    for (const text of texts) {
      group.contents.extra.push(text);
      group.unused.push(text.path);
    }
    if (read.files.length === 0 || !fits || read.unread.length > 0)
      group.contents.skipped.push({ file, reason: "unused" });
  }

  async function* read(): AsyncIterable<Group> {
    const loaded = new Set([...used, ...files.filter((file) => pathsOf(file).some(isProgram))]);
    await followAll(loaded);
    for (const [folder, members] of groupBy(files, ({ path }) => pluginOf(path) ?? ".")) {
      const group: Group = { folder, isPlugin: plugins.has(folder), contents: noContents(), unused: [], used: [] };
      // What is loaded for certain comes first, so that other files cannot push it past a limit.
      const inOrder = members.sort((a, b) => Number(loaded.has(b)) - Number(loaded.has(a)) || byPath(a, b));
      for (const member of inOrder) {
        const file = { ...member, path: pathFrom(folder, member.path) };
        if (used.has(member)) group.used.push(file.path);
        if (loaded.has(member) || isShipped(member)) await add(group.contents, file, used.has(member));
        else if (isGitData(member)) group.contents.skipped.push({ file, reason: "git" });
        else if (!inSkills.has(member.real)) await addUnused(group, file);
      }
      await reviewSkipped(
        group.contents,
        new Set([...started, ...startedIn(group.contents.files.map(({ content }) => content))]),
      );
      yield group;
    }
  }
  /** Takes note of a file that a skill holds through a link, and that is scanned with it. */
  const scanned = (real: string): void => void inSkills.add(real);
  return { hasAgentFiles: agentFiles.size > 0, follow, scanned, read };
}
