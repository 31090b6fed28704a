import { join } from "node:path";
import { orUndefined } from "../core/util/errors.ts";
import type { Run } from "../harness/engine/run/comparison.ts";
import type { RunConfig } from "../harness/engine/run/config.ts";
import { chosenLabels } from "../harness/engine/run/configurations.ts";
import { resolveExperiments } from "../harness/engine/run/experiments.ts";
import type { RunObserver, StageResult } from "../harness/engine/run/run.ts";
import { bestPair, FIRST_PAIR } from "../reports/first-pair.ts";
import { type PreparedRun, prepareRun } from "./bench.ts";
import { startRun } from "./start.ts";

/**
 * After a run of the chain under the default presets, runs its best pair of defenses on the same cases, in a subfolder.
 * It does not with a language model, whose calls a dry run could not have foretold, nor after errors, since a retry
 * could change the pair.
 */
export async function runFirstPair(
  { request, manifest, folder, connected, context, notify }: PreparedRun,
  results: StageResult[],
  progress: RunObserver["progress"],
): Promise<(Run & { incomplete: string[] }) | undefined> {
  const { config } = request;
  const chain = manifest.experiments.find(({ stage }) => stage === "lifecycle");
  const rows = results.find(({ stage }) => stage === "lifecycle")?.rows ?? [];
  const isPlain =
    chosenLabels(config).length +
      (config.retrievers?.length ?? 0) +
      Object.keys({ ...chain?.sweep, ...connected }).length ===
    0;
  const pair = isPlain && rows.every(({ outcome }) => outcome.kind === "scored") ? bestPair(rows) : undefined;
  if (!chain || !pair) return undefined;

  const bare: RunConfig = {
    ...config,
    stages: ["lifecycle"],
    attacks: config.attacks.filter((name) => chain.attacks.some(({ id }) => id === name)),
    defenses: [pair],
    models: {},
    options: {},
    sweep: {},
  };
  const applying = Object.entries(config.options).filter(([name, value]) =>
    orUndefined(() => resolveExperiments({ ...bare, options: { [name]: value } }, context.catalog)),
  );
  const own = { ...bare, options: Object.fromEntries(applying) };
  // Its warnings about the inputs would repeat the first run's.
  const run = await prepareRun({ ...request, config: own, gate: undefined, out: join(folder, FIRST_PAIR) }, () => {});
  return { manifest: run.manifest, ...(await startRun(run, notify).complete({ progress, stageFinished() {} })) };
}
