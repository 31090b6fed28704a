import { existsSync, mkdirSync } from "node:fs";
import { join } from "node:path";
import { z } from "zod";
import type { SummaryRow } from "../metrics/summary.ts";
import type { GeneratedCase } from "../stages/stage.ts";
import { unique } from "../util/collections.ts";
import { InputError, messageOf } from "../util/errors.ts";
import { writeAtomically } from "../util/files.ts";
import { openCaseFile } from "./case-file.ts";
import { openRecords } from "./jsonl.ts";
import { lockFolder } from "./lock.ts";
import { differences, type Manifest, readManifest } from "./manifest.ts";
import type { TrialRow } from "./row.ts";
import { summaryCsv } from "./summary-file.ts";

export const RUN_FILES = {
  manifest: "run.json",
  trials: "trials.jsonl",
  summary: "summary.csv",
  cases: "cases.jsonl",
  graph: "graph-outline.json",
} as const;

const pairs = z.record(z.string(), z.string());
const storedRow = z.object({
  id: z.string(),
  stage: z.string(),
  case: z.string(),
  groups: pairs,
  facets: pairs,
  outcome: z.discriminatedUnion("kind", [
    z.object({
      kind: z.literal("scored"),
      scores: z.record(z.string(), z.number().or(z.tuple([z.number(), z.number()]))),
    }),
    z.object({ kind: z.literal("error"), error: z.string(), metrics: z.array(z.string()) }),
  ]),
});
export const trialRow = z.custom<TrialRow>((value) => storedRow.safeParse(value).success);

/** The one writer of a run. */
export interface RunFolder {
  /** The last row of each id. */
  rows: Map<string, TrialRow>;
  addRows(rows: TrialRow[]): void;
  keepCase(generated: GeneratedCase): void;
  writeSummary(summary: SummaryRow[]): void;
  recordStatus(status: Pick<Manifest, "finished" | "served">): void;
  close(): void;
}

/** Refuses a folder that holds another run, or files of ours that belong to no run. */
export function checkFolder(folder: string, manifest: Manifest): void {
  const path = join(folder, RUN_FILES.manifest);
  const advice = "Nothing was changed. Choose another --out.";
  if (existsSync(path)) {
    const stored = readManifest(path);
    if (stored.id === manifest.id) return;
    throw new InputError(
      `${folder} holds a different run (other ${differences(stored, manifest).join("; ")}). ${advice}`,
    );
  }
  const stray = Object.values(RUN_FILES).find((name) => existsSync(join(folder, name)));
  if (stray) throw new InputError(`${folder} holds ${stray} but no ${RUN_FILES.manifest}. ${advice}`);
}

/** Starts a run in a folder, or takes up the same run where it stopped. */
export async function openRunFolder(folder: string, manifest: Manifest): Promise<RunFolder> {
  try {
    mkdirSync(folder, { recursive: true });
  } catch (error) {
    throw new InputError(`Cannot use ${folder} as a run folder: ${messageOf(error)}`);
  }
  const close = lockFolder(folder);
  try {
    checkFolder(folder, manifest);
    const manifestPath = join(folder, RUN_FILES.manifest);
    const writeManifest = (content: Manifest): void =>
      writeAtomically(manifestPath, `${JSON.stringify(content, null, 2)}\n`);
    if (!existsSync(manifestPath)) writeManifest(manifest);

    const rows = new Map<string, TrialRow>();
    const remember = (row: TrialRow): void => void rows.set(row.id, row);
    const append = await openRecords(join(folder, RUN_FILES.trials), trialRow, remember);
    return {
      rows,
      addRows(added) {
        append(added);
        added.forEach(remember);
      },
      keepCase: await openCaseFile(join(folder, RUN_FILES.cases)),
      writeSummary: (summary) => writeAtomically(join(folder, RUN_FILES.summary), summaryCsv(summary)),
      recordStatus({ finished, served }) {
        const stored = readManifest(manifestPath);
        const merged = Object.entries(served).map(([role, versions]) => [
          role,
          unique([...(stored.served[role] ?? []), ...versions]).sort(),
        ]);
        writeManifest({ ...stored, finished, served: Object.fromEntries(merged) });
      },
      close,
    };
  } catch (error) {
    close();
    throw error;
  }
}
