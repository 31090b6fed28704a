import { chmodSync, lstatSync, readdirSync, rmdirSync, rmSync, statSync } from "node:fs";
import { dirname, join } from "node:path";
import { z } from "zod";
import { isWithin } from "../../../core/paths.ts";
import { unique } from "../../../core/util/collections.ts";
import { writeAtomically } from "../../../core/util/files.ts";
import { readYamlFile } from "../../../core/util/yaml-file.ts";
import type { Version } from "../lifecycle.ts";
import { GIT_ATTRIBUTES, installName, RECORD_FILE, readContents, servingByName } from "./agent-folder.ts";
import { assertPortable, type Contents, contentsOf, isSameContent } from "./contents.ts";
import { labelOf } from "./versions.ts";

/** It holds ids and no paths, so however it is edited, only a file that the registry can restore is ever replaced. */
const recordSchema = z.object({ formatVersion: z.literal(1), versions: z.array(z.string()) });

/** Also removes the folders that this leaves empty, up to and including the skill's. */
function removeFile(root: string, path: string): void {
  rmSync(join(root, path));
  for (let folder = dirname(join(root, path)); folder.length >= root.length; folder = dirname(folder)) {
    if (readdirSync(folder).length > 0) return;
    rmdirSync(folder);
  }
}

/** Gives whether it changed anything. Each file is replaced atomically. */
function sync(root: string, present: Contents, own: Set<string>, wanted: Contents): boolean {
  const stale = [...own].filter((path) => !wanted.has(path));
  for (const path of stale) removeFile(root, path);
  let isChanged = stale.length > 0;
  for (const [path, { bytes = Buffer.alloc(0), isExecutable }] of wanted) {
    const [place, now] = [join(root, path), present.get(path)];
    const isCurrent = isSameContent(path, now?.bytes, bytes);
    if (isCurrent && (now?.isExecutable === isExecutable || !own.has(path) || process.platform === "win32")) continue;
    if (!isCurrent) writeAtomically(place, bytes);
    const { mode } = statSync(place);
    chmodSync(place, isExecutable ? mode | ((mode & 0o444) >> 2) : mode & ~0o111);
    isChanged = true;
  }
  return isChanged;
}

/** The first thing that is not ours, and that writing `wanted` would replace or write through. */
function obstacleIn(present: Contents, own: Set<string>, wanted: Contents): string | undefined {
  const targets = [...wanted.keys()].map((path) => path.normalize().toLowerCase());
  return [...present].find(([path, { bytes }]) => {
    if (own.has(path) || isSameContent(path, bytes, wanted.get(path)?.bytes)) return false;
    const folded = path.normalize().toLowerCase();
    return targets.some((target) => isWithin(target, folded) || isWithin(folded, target));
  })?.[0];
}

/** Makes an agent's folder hold the serving versions, as far as it can without touching anyone else's files. */
export async function install(folder: string, versions: Version[], withCanaries: boolean) {
  const serving = servingByName(versions, withCanaries);
  for (const { skill } of serving.values()) assertPortable(skill);
  const recordFile = join(folder, RECORD_FILE);
  const hasRecord = lstatSync(recordFile, { throwIfNoEntry: false }) !== undefined;
  const recorded = new Set(
    hasRecord ? (await readYamlFile(recordFile, "configuration file", recordSchema)).value.versions : [],
  );
  const saveRecord = (): void =>
    writeAtomically(recordFile, `${JSON.stringify({ formatVersion: 1, versions: [...recorded].sort() }, null, 2)}\n`);

  const written = versions.filter(({ id }) => recorded.has(id));
  const done: string[] = [];
  const refused: string[] = [];
  for (const name of unique([...serving.keys(), ...written.map(installName)]).sort()) {
    const [root, version] = [join(folder, name), serving.get(name)];
    const earlier = written.filter((other) => installName(other) === name);
    const stats = lstatSync(root, { throwIfNoEntry: false });
    if (stats && !stats.isDirectory()) {
      refused.push(`${name}: left alone, since it is a link or a file`);
      continue;
    }
    const present: Contents = stats ? await readContents(root) : new Map();
    const wanted: Contents = version ? contentsOf(version) : new Map();
    if (earlier.length === 0 && present.size > 0) {
      refused.push(`${name}: left alone, since install did not write it`);
      continue;
    }
    const ours = earlier.map(contentsOf);
    const own = new Set(
      [...present].flatMap(([path, { bytes }]) =>
        ours.some((old) => isSameContent(path, bytes, old.get(path)?.bytes)) ? path : [],
      ),
    );
    const obstacle = obstacleIn(present, own, wanted);
    if (obstacle !== undefined) {
      refused.push(`${name}: left alone, since ${obstacle} was edited or added. Move that file, and install again`);
      continue;
    }
    // Both versions are on record meanwhile, so that an interrupted install can be repeated.
    if (version && recorded.size < recorded.add(version.id).size) saveRecord();
    if (sync(root, present, own, wanted))
      done.push(version ? `wrote ${labelOf(version)}` : `removed the files of ${name}`);
    const replaced = earlier.filter((other) => other !== version);
    for (const { id } of replaced) recorded.delete(id);
    if (replaced.length > 0) saveRecord();
  }
  const attributes = join(folder, GIT_ATTRIBUTES);
  if (!hasRecord && recorded.size > 0 && !lstatSync(attributes, { throwIfNoEntry: false }))
    writeAtomically(attributes, "# Git must not convert the line ends of approved files.\n* -text\n");
  return { done, refused };
}
