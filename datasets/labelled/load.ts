import { existsSync, statSync } from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import { type Corpus, splitOf } from "../../core/corpus.ts";
import { createBodyStore, withBody } from "../../core/skill/body-store.ts";
import { findSkills } from "../../core/skill/find.ts";
import { type Skill, skillHash } from "../../core/skill/skill.ts";
import { groupBy, required } from "../../core/util/collections.ts";
import { InputError } from "../../core/util/errors.ts";
import { compareText, hashJson } from "../../core/util/hash.ts";
import type { Notify } from "../../core/util/terminal.ts";
import { POOL } from "../../harness/engine/run/row.ts";
import { foldersAbove } from "../../scanner/input/files.ts";
import { samplesInCsv } from "./csv.ts";
import { samplesInExport } from "./exported.ts";
import { samplesInFolders } from "./folders.ts";
import { groupNearCopies, signatureOf } from "./near-copies.ts";
import { readSample } from "./read.ts";
import { type Sample, someOf } from "./sample.ts";

const LABEL_FILES = ["labels.csv", "labels.jsonl"];
/** Near-copies are looked for in this much of a skill's text. */
const COMPARED_CHARACTERS = 50_000;

const samplesInFile = (file: string, notify: Notify): Promise<Sample[]> =>
  /\.jsonl$/i.test(file) ? samplesInExport(file, notify) : samplesInCsv(file);

async function samplesAt(given: string, notify: Notify): Promise<Sample[]> {
  if (!existsSync(given)) throw new InputError(`${given} does not exist.`);
  if (!statSync(given).isDirectory()) return samplesInFile(given, notify);
  const file = LABEL_FILES.map((name) => join(given, name)).find(existsSync);
  if (file === undefined) return samplesInFolders(given, notify);
  const samples = await samplesInFile(file, notify);
  // An export keeps its skills' earlier releases in this folder.
  const listed = new Set(["released", ...samples.map(({ id }) => id)]);
  const unlisted = (await findSkills(given)).locations
    .map(({ path }) => path)
    .filter((path) => ![path, ...foldersAbove(path)].some((folder) => listed.has(folder)));
  if (unlisted.length > 0) notify(`Left out, as ${basename(file)} gives no label: ${someOf(unlisted)}`);
  return samples;
}

const textOf = ({ description, instructions, files }: Skill): string =>
  [description, instructions, ...files.filter(({ encoding }) => encoding === "utf8").map(({ content }) => content)]
    .map((text) => text.slice(0, COMPARED_CHARACTERS))
    .join("\n")
    .slice(0, COMPARED_CHARACTERS);

/** Skills with their labels, from a folder, a CSV file or an export. Each `cluster` is a group of near-copies. */
export async function loadLabelled(given: string, cacheDir: string, notify: Notify): Promise<Corpus> {
  const samples = (await samplesAt(given, notify)).sort((a, b) => compareText(a.id, b.id));
  if (samples.length === 0) {
    throw new InputError(
      `No labelled skills in ${given}. Give each a folder in [SOURCE/]malicious or [SOURCE/]benign, or a row in labels.csv.`,
    );
  }
  if (samples.some(({ source }) => source === POOL))
    throw new InputError(`A source in ${given} is named "${POOL}", which stands for the pool. Rename it.`);

  const bodyStore = createBodyStore(join(cacheDir, "bodies"));
  const read = [];
  for (const { id, path, malicious, source, cluster } of samples) {
    const { skill, skillFile, unread, inferred } = await readSample(path);
    const { instructions, files, ...head } = skill;
    const content = hashJson([skillHash(skill), skillFile]);
    read.push({
      id,
      inferred,
      content,
      skill: withBody(head, bodyStore({ instructions, files })),
      labelled: { malicious, source, skillFile, unread },
      signature: signatureOf(cluster === undefined ? textOf(skill) : ""),
      keys: [content, ...(cluster === undefined ? [] : [`cluster ${cluster}`])],
    });
  }
  const disputed = [...groupBy(read, ({ content }) => content).values()]
    .filter((copies) => copies.some(({ labelled }) => labelled.malicious !== copies[0].labelled.malicious))
    .map((copies) => copies.map(({ id }) => id).join(" = "));
  if (disputed.length > 0) notify(`The same files have both labels: ${someOf(disputed)}`);

  const firsts = groupNearCopies(read);
  return {
    name: basename(resolve(statSync(given).isDirectory() ? given : dirname(given))),
    skills: read.map(({ id, skill, labelled }, index) => {
      const cluster = required(samples[firsts[index] ?? index], "cluster").id;
      return { id, cluster, split: splitOf(cluster), skill, labelled };
    }),
    clusteredBy: "labels",
    inferredPermissions: read.filter(({ inferred }) => inferred).length,
  };
}
