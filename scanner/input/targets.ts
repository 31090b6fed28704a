import { realpath, stat } from "node:fs/promises";
import { basename, join, posix, relative, resolve, sep } from "node:path";
import { fileTypeFromFile } from "file-type";
import { contains } from "../../core/paths.ts";
import { byPath, type Found, findSkills, folderOf, SKILL_FILE } from "../../core/skill/find.ts";
import { walk } from "../../core/skill/walk.ts";
import { groupBy } from "../../core/util/collections.ts";
import { InputError } from "../../core/util/errors.ts";
import { baseName } from "../analysis/mentions.ts";
import { openArchive, PACKAGE } from "./archive.ts";
import { add, noContents } from "./contents.ts";
import { diskFile, foldersAbove, hashOfLink, pathFrom, type SourceFile } from "./files.ts";
import { asLoaded, type Loaded, loadFromDisk, loadSkill } from "./load.ts";
import { type Outside, type OutsideFile, outsideOf } from "./outside.ts";
import { INSTALLED } from "./references.ts";

/** A folder or an archive that was given to `scan`. */
export interface Target {
  /** Absolute. */
  root: string;
  found: Found;
  /** Reads one thing at a time, with its path from the root. */
  load(): AsyncIterable<Loaded>;
}

const MAX_ALIASES = 16;

function follow(outside: Outside, { path, readable: { skill, skillFile, extra } }: Loaded): void {
  outside.follow(posix.join(path, skillFile), skill.instructions);
  for (const file of [...skill.files, ...extra]) outside.follow(posix.join(path, file.path), file.content);
}

async function* loadOutside(outside: Outside, rootName: string): AsyncIterable<Loaded> {
  for await (const group of outside.read()) {
    const name = group.folder === "." ? rootName : baseName(group.folder);
    yield asLoaded({ kind: group.isPlugin ? "plugin" : "files", path: group.folder, name }, group.contents, group);
  }
}

/** An archive is read as the folder that it would unpack to. */
async function* loadPackage(archive: SourceFile, name: string): AsyncIterable<Loaded> {
  const bytes = await archive.read().catch(() => undefined);
  if (bytes?.toString("latin1", 0, 2) !== "PK") {
    const contents = noContents();
    await add(contents, { ...archive, path: "." });
    yield asLoaded({ kind: "files", path: ".", name }, contents);
    return;
  }
  const files = (await openArchive(bytes)).sort(byPath);
  const skillFiles = groupBy(
    files.filter(({ path, nesting }) => nesting && baseName(path).toLowerCase() === "skill.md"),
    ({ path }) => posix.dirname(path),
  );
  const members = groupBy(
    files.flatMap((file) => {
      const folders = foldersAbove(file.path).filter((folder) => skillFiles.has(folder));
      return (folders.length > 0 ? folders : [undefined]).map((folder) => ({ folder, file }));
    }),
    ({ folder }) => folder,
  );
  const filesOf = (folder?: string): SourceFile[] => members.get(folder)?.map(({ file }) => file) ?? [];
  const outside = outsideOf(filesOf(), [...skillFiles.keys()], true);
  for (const [path, [skillFile]] of skillFiles) {
    const within = (file: SourceFile): SourceFile => ({ ...file, path: pathFrom(path, file.path) });
    const others = filesOf(path).filter((file) => file !== skillFile);
    const folderName = path === "." ? name.replace(PACKAGE, "") : baseName(path);
    const loaded = await loadSkill({ path, folderName }, within(skillFile), others.map(within));
    follow(outside, loaded);
    yield loaded;
  }
  yield* loadOutside(outside, name);
}

/** A link or folder that could not be searched may be a skill, and so must not vanish from the report. */
export async function unsearched({ locations, errors }: Found, tree?: string): Promise<Loaded[]> {
  const folders = new Set(locations.map(({ path }) => path));
  const rows: Loaded[] = [];
  for (const { path, message } of errors) {
    if ([path, ...foldersAbove(path)].some((folder) => folders.has(folder))) continue;
    const isSkillFile = SKILL_FILE.test(baseName(path));
    const folder = isSkillFile ? posix.dirname(path) : path;
    const hash = tree && (await hashOfLink(join(tree, path)));
    const unread = [{ path: isSkillFile ? baseName(path) : ".", message, hash }];
    rows.push(asLoaded({ kind: "unsearched", path: folder, name: baseName(folder) }, { ...noContents(), unread }));
  }
  return rows;
}

async function filesOutside(tree: string, { locations, errors }: Found): Promise<OutsideFile[]> {
  const skills = new Set(locations.map(({ path }) => path));
  if (skills.has(".")) return [];
  const reported = new Set(errors.map(({ path }) => path));
  const files: SourceFile[] = [];
  const links: { path: string; target: string }[] = [];
  for await (const listing of walk(tree, tree, (_name, path) => !skills.has(path))) {
    for (const entry of listing.kind === "listing" ? listing.entries : [listing]) {
      if (entry.kind === "folder") {
        const target = relative(tree, entry.real).replaceAll(sep, "/");
        if (target !== entry.path) links.push({ path: entry.path, target });
      } else if (!reported.has(entry.path)) files.push(diskFile(tree, entry));
    }
  }
  const linksTo = groupBy(links, ({ target }) => target);
  return files.map((file) => {
    const aliases = foldersAbove(file.path).flatMap((folder) =>
      (linksTo.get(folder)?.slice(0, MAX_ALIASES) ?? []).map(({ path }) => `${path}/${pathFrom(folder, file.path)}`),
    );
    return { ...file, aliases };
  });
}

async function folderTarget(given: string, mayBeEmpty: boolean): Promise<Target> {
  const root = await folderOf(given);
  const tree = await realpath(root);
  const searched = await findSkills(root, () => true);
  // Package managers link to stores elsewhere. Those links are among the files that nothing loads.
  const found = { ...searched, errors: searched.errors.filter(({ path }) => !INSTALLED.test(path)) };
  const all = await filesOutside(tree, found);
  const isPackage = ({ path }: SourceFile): boolean => PACKAGE.test(path) && !INSTALLED.test(path);
  const packages = all.filter(isPackage).sort(byPath);
  const skillFolders = found.locations.map(({ path }) => path);
  const outside = outsideOf(
    all.filter((file) => !isPackage(file)),
    skillFolders,
    false,
  );
  if (!mayBeEmpty && skillFolders.length + found.errors.length + packages.length === 0 && !outside.hasAgentFiles)
    throw new InputError(`No skills found in ${given}: it holds no SKILL.md, plugin, agent settings or package.`);

  async function* load(): AsyncIterable<Loaded> {
    for (const location of found.locations) {
      const loaded = await loadFromDisk(location, (real) => contains(location.real, real) || outside.scanned(real));
      follow(outside, loaded);
      yield loaded;
    }
    for (const archive of packages)
      for await (const loaded of loadPackage(archive, baseName(archive.path)))
        yield { ...loaded, path: posix.join(archive.path, loaded.path) };
    yield* loadOutside(outside, basename(root));
    yield* await unsearched(found, tree);
  }
  return { root, found, load };
}

/** Takes a folder, a SKILL.md or a zip archive. The version before the first skill was added holds none. */
export async function openTarget(given: string, mayBeEmpty = false): Promise<Target> {
  const isFile = (await stat(given).catch(() => undefined))?.isFile();
  if (!isFile || SKILL_FILE.test(basename(given))) return folderTarget(given, mayBeEmpty);
  if (!PACKAGE.test(given) && (await fileTypeFromFile(given).catch(() => undefined))?.ext !== "zip")
    throw new InputError(`${given} is not a folder, a SKILL.md file or a zip archive.`);
  const archive = diskFile(given, { path: ".", real: await realpath(given) });
  const found = { locations: [], errors: [], warnings: [] };
  return { root: resolve(given), found, load: () => loadPackage(archive, basename(given)) };
}
