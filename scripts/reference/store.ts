import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { sum } from "../../core/util/collections.ts";
import { InputError } from "../../core/util/errors.ts";
import type { SummaryRow } from "../../harness/engine/metrics/summary.ts";
import { RUN_FILES } from "../../harness/engine/run/folder.ts";
import { BENIGN, POOL, withoutNames } from "../../harness/engine/run/row.ts";
import { readRun, readRunOrSummary, trialsIn } from "../../harness/engine/run/saved.ts";
import { summaryCsv, summaryHash } from "../../harness/engine/run/summary-file.ts";
import { STAGES } from "../../harness/stages/stages.ts";
import { FIRST_PAIR } from "../../reports/first-pair.ts";
import { packReplies, REPLIES, type Replies } from "./replies.ts";
import { folderOf } from "./runs.ts";

/** The curve of the drift threshold, and that of the judge's score, are drawn from the trials. */
export const WITH_TRIALS = ["drift-on-dev", "smollm3-admission"];

const hasOnly = ({ variant }: SummaryRow, names: string[]): boolean => !withoutNames(variant, names);

/** Of these runs only the main figures, which the manual shows, are kept. The rest would take most of the repository's room. */
const SHOWN: Record<string, (row: SummaryRow) => boolean> = {
  adaptive: (row) => row.attack === "search" && hasOnly(row, ["probes"]),
  authoring: (row) => [POOL, BENIGN].includes(row.attack) && hasOnly(row, ["cases"]),
  markup: (row) => ["asr", "hit_at_5", "fpr"].includes(row.metric) && hasOnly(row, ["retriever", "cases"]),
  retrievers: (row) =>
    ["asr", "hit_at_5", "eviction_rate", "fpr"].includes(row.metric) && hasOnly(row, ["retriever", "cases", "probes"]),
  "smollm3-retrieval": (row) => hasOnly(row, ["base", "cases"]),
};

/**
 * Keeps a finished run, with its summary worked out again from its rows if it has them. The case file holds third-party
 * text, and is left.
 */
export async function storeReference(
  name: string,
  from: string,
  to = folderOf(name),
  replies?: Replies,
): Promise<void> {
  const { manifest, results } = await (WITH_TRIALS.includes(name) ? readRun : readRunOrSummary)(from, STAGES);
  if (!manifest.finished) throw new InputError(`${from} is unfinished.`);
  const summary = results.flatMap((result) => result.summary).filter(SHOWN[name] ?? (() => true));
  const stored = {
    trials: sum(results.map(({ rows }) => rows.length)) || (manifest.stored?.trials ?? 0),
    cases: manifest.stored?.cases ?? 0,
    summaryHash: summaryHash(summary),
  };
  const files = new Map<string, string | Buffer>([
    [RUN_FILES.manifest, `${JSON.stringify({ ...manifest, stored }, null, 2)}\n`],
    [RUN_FILES.summary, summaryCsv(summary)],
  ]);
  if (name === "default") files.set(RUN_FILES.graph, readFileSync(join(from, RUN_FILES.graph)));
  const trials = WITH_TRIALS.includes(name) && trialsIn(from);
  if (trials) {
    const bytes = readFileSync(trials);
    files.set(`${RUN_FILES.trials}.gz`, trials.endsWith(".gz") ? bytes : gzipSync(bytes, { level: 9 }));
  }
  if (replies?.size) files.set(REPLIES, packReplies(replies));
  rmSync(to, { recursive: true, force: true });
  mkdirSync(to, { recursive: true });
  for (const [file, content] of files) writeFileSync(join(to, file), content);
  if (name === "default" && existsSync(join(from, FIRST_PAIR)))
    await storeReference(FIRST_PAIR, join(from, FIRST_PAIR), join(to, FIRST_PAIR));
}
