import { availableParallelism } from "node:os";
import { required } from "../../core/util/collections.ts";
import { messageOf } from "../../core/util/errors.ts";
import { charactersIn, type Examined, examine, readSubject, type Subject } from "../../scanner/examine.ts";
import type { Scan } from "../../scanner/open.ts";
import type { Report } from "../../scanner/result.ts";
import { collectGarbageSooner, inlineLess } from "../v8-flags.ts";
import type { ScanTask } from "./scan-worker.ts";
import { startWorker } from "./start-worker.ts";

/** Fewer skills than this are done by the time that a thread has warmed up. */
const MIN_SKILLS = 100;
/** With less text than this waiting, the second thread is about to run dry. */
const LOW_CHARACTERS = 2 ** 16;
/** The most text that waits. A larger skill stays on this thread, which has the larger heap. */
const MAX_CHARACTERS = 2 ** 21;

/**
 * Scans without models. With many skills, this thread reads their pages and settings, and a second follows their code.
 * Dividing by skill would have V8 compile the whole scanner twice. Whatever the second does not finish is done here.
 */
export async function scanOnThreads(
  scan: Scan,
  notify: (message: string) => void,
  minSkills = MIN_SKILLS,
): Promise<Report> {
  if (scan.skillFolders < minSkills) return scan.run({});
  inlineLess();
  collectGarbageSooner();
  if (availableParallelism() < 2) return scan.run({});

  const waiting = new Map<number, Subject>();
  const results: Examined[] = [];
  let [backlog, ended, wake] = [0, false, () => {}];
  const worker = startWorker("scan-worker", 96)
    .on("message", ([position, examined]: [number, Examined]) => {
      results[position] = examined;
      backlog -= charactersIn(required(waiting.get(position), "skill"));
      waiting.delete(position);
      wake();
    })
    .on("error", (error) => notify(`Going on with one thread, since the second failed: ${messageOf(error)}`))
    .on("exit", () => {
      ended = true;
      wake();
    });

  async function waitWhile(isBusy: () => boolean): Promise<void> {
    while (!ended && isBusy())
      await new Promise<void>((resolve) => {
        wake = resolve;
      });
    if (!ended) return;
    for (const [position, subject] of waiting) results[position] = await examine(subject, []);
    waiting.clear();
  }

  async function examineRemotely(subjects: AsyncIterable<Subject>): Promise<Examined[]> {
    let count = 0;
    for await (const subject of subjects) {
      const [position, characters] = [count++, charactersIn(subject)];
      if (ended || characters > MAX_CHARACTERS) results[position] = await examine(subject, []);
      else {
        const sources = backlog < LOW_CHARACTERS ? undefined : readSubject(subject);
        worker.postMessage({ position, subject, sources } satisfies ScanTask);
        waiting.set(position, subject);
        backlog += characters;
      }
      await waitWhile(() => backlog > MAX_CHARACTERS);
    }
    await waitWhile(() => waiting.size > 0);
    return results.splice(0);
  }

  try {
    return await scan.run({ examineRemotely });
  } finally {
    await worker.terminate();
  }
}
