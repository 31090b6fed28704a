import type { SummaryRow } from "../harness/engine/metrics/summary.ts";
import type { CommandSpec } from "../harness/engine/plugins/command-defense.ts";

/** Each is the key of that name in a configuration file. `config` names such a file, for the other keys. */
export interface BenchOptions {
  stage?: string | string[];
  attack?: string | string[];
  setting?: string | string[];
  defense?: string | string[];
  model?: string | string[];
  /** Files and not objects, because a run's identity has to cover their source. */
  plugin?: string | string[];
  commands?: CommandSpec[];
  corpus?: string;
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

/** Runs or resumes, as `skillsec bench` does. It rejects on bad input, and when a budget stops the run. */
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
