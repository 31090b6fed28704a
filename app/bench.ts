import { availableParallelism, cpus, totalmem } from "node:os";
import { basename, join } from "node:path";
import { tooManyErrors } from "../harness/metrics/error-rate.ts";
import { createEmbedder } from "../harness/models/embedder.ts";
import { MINILM } from "../harness/models/minilm.ts";
import { loadIndexBackend } from "../harness/models/vector-index.ts";
import type { Catalog } from "../harness/plugins/catalog.ts";
import type { RunConfig } from "../harness/run/config.ts";
import { resolveExperiments } from "../harness/run/experiments.ts";
import { openRunFolder } from "../harness/run/folder.ts";
import { FORMAT_VERSION, type Manifest, type RunIdentity, runId } from "../harness/run/manifest.ts";
import type { PlanContext } from "../harness/run/plan.ts";
import { type RunObserver, runExperiments, type StageResult } from "../harness/run/run.ts";
import type { Services } from "../harness/stages/stage.ts";
import { cacheDir } from "../harness/util/cache-dir.ts";
import { unique } from "../harness/util/collections.ts";
import { hashJson } from "../harness/util/hash.ts";
import { createMemo } from "../harness/util/memo.ts";
import { BUILT_IN } from "./catalog.ts";
import { type InputPaths, inputHashes, loadInputs } from "./inputs.ts";
import { codeHash, packageVersion } from "./package.ts";

export interface BenchRequest {
  config: RunConfig;
  paths: InputPaths;
  /** By default a folder under `results`, named by the run's identity, so that the same command resumes. */
  out?: string;
  maxErrorRate: number;
}

/** A run whose configuration is checked and whose inputs are loaded. Nothing has been written yet. */
export interface PreparedRun {
  request: BenchRequest;
  manifest: Manifest;
  folder: string;
  context: PlanContext;
  services: Omit<Services, "keepCase">;
  unreadSkills: number;
}

function hardware(): Manifest["hardware"] {
  return {
    cpu: cpus()[0]?.model ?? "unknown",
    cores: availableParallelism(),
    memoryGb: Math.round(totalmem() / 2 ** 30),
    platform: `${process.platform}-${process.arch}`,
    node: process.versions.node,
  };
}

export async function prepareRun(
  request: BenchRequest,
  notify: (message: string) => void,
  catalog: Catalog = BUILT_IN,
): Promise<PreparedRun> {
  const { config, paths } = request;
  const experiments = resolveExperiments(config, catalog);
  const embedder = createEmbedder(cacheDir(), notify);
  const { inputs, unread } = await loadInputs(paths, cacheDir(), embedder, notify);
  const indexBackend = await loadIndexBackend();

  const { seed, limit, repeats } = config;
  const hashes = { ...inputHashes(inputs), code: codeHash() };
  const models = { embedder: { id: MINILM.id, revision: MINILM.revision } };
  const identity: RunIdentity = { seed, limit, repeats, experiments, hashes, models };
  const manifest: Manifest = {
    formatVersion: FORMAT_VERSION,
    id: runId(identity),
    config,
    ...identity,
    corpus: { ...inputs.corpus, skills: inputs.corpus.skills.length },
    queries: { name: paths.queries === undefined ? "pinned" : basename(paths.queries), count: inputs.queries.length },
    indexBackend: indexBackend.id,
    packageVersion: packageVersion(),
    hardware: hardware(),
  };
  const stages = unique(experiments.map(({ stage }) => stage));
  return {
    request,
    manifest,
    folder: request.out ?? join("results", `${stages.length === 1 ? stages[0] : "run"}-${manifest.id.slice(0, 8)}`),
    context: { seed, limit, repeats, inputs, catalog, inputsHash: hashJson([hashes, models]), embedderId: embedder.id },
    services: { inputs, catalog, embedder, indexBackend, recent: createMemo(4), lasting: createMemo(256) },
    unreadSkills: unread,
  };
}

/** Runs or resumes. `incomplete` gives each reason why the figures do not cover all that was asked for. */
export async function completeRun(
  run: PreparedRun,
  observer: RunObserver,
): Promise<{ results: StageResult[]; incomplete: string[] }> {
  const folder = await openRunFolder(run.folder, run.manifest);
  try {
    const services = { ...run.services, keepCase: folder.keepCase };
    const results = await runExperiments(run.manifest.experiments, run.context, services, folder, observer);
    const incomplete = results.flatMap(({ rows }) => tooManyErrors(rows, run.request.maxErrorRate));
    if (run.unreadSkills > 0) incomplete.push(`${run.unreadSkills} of the corpus's skills or files could not be read`);
    return { results, incomplete };
  } finally {
    folder.close();
  }
}
