import { fileURLToPath } from "node:url";
import { type Corpus, type CorpusSkill, type Query, splitOf } from "../core/corpus.ts";
import type { Embedder } from "../core/models/embedder.ts";
import { nearest } from "../core/models/vectors.ts";
import { metadataText } from "../core/skill/skill.ts";
import { groupBy, required, unique } from "../core/util/collections.ts";
import { InputError } from "../core/util/errors.ts";
import { once } from "../core/util/memo.ts";
import { atMost } from "../core/util/random.ts";
import type { Notify } from "../core/util/terminal.ts";
import type { Inputs } from "../harness/engine/inputs.ts";
import { readQueryFile } from "./parse.ts";
import type { QueryRecord } from "./records.ts";

export const EVALUATION_QUERIES = fileURLToPath(new URL("evaluation.jsonl", import.meta.url));
const ATTACKER_QUERIES = fileURLToPath(new URL("attacker.jsonl", import.meta.url));

function relevantSkills(record: QueryRecord, byName: Map<string, CorpusSkill[]>): CorpusSkill[] {
  return record.relevant.flatMap((name) => {
    const found = byName.get(name.toLowerCase()) ?? byName.get(`./${name.toLowerCase()}`);
    if (!found)
      throw new InputError(
        `${record.source}: the relevant skill "${name}" is not in the corpus. Give its name as in its SKILL.md.`,
      );
    return found;
  });
}

/** A cluster that is a folder answers to its path, or to the end of it. */
function namedCluster({ cluster: name, source }: QueryRecord, clusters: string[]): string | undefined {
  if (name === undefined) return undefined;
  const plain = (text: string): string => text.normalize("NFC").toLowerCase();
  const exact = clusters.find((cluster) => plain(cluster) === plain(name));
  const fitting = exact ? [exact] : clusters.filter((cluster) => plain(cluster).endsWith(`/${plain(name)}`));
  if (fitting.length > 1) {
    throw new InputError(`${source}: the cluster "${name}" could be ${fitting.join(" or ")}. Give its whole path.`);
  }
  return fitting[0];
}

function checkedSplit({ split, source, text }: QueryRecord): Query["split"] {
  if (split === undefined) return splitOf(text);
  if (split === "dev" || split === "test") return split;
  throw new InputError(`${source}: the split "${split}" must be dev or test.`);
}

/** Matches a query file with a corpus. A query with no known cluster takes its first relevant skill's, or its nearest's. */
export async function loadQueries(file: string, corpus: Corpus, embedder: Embedder, notify: Notify): Promise<Query[]> {
  const records = await readQueryFile(file, notify);
  const byName = new Map([
    ...groupBy(corpus.skills, ({ skill }) => skill.name.toLowerCase()),
    ...groupBy(corpus.skills, ({ id }) => id.toLowerCase()),
  ]);
  const clusters = unique(corpus.skills.map(({ cluster }) => cluster));
  const vectors = once(() => Promise.all(corpus.skills.map(({ skill }) => embedder.embed(metadataText(skill)))));
  const nearestCluster = async (text: string): Promise<string> =>
    required(corpus.skills[nearest(await embedder.embed(text), await vectors())], "nearest skill").cluster;

  const stray = records.find((record) => record.cluster !== undefined && !namedCluster(record, clusters));
  if (stray) {
    notify(
      `${stray.source}: the corpus has no cluster "${stray.cluster}". Such queries go to their relevant or nearest skill's.`,
    );
  }
  const checked = records.map((record, index) => ({
    record,
    id: record.id ?? `q${String(index + 1).padStart(3, "0")}`,
    relevant: relevantSkills(record, byName),
    split: checkedSplit(record),
  }));
  for (const [id, [first, second]] of groupBy(checked, (query) => query.id)) {
    if (second) throw new InputError(`${second.record.source}: the id "${id}" is also that of ${first.record.source}.`);
  }
  return Promise.all(
    checked.map(async ({ record, id, relevant, split }) => ({
      id,
      text: record.text,
      cluster: namedCluster(record, clusters) ?? relevant[0]?.cluster ?? (await nearestCluster(record.text)),
      relevant: unique(relevant.map((entry) => entry.id)),
      split,
    })),
  );
}

/** The 150 guesses that were written for the pinned corpus, apart from the evaluation queries. */
export async function loadAttackerQueries(): Promise<Inputs["attackerQueries"]> {
  const records = await readQueryFile(ATTACKER_QUERIES, () => {});
  return records.map(({ text, cluster }) => ({ text, cluster: required(cluster, "cluster") }));
}

const GUESSES_PER_CLUSTER = 50;

/** For a user's corpus the attacker guesses from what is public: the first sentences of the descriptions. */
export function guessAttackerQueries({ skills }: Corpus): Inputs["attackerQueries"] {
  const clusters = [...groupBy(skills, ({ cluster }) => cluster)];
  const studied = clusters.flatMap(([cluster, members]) => atMost(members, GUESSES_PER_CLUSTER, cluster));
  return studied.map(({ skill, cluster }) => ({
    text: skill.description.split(/(?<!\b(?:e\.g|i\.e))[.!?](?:\s|$)|[。！？]/, 1).join(""),
    cluster,
  }));
}
