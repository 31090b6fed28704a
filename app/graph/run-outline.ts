import { join } from "node:path";
import { graphOf } from "../../harness/graph/build.ts";
import { drawable, outlineOf, readOutline } from "../../harness/graph/outline.ts";
import type { Corpus } from "../../harness/inputs.ts";
import type { Embedder } from "../../harness/models/embedder.ts";
import { RUN_FILES } from "../../harness/run/folder.ts";
import { cacheDir } from "../../harness/util/cache-dir.ts";
import { writeAtomically } from "../../harness/util/files.ts";
import { hashJson } from "../../harness/util/hash.ts";

/** Leaves in a run's folder what `report` needs to draw its corpus. Only the skills that can be drawn are read. */
export async function saveOutline(
  folder: string,
  corpus: Corpus,
  embedder: Embedder,
  hashes: Record<string, string>,
): Promise<void> {
  const skills = drawable(corpus.skills, ({ cluster }) => cluster);
  const key = hashJson([hashes.corpus, hashes.code, embedder.id, skills.map(({ requires }) => requires)]);
  const cached = join(cacheDir(), "graphs", `${key.slice(0, 32)}.json`);
  // A damaged entry is made again.
  const known = await readOutline(cached).catch(() => undefined);
  const text = `${JSON.stringify(known ?? outlineOf(await graphOf(skills, embedder), corpus.skills.length))}\n`;
  if (!known) writeAtomically(cached, text);
  writeAtomically(join(folder, RUN_FILES.graph), text);
}
