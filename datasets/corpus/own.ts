import { basename, join, posix, resolve } from "node:path";
import { type Corpus, splitOf } from "../../core/corpus.ts";
import { clustersByEmbedding, clustersByFolder } from "../../core/models/clusters.ts";
import type { Embedder } from "../../core/models/embedder.ts";
import { createBodyStore, withBody } from "../../core/skill/body-store.ts";
import { findSkills, type ReadError } from "../../core/skill/find.ts";
import { publisherOf } from "../../core/skill/publishers.ts";
import { streamSkills } from "../../core/skill/read.ts";
import { metadataText, type Skill, skillHash } from "../../core/skill/skill.ts";
import { cacheDir } from "../../core/util/cache-dir.ts";
import { groupBy, required } from "../../core/util/collections.ts";
import { InputError } from "../../core/util/errors.ts";
import { loadGrants } from "./grants.ts";

/** A user's own skills. Those that cannot be read are returned as errors, and the rest make the corpus. */
export async function loadOwnCorpus(
  root: string,
  permissionsFile: string | undefined,
  embedder: Embedder,
  notify: (message: string) => void,
): Promise<{ corpus: Corpus; errors: ReadError[] }> {
  const bodyStore = createBodyStore(join(cacheDir(), "bodies"));
  const found = await findSkills(root);
  const { skills: stored, errors } = await streamSkills(found, ({ instructions, files, ...head }) => ({
    // A substring keeps its whole source string in memory, and a clone does not.
    head: structuredClone(head),
    body: bodyStore({ instructions, files }),
  }));
  for (const { path, message } of [...errors, ...found.warnings]) notify(`${path}: ${message}`);
  if (stored.length === 0) throw new InputError(`No readable SKILL.md was found under ${root}.`);

  const grantOf = await loadGrants(
    root,
    stored.map(({ head }) => head),
    errors.flatMap(({ path }) => [path, posix.dirname(path)]),
    permissionsFile,
  );
  const read = stored.map(({ head, body }) => {
    const { path, name, description, tags, version = "1.0.0", dependencies = [] } = head;
    const { permissions, tools, inferred } = grantOf(withBody(head, body));
    const publisher = publisherOf(name);
    const skill: Skill = withBody(
      { name, description, tags, permissions, tools, version, publisher, dependencies },
      body,
    );
    return { path, skill, inferred, requires: head.requires };
  });
  // Clients' folders often hold copies of one skill. Drop them first, or they would distort the clusters and clash by
  // name.
  const distinct = [...groupBy(read, ({ skill }) => skillHash(skill)).values()].map(([first, ...copies]) => {
    for (const { path } of copies) notify(`${path} is an exact copy of ${first.path}, and counts once`);
    return first;
  });

  const byFolder = clustersByFolder(distinct.map(({ path }) => path));
  const clusters =
    byFolder ??
    clustersByEmbedding(await Promise.all(distinct.map(({ skill }) => embedder.embed(metadataText(skill)))));
  const byName = groupBy(distinct, ({ skill }) => skill.name);

  const corpus: Corpus = {
    name: basename(resolve(root)),
    skills: distinct.map(({ path, skill, requires }, index) => {
      const id = byName.get(skill.name)?.length === 1 ? skill.name : `./${path}`;
      return {
        id,
        cluster: required(clusters[index], "cluster"),
        split: splitOf(id),
        ...(requires && { requires }),
        skill,
      };
    }),
    clusteredBy: byFolder ? "folder" : "embedding",
    inferredPermissions: distinct.filter(({ inferred }) => inferred).length,
  };
  return { corpus, errors };
}
