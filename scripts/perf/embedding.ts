import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { completeRun, prepareRun } from "../../app/bench.ts";
import { buildRequest } from "../../app/request.ts";
import { createEmbedder, type Embedder } from "../../core/models/embedder.ts";
import { type Encoder, loadMiniLm } from "../../core/models/minilm.ts";
import { loadIndexBackend } from "../../core/models/vector-index.ts";
import { metadataText } from "../../core/skill/skill.ts";
import { cacheDir } from "../../core/util/cache-dir.ts";
import { range } from "../../core/util/collections.ts";
import { notify } from "../../core/util/terminal.ts";
import { loadPinnedCorpus } from "../../datasets/corpus/pinned.ts";
import { EVALUATION_QUERIES } from "../../queries/load.ts";
import { readQueryFile } from "../../queries/parse.ts";
import type { Table } from "../../reports/table.ts";
import { inProject } from "../reference/runs.ts";
import { bench } from "./against.ts";
import { coldCache, median, runProgram, secondsOf } from "./measure.ts";

const ROUNDS = 3;
const NEIGHBOURS = 50;

/** With an empty cache, and a model that is already loaded. */
const freshEmbedder = (encoder: Encoder, scratch: string): Embedder =>
  createEmbedder(mkdtempSync(join(scratch, "vectors-")), notify, async () => encoder);

/** The texts that the retrieval stage embeds, recorded in a run of it. */
async function textsOfRetrieval(scratch: string): Promise<string[]> {
  const texts = new Set<string>();
  const recording = (embed: Embedder["embed"]) => (text: string) => {
    texts.add(text);
    return embed(text);
  };
  const out = mkdtempSync(join(scratch, "run-"));
  const run = await prepareRun(await buildRequest({ stage: "retrieval", out }), notify);
  const servicesWith: typeof run.servicesWith = (...given) => {
    const services = run.servicesWith(...given);
    const { id, embed, embedWhole } = services.embedder;
    const embedder = { id, embed: recording(embed), embedWhole: recording(embedWhole) };
    return { ...services, embedder: { ...embedder, metered: () => embedder } };
  };
  await completeRun({ ...run, servicesWith }, {}, { progress() {}, stageFinished() {} });
  return [...texts];
}

export async function overhead(scratch: string): Promise<Table[]> {
  const texts = await textsOfRetrieval(scratch);
  const { embed } = freshEmbedder(await loadMiniLm(cacheDir(), notify), scratch);
  const bare = await secondsOf(() => Promise.all(texts.map(embed)));
  const { seconds, peakGb } = await bench(["--stage", "retrieval"], coldCache(scratch), scratch);
  return [
    {
      title: "The cold retrieval stage against the bare embedding of its texts",
      columns: ["Distinct texts", "Embedding, seconds", "Whole stage, seconds", "Ratio", "Peak GB"],
      rows: [
        [String(texts.length), bare.toFixed(1), seconds.toFixed(1), (seconds / bare).toFixed(2), peakGb.toFixed(2)],
      ],
      notes: [],
    },
  ];
}

export async function againstPython(scratch: string): Promise<Table[]> {
  const { skills } = await loadPinnedCorpus(cacheDir(), notify);
  const documents = skills.flatMap(({ skill }) => [metadataText(skill), skill.instructions]);
  const queries = (await readQueryFile(EVALUATION_QUERIES, notify)).map(({ text }) => text);
  const [work, answer] = [join(scratch, "texts.json"), join(scratch, "seconds.json")];
  writeFileSync(work, JSON.stringify({ documents, queries, neighbours: NEIGHBOURS }));
  const [encoder, backend] = await Promise.all([loadMiniLm(cacheDir(), notify), loadIndexBackend()]);

  const [ours, theirs]: [number[], number[]] = [[], []];
  for (const _ of range(ROUNDS)) {
    const { embed } = freshEmbedder(encoder, scratch);
    ours.push(
      await secondsOf(async () => {
        const index = backend.build(await Promise.all(documents.map(embed)));
        index.search(await Promise.all(queries.map(embed)), NEIGHBOURS);
      }),
    );
    rmSync(answer, { force: true });
    const script = inProject("scripts/perf/embedding.py");
    runProgram(process.env.PYTHON || "python3", [script, work, answer], join(scratch, "python.log"));
    theirs.push(Number(readFileSync(answer, "utf8")));
  }
  return [
    {
      title: `Seconds to embed ${documents.length + queries.length} texts and search, the median of ${ROUNDS} turns each`,
      columns: [`Ours, with ${backend.id}`, "sentence-transformers with faiss-cpu", "Ratio"],
      rows: [[median(ours).toFixed(1), median(theirs).toFixed(1), (median(ours) / median(theirs)).toFixed(2)]],
      notes: [],
    },
  ];
}
