import { mkdtempSync } from "node:fs";
import { join } from "node:path";
import { completeRun, prepareRun } from "../../app/bench.ts";
import { buildRequest } from "../../app/request.ts";
import { createEmbedder, type Embedder } from "../../core/models/embedder.ts";
import { loadMiniLm } from "../../core/models/minilm.ts";
import { cacheDir } from "../../core/util/cache-dir.ts";
import { notify } from "../../core/util/terminal.ts";
import { type Table, tableOf } from "../../reports/table.ts";
import { bench } from "./against.ts";
import { coldCache, secondsOf } from "./measure.ts";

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
  // With an empty cache, and a model that is already loaded.
  const encoder = await loadMiniLm(cacheDir(), notify);
  const { embed } = createEmbedder(mkdtempSync(join(scratch, "vectors-")), notify, async () => encoder);
  const bare = await secondsOf(() => Promise.all(texts.map(embed)));
  const { seconds, peakGb } = await bench(["--stage", "retrieval"], coldCache(scratch), scratch);
  const columns = ["Distinct texts", "Embedding, seconds", "Whole stage, seconds", "Ratio", "Peak GB"];
  const row = [
    String(texts.length),
    bare.toFixed(1),
    seconds.toFixed(1),
    (seconds / bare).toFixed(2),
    peakGb.toFixed(2),
  ];
  return [tableOf("The cold retrieval stage against the bare embedding of its texts", columns, [row])];
}
