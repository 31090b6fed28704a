import { parentPort } from "node:worker_threads";
import { required } from "../../core/util/collections.ts";
import type { Source } from "../../scanner/analysis/sources.ts";
import { examine, type Subject } from "../../scanner/examine.ts";

export interface ScanTask {
  position: number;
  subject: Subject;
  sources?: Source[];
}

const port = required(parentPort ?? undefined, "main thread");
port.on("message", async ({ position, subject, sources }: ScanTask) =>
  port.postMessage([position, await examine(subject, [], sources)]),
);
