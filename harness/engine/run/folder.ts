import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { unique } from "../../../core/util/collections.ts";
import { InputError, messageOf } from "../../../core/util/errors.ts";
import { writeAtomically } from "../../../core/util/files.ts";
import { lockFolder } from "../../../core/util/lock.ts";
import type { SummaryRow } from "../metrics/summary.ts";
import type { RunServices, Stages } from "../stage.ts";
import { auditCases, type CaseLine, openCaseFile } from "./case-file.ts";
import { appendAfter, readRecords } from "./jsonl.ts";
import { differences, type Manifest, readManifest } from "./manifest.ts";
import { BENIGN, type TrialRow } from "./row.ts";
import { trialRowOf } from "./stored-row.ts";
import { summaryCsv, summaryHash } from "./summary-file.ts";

export const RUN_FILES = {
  manifest: "run.json",
  trials: "trials.jsonl",
  summary: "summary.csv",
  cases: "cases.jsonl",
  graph: "graph-outline.json",
  workload: "workload.json",
} as const;

/** The one writer of a run. */
export interface RunFolder {
  /** The last row of each id. */
  rows: Map<string, TrialRow>;
  addRows(rows: TrialRow[]): void;
  keepCase: RunServices["keepCase"];
  /** Stores cases that were encoded elsewhere. */
  addCaseLines(lines: CaseLine[]): void;
  writeSummary(summary: SummaryRow[]): void;
  /** Adds to the versions that have answered. It writes only when one is new. */
  recordServed(served: Manifest["served"]): void;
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

/** Holds how many rows there were when cases were found to be lost. It stays until those trials have run again. */
const REDO_FILE = ".redo";

/** What a kill leaves of a file of ours that was being written. */
const isTemporary = (name: string): boolean =>
  [...Object.values(RUN_FILES), REDO_FILE].includes(/^(.+)\.[\da-f-]{36}\.tmp$/.exec(name)?.[1] ?? "");

const withServed = (manifest: Manifest, served: Manifest["served"]): Manifest => ({
  ...manifest,
  served: Object.fromEntries(
    Object.entries(served).map(([role, versions]) => [
      role,
      unique([...(manifest.served[role] ?? []), ...versions]).sort(),
    ]),
  ),
});

/** Nothing says which trial made which case, so after any loss the trials of every attack and benign update are run again. */
export async function readProgress(folder: string, stages: Stages) {
  const at = (name: string): string => join(folder, name);
  const records: TrialRow[] = [];
  const manifest = existsSync(at(RUN_FILES.manifest)) ? readManifest(at(RUN_FILES.manifest), stages) : undefined;
  const length = await readRecords(at(RUN_FILES.trials), trialRowOf(manifest?.experiments ?? [], stages), (row) =>
    records.push(row),
  );
  const cases = await auditCases(at(RUN_FILES.cases));
  const kept = cases.sound.filter((line) => line.kind === "case");
  const refs = new Set(kept.flatMap((line) => line.refs));
  const refsIn = ({ detail }: TrialRow): string[] =>
    JSON.stringify(detail ?? {}).match(/\bgenerated@[\da-f]{12}\b/g) ?? [];
  const lacksCase = (row: TrialRow): boolean => refsIn(row).some((ref) => !refs.has(ref));

  const pending = existsSync(at(REDO_FILE)) ? Number(readFileSync(at(REDO_FILE), "utf8")) : 0;
  const expected = manifest?.stored?.cases ?? 0;
  const isLost = cases.damaged || (!pending && kept.length < expected) || records.slice(pending).some(lacksCase);
  const redoBefore = isLost ? records.length : pending;
  const done = records.filter(
    (row, index) => index >= redoBefore || (row.attack === BENIGN && refsIn(row).length === 0),
  );
  const rows = new Map(done.map((row) => [row.id, row]));
  const toRedo = new Set(records.filter(({ id }) => !rows.has(id)).map(({ id }) => id));
  return { rows, toRedo, redoBefore, length, cases };
}

/** Starts a run in a folder, or takes up the same run where it stopped. */
export async function openRunFolder(
  folder: string,
  manifest: Manifest,
  stages: Stages,
  notify: (message: string) => void = () => {},
): Promise<RunFolder> {
  try {
    mkdirSync(folder, { recursive: true });
  } catch (error) {
    throw new InputError(`Cannot use ${folder} as a run folder: ${messageOf(error)}`);
  }
  const at = (name: string): string => join(folder, name);
  const lock = await lockFolder(folder);
  try {
    checkFolder(folder, manifest);
    for (const name of readdirSync(folder)) if (isTemporary(name)) rmSync(at(name));
    const writeManifest = (content: Manifest): void =>
      writeAtomically(at(RUN_FILES.manifest), `${JSON.stringify(content, null, 2)}\n`);
    if (!existsSync(at(RUN_FILES.manifest))) writeManifest(manifest);

    const { rows, toRedo, redoBefore, length, cases } = await readProgress(folder, stages);
    if (toRedo.size > 0) {
      notify(`${at(RUN_FILES.cases)} has lost cases. Running ${toRedo.size} trials again to make them.`);
      writeAtomically(at(REDO_FILE), String(redoBefore));
    }
    const append = appendAfter<TrialRow>(at(RUN_FILES.trials), length);
    const caseWriter = openCaseFile(at(RUN_FILES.cases), cases);
    let servedCount = 0;
    let written: SummaryRow[] | undefined;
    return {
      rows,
      addRows(added) {
        lock.check();
        append(added);
        for (const row of added) {
          rows.set(row.id, row);
          toRedo.delete(row.id);
        }
      },
      keepCase(...generated) {
        lock.check();
        caseWriter.keep(...generated);
      },
      addCaseLines(lines) {
        lock.check();
        caseWriter.add(lines);
      },
      writeSummary(summary) {
        lock.check();
        // Until then, the summary that is there covers more.
        if (toRedo.size > 0) return;
        writeAtomically(at(RUN_FILES.summary), summaryCsv(summary));
        written = summary;
      },
      recordServed(served) {
        const count = Object.values(served).flat().length;
        if (count === servedCount) return;
        lock.check();
        writeManifest(withServed(readManifest(at(RUN_FILES.manifest)), served));
        servedCount = count;
      },
      recordStatus({ finished, served }) {
        if (!lock.isHeld()) return;
        const stored = {
          trials: rows.size + toRedo.size,
          cases: caseWriter.count(),
          summaryHash: written && summaryHash(written),
        };
        writeManifest({ ...withServed(readManifest(at(RUN_FILES.manifest)), served), finished, stored });
        if (toRedo.size === 0) rmSync(at(REDO_FILE), { force: true });
      },
      close: lock.release,
    };
  } catch (error) {
    lock.release();
    throw error;
  }
}
