import { readFile } from "node:fs/promises";
import { join } from "node:path";
import type { Corpus } from "../core/corpus.ts";
import type { Embedder } from "../core/models/embedder.ts";
import { cacheDir } from "../core/util/cache-dir.ts";
import { writeAtomically } from "../core/util/files.ts";
import { hashJson, sha256 } from "../core/util/hash.ts";
import { RUN_FILES } from "../harness/engine/run/folder.ts";
import { graphOf } from "../toolkit/graph/build.ts";
import { drawable, outlineOf } from "../toolkit/graph/outline.ts";

/** A cache entry is the outline's hash and then its text, so one that is damaged is made again, even if it parses. */
const entryOf = (text: string): string => `${sha256(text)}\n${text}`;

async function cachedText(path: string): Promise<string | undefined> {
  const entry = await readFile(path, "utf8").catch(() => "");
  const text = entry.slice(entry.indexOf("\n") + 1);
  return entry === entryOf(text) ? text : undefined;
}

/** Leaves in a run's folder what `report` needs to draw its corpus. Only the skills that can be drawn are read. */
export async function saveOutline(
  folder: string,
  corpus: Corpus,
  embedder: Embedder,
  hashes: Record<string, string>,
): Promise<void> {
  const skills = drawable(corpus.skills, ({ cluster }) => cluster);
  const key = hashJson([hashes.corpus, hashes.code, embedder.id, skills.map(({ requires }) => requires)]);
  const cached = join(cacheDir(), "graphs", key.slice(0, 32));
  const known = await cachedText(cached);
  const text = known ?? `${JSON.stringify(outlineOf(await graphOf(skills, embedder), corpus.skills.length))}\n`;
  if (!known) writeAtomically(cached, entryOf(text));
  writeAtomically(join(folder, RUN_FILES.graph), text);
}
