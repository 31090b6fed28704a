import { z } from "zod";
import { InputError, problemsOf } from "../core/util/errors.ts";
import type { SummaryRow } from "../harness/engine/metrics/summary.ts";
import type { CommandSpec } from "../harness/engine/plugins/command-defense.ts";
import type { ScanResult } from "../scanner/output/formats.ts";

/** Each is the key of that name in a configuration file. `config` names such a file, for the other keys. */
export interface BenchOptions {
  stage?: string | string[];
  attack?: string | string[];
  setting?: string | string[];
  defense?: string | string[];
  retriever?: string | string[];
  model?: string | string[];
  /** Files and not objects, because a run's identity has to cover their source. */
  plugin?: string | string[];
  commands?: CommandSpec[];
  agent?: string;
  corpus?: string;
  labelled?: string;
  queries?: string;
  workload?: "built-in" | "fresh";
  seed?: number;
  limit?: number;
  repeats?: number;
  options?: Record<string, unknown>;
  config?: string;
  out?: string;
  /** Gets what the command would print on standard error. */
  notify?(message: string): void;
}

export interface BenchResult {
  folder: string;
  summary: SummaryRow[];
  /** Each reason why the figures do not cover all that was asked for. */
  incomplete: string[];
}

/**
 * Runs or resumes, as `skillsec bench` does. It rejects on bad input, and when a budget stops the run.
 *
 * @example
 * const { folder, summary } = await bench({ stage: "admission", plugin: "defense.ts", limit: 10 });
 */
export async function bench({ notify = () => {}, ...settings }: BenchOptions = {}): Promise<BenchResult> {
  const [{ buildRequest }, { prepareRun }, { startRun }] = await Promise.all([
    import("./request.ts"),
    import("./bench.ts"),
    import("./start.ts"),
  ]);
  const run = await prepareRun(await buildRequest(settings), notify);
  const { results, incomplete } = await startRun(run, notify).complete({ progress() {}, stageFinished() {} });
  return { folder: run.folder, summary: results.flatMap(({ summary }) => summary), incomplete };
}

/** Each but `notify` is the flag of that name. */
export interface ScanOptions {
  since?: string | string[];
  baseline?: string;
  embeddings?: boolean;
  model?: string;
  /** Gets what the command would print on standard error. */
  notify?(message: string): void;
}

const path = z.string().min(1);
const pathOrList = z.union([path, z.array(path).min(1)], { error: "must be a path, or a list of at least one" });
const scanArguments = z.object({
  paths: pathOrList,
  options: z
    .strictObject({
      since: pathOrList,
      baseline: path,
      embeddings: z.boolean(),
      model: z.string().min(1),
      notify: z.function(),
    })
    .partial(),
});

/**
 * Scans folders and `.skill` or `.zip` packages, and gives what `skillsec scan --format json` prints. It rejects on bad
 * input, and not on a finding.
 *
 * @example
 * const { skills } = await scan("skills");
 * const rejected = skills.filter(({ verdict }) => verdict !== "pass");
 */
export async function scan(paths: string | string[], options: ScanOptions = {}): Promise<ScanResult> {
  const { error } = scanArguments.safeParse({ paths, options });
  if (error) throw new InputError(`scan: ${problemsOf(error)}.`);
  const { embeddings, model, notify = () => {} } = options;
  const [{ openScan }, { resultOf }] = await Promise.all([
    import("../scanner/open.ts"),
    import("../scanner/output/formats.ts"),
  ]);
  const opened = await openScan(paths, options);
  const modelChecks =
    embeddings || model ? await (await import("./command-model.ts")).modelChecks(options, notify) : [];
  return resultOf(await opened.run({ modelChecks }));
}
