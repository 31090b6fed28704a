import { basename, posix, resolve } from "node:path";
import { type Corpus, splitOf } from "../../harness/inputs.ts";
import type { Embedder } from "../../harness/models/embedder.ts";
import { publisherOf } from "../../harness/skill/publishers.ts";
import { type ReadError, readSkills } from "../../harness/skill/read.ts";
import { metadataText, skillHash } from "../../harness/skill/skill.ts";
import { groupBy, required } from "../../harness/util/collections.ts";
import { InputError } from "../../harness/util/errors.ts";
import { clustersByEmbedding, clustersByFolder } from "./clusters.ts";
import { loadGrants } from "./grants.ts";

/** A user's own skills. Those that cannot be read are returned as errors, and the rest make the corpus. */
export async function loadOwnCorpus(
  root: string,
  permissionsFile: string | undefined,
  embedder: Embedder,
  notify: (message: string) => void,
): Promise<{ corpus: Corpus; errors: ReadError[] }> {
  const { skills: folders, errors, warnings } = await readSkills(root);
  for (const { path, message } of [...errors, ...warnings]) notify(`${path}: ${message}`);
  if (folders.length === 0) throw new InputError(`No readable SKILL.md was found under ${root}.`);

  const grantOf = await loadGrants(
    root,
    folders,
    errors.map(({ path }) => posix.dirname(path)),
    permissionsFile,
  );
  const byFolder = clustersByFolder(folders.map(({ path }) => path));
  const clusters =
    byFolder ?? clustersByEmbedding(await Promise.all(folders.map((folder) => embedder.embed(metadataText(folder)))));
  const byName = groupBy(folders, ({ name }) => name);

  const entries = folders.map((folder, index) => {
    const { name, description, tags, instructions, files, version = "1.0.0" } = folder;
    const { permissions, tools, inferred } = grantOf(folder);
    const id = byName.get(name)?.length === 1 ? name : `./${folder.path}`;
    const skill = { name, description, tags, instructions, files, permissions, tools, version };
    const cluster = required(clusters[index], "cluster");
    const entry = {
      id,
      cluster,
      split: splitOf(id),
      skill: { ...skill, publisher: publisherOf(name), dependencies: [] },
    };
    return { entry, inferred };
  });
  // Clients' folders often hold copies of one skill. Nothing could tell them apart, so they count once.
  const distinct = [...groupBy(entries, ({ entry }) => skillHash(entry.skill)).values()].map(([first, ...copies]) => {
    for (const { entry } of copies) notify(`${entry.id} is an exact copy of ${first.entry.id}, and counts once`);
    return first;
  });

  const corpus: Corpus = {
    name: basename(resolve(root)),
    skills: distinct.map(({ entry }) => entry),
    clusteredBy: byFolder ? "folder" : "embedding",
    inferredPermissions: distinct.filter(({ inferred }) => inferred).length,
  };
  return { corpus, errors };
}
