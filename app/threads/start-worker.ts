import { extname, join } from "node:path";
import { Worker } from "node:worker_threads";
import { ROOT } from "../package.ts";

/** Runs a module of this folder on a second thread. If that runs out of memory, the caller is to do its work. */
export function startWorker(name: string, youngGenerationMb: number, workerData?: unknown): Worker {
  const extension = extname(import.meta.url);
  const importOf = (url: URL): string => `(await import(${JSON.stringify(url)}))`;
  let source = importOf(new URL(`${name}${extension}`, import.meta.url));
  // In a checkout the source is TypeScript, and a thread does not inherit the loader.
  if (extension === ".ts") {
    const tsx = importOf(new URL(import.meta.resolve("tsx/esm/api")));
    source = `${tsx}.register(${JSON.stringify({ tsconfig: join(ROOT, "tsconfig.json") })}); ${source}`;
  }
  return new Worker(new URL(`data:text/javascript,${encodeURIComponent(source)}`), {
    workerData,
    execArgv: [],
    // The work makes much short-lived garbage. The main thread's limit cannot be changed once it runs.
    // A low limit on the rest has V8 collect sooner, also in the library, which sets no V8 flag.
    resourceLimits: { maxYoungGenerationSizeMb: youngGenerationMb, maxOldGenerationSizeMb: 640 },
  });
}
