import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join, posix, relative, sep } from "node:path";
import { type Corpus, type CorpusSkill, splitOf } from "../../core/corpus.ts";
import { bundledFile } from "../../core/skill/bundle.ts";
import { parseSkillFile } from "../../core/skill/parse.ts";
import { publisherOf } from "../../core/skill/publishers.ts";
import { finder, groupBy, required } from "../../core/util/collections.ts";
import { InputError, orUndefined } from "../../core/util/errors.ts";
import { createAtomically } from "../../core/util/files.ts";
import { compareText, hashJson, sha256 } from "../../core/util/hash.ts";
import type { Notify } from "../../core/util/terminal.ts";
import { type CorpusLock, type LockedSkill, readLock } from "./lock.ts";
import { type FolderContent, fetchTarball, type Release, unpackFolders } from "./tarball.ts";

const SKILL_FILE = "SKILL.md";

export function folderHash(content: FolderContent): string {
  return hashJson(Object.fromEntries([...content].map(([path, bytes]) => [path, sha256(bytes)])));
}

/** How the content departs from the lock, if it does. */
function mismatch(locked: LockedSkill, content: FolderContent): string | undefined {
  const skillFile = content.get(SKILL_FILE);
  if (!skillFile) return `${locked.path} is missing`;
  if (sha256(skillFile) !== locked.sha256) return `${locked.path} does not have the lock's hash`;
  return folderHash(content) === locked.folderSha256
    ? undefined
    : `the files beside ${locked.path} do not have the lock's hash`;
}

function readFolder(folder: string): FolderContent {
  const files = readdirSync(folder, { recursive: true, withFileTypes: true }).filter((entry) => entry.isFile());
  const paths = files.map((entry) => join(entry.parentPath, entry.name));
  return new Map(paths.map((path) => [relative(folder, path).split(sep).join("/"), readFileSync(path)]));
}

/** Files are written without execute permission, and the folder appears whole or not at all. */
function writeFolder(folder: string, content: FolderContent, scratch: string): Promise<void> {
  const write = (temporary: string): void => {
    for (const [path, bytes] of content) {
      mkdirSync(dirname(join(temporary, path)), { recursive: true });
      writeFileSync(join(temporary, path), bytes);
    }
    rmSync(folder, { recursive: true, force: true });
  };
  return createAtomically(folder, write, scratch);
}

function corpusSkill(locked: LockedSkill, content: FolderContent): CorpusSkill {
  const { name, description, tags, instructions, version, requires } = parseSkillFile(
    required(content.get(SKILL_FILE), SKILL_FILE),
    locked.id,
  );
  const files = [...content].filter(([path]) => path !== SKILL_FILE).sort(([a], [b]) => compareText(a, b));
  return {
    id: locked.id,
    cluster: locked.cluster,
    split: splitOf(locked.id),
    ...(requires && { requires }),
    skill: {
      name,
      description,
      tags,
      instructions,
      files: files.map(([path, bytes]) => bundledFile(path, bytes)),
      permissions: locked.permissions,
      tools: locked.tools,
      publisher: publisherOf(locked.id),
      version: version ?? "1.0.0",
      dependencies: [],
    },
  };
}

/** Each of these skills with its folder, as the release has it. */
export async function fetchSkills(release: Release, skills: LockedSkill[], cacheDir: string, notify: Notify) {
  const folders = skills.map(({ path }) => posix.dirname(path));
  const unpacked = await unpackFolders(await fetchTarball(release, cacheDir, notify), folders);
  return new Map(skills.map((locked) => [locked, required(unpacked.get(posix.dirname(locked.path)), locked.path)]));
}

/** Every skill of the lock, or an error: never a smaller corpus. Only what the cache lacks is fetched. */
export async function loadPinnedCorpus(
  cacheDir: string,
  notify: Notify,
  lock: CorpusLock = readLock(),
  subfolder = "skills",
): Promise<Corpus> {
  const root = join(cacheDir, "corpus");
  const folderOf = ({ cluster, id }: LockedSkill): string => join(root, subfolder, cluster, id);
  const cached = (locked: LockedSkill): FolderContent => orUndefined(() => readFolder(folderOf(locked))) ?? new Map();
  const contents = new Map(lock.skills.map((locked) => [locked, cached(locked)]));
  const stale = [...contents].filter(([locked, content]) => mismatch(locked, content)).map(([locked]) => locked);

  await Promise.all(
    [...groupBy(stale, (locked) => locked.package)].map(async ([name, skills]) => {
      const release = finder(lock.packages, (candidate) => candidate.name)(name);
      for (const [locked, content] of await fetchSkills(release, skills, cacheDir, notify)) {
        const problem = mismatch(locked, content);
        if (problem) throw new InputError(`In ${name}@${release.version}, ${problem}.`);
        if (existsSync(folderOf(locked)))
          notify(`Restoring ${locked.id}: the cached copy does not match the lock's hash`);
        await writeFolder(folderOf(locked), content, root);
        contents.set(locked, content);
      }
    }),
  );

  const skills = [...contents].map(([locked, content]) => corpusSkill(locked, content));
  return { name: "pinned", skills, clusteredBy: "labels", inferredPermissions: 0 };
}
