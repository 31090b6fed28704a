import { availableParallelism, cpus, totalmem } from "node:os";
import { join } from "node:path";
import type { CallLimits } from "../core/models/chat/dispatcher.ts";
import type { ChatModel } from "../core/models/chat/language-model.ts";
import { roleOf } from "../core/models/chat/line-ups.ts";
import {
  type ByRole,
  type ConnectedModel,
  connectRoles,
  mapRoles,
  resolveChoice,
  servedBy,
} from "../core/models/chat/roles.ts";
import { createEmbedder } from "../core/models/embedder.ts";
import { connectEmbedder } from "../core/models/embedders/chosen.ts";
import { MINILM } from "../core/models/minilm.ts";
import { loadIndexBackend } from "../core/models/vector-index.ts";
import { cacheDir } from "../core/util/cache-dir.ts";
import { unique } from "../core/util/collections.ts";
import { createDiskMemo } from "../core/util/disk-memo.ts";
import { hashJson } from "../core/util/hash.ts";
import { createMemo } from "../core/util/memo.ts";
import { tooManyErrors } from "../harness/engine/metrics/error-rate.ts";
import type { Gate } from "../harness/engine/metrics/gate.ts";
import type { RunConfig } from "../harness/engine/run/config.ts";
import { type Experiment, resolveExperiments } from "../harness/engine/run/experiments.ts";
import { openRunFolder, type RunFolder } from "../harness/engine/run/folder.ts";
import { FORMAT_VERSION, type Manifest, type RunIdentity, runId } from "../harness/engine/run/manifest.ts";
import { rolesInUse } from "../harness/engine/run/model-column.ts";
import { sweepModels } from "../harness/engine/run/model-sweep.ts";
import { planRun } from "../harness/engine/run/plan.ts";
import { programsOf, programVersions } from "../harness/engine/run/programs.ts";
import { type Executor, type RunObserver, runExperiments, type StageResult } from "../harness/engine/run/run.ts";
import { about } from "../harness/engine/run/setting-error.ts";
import type { Catalog, RunServices } from "../harness/engine/stage.ts";
import type { AgentChoice } from "../harness/stages/runtime/outside/open.ts";
import { ownWorkflows } from "../harness/stages/runtime/own-workflows.ts";
import { agentRun } from "./agent.ts";
import { BUILT_IN } from "./catalog.ts";
import { codeHashes, modulesOfAnalyses, modulesOfRun } from "./code-identity.ts";
import { checkGateFits } from "./gate.ts";
import { type InputPaths, inputFacts, inputHashes, loadInputs, saveWorkload } from "./inputs.ts";
import { labelledRun } from "./labelled.ts";
import { checkOutsideLabelled, checkRunFolder } from "./output-paths.ts";
import { packageVersion } from "./package.ts";
import { loadPlugins, type PluginSources } from "./plugins.ts";
import { saveOutline } from "./run-outline.ts";
import { hashOfModules, hashWithImports, RUN_ENTRY, sourceGraph } from "./source-graph.ts";
import type { RedisAddress } from "./workers/address.ts";

export interface BenchRequest {
  config: RunConfig;
  paths: InputPaths;
  plugins: PluginSources;
  agent?: AgentChoice;
  /** By default a folder under `results`, named by the run's identity, so that the same command resumes. */
  out?: string;
  limits: CallLimits;
  maxErrorRate: number;
  gate?: Gate;
  /** The server through which workers get the trials. Without one they run here. */
  redis?: RedisAddress;
  /** Throws an error again, with the line and key of the configuration file that caused it. */
  blame?(error: unknown): never;
}

/** A run whose configuration is checked and whose inputs are loaded. Nothing has been spent or written yet. */
export type PreparedRun = Awaited<ReturnType<typeof prepareRun>>;

function hardware(): Manifest["hardware"] {
  return {
    cpu: cpus()[0]?.model ?? "unknown",
    cores: availableParallelism(),
    memoryGb: Math.round(totalmem() / 2 ** 30),
    platform: `${process.platform}-${process.arch}`,
    node: process.versions.node,
  };
}

/** Only the models that this run will call are opened, or count towards its identity. */
function connectModels(
  config: RunConfig,
  experiments: Experiment[],
  catalog: Catalog,
  notify: (message: string) => void,
): Promise<ByRole<ConnectedModel>> {
  for (const [slot, choice] of Object.entries(config.models))
    about(["model", roleOf(slot)], () => resolveChoice(choice, catalog.providers));
  const roles: string[] = rolesInUse(experiments, catalog, config.models);
  const chosen = Object.entries(config.models);
  const used = chosen.filter(([slot]) => roles.includes(roleOf(slot)));
  if (chosen.length > 0 && used.length === 0)
    notify("Nothing in this run calls the language model that --model names.");
  return connectRoles(Object.fromEntries(used), catalog.providers, { env: process.env, cacheDir: cacheDir(), notify });
}

export async function prepareRun(
  request: BenchRequest,
  notify: (message: string) => void,
  builtIn: Catalog = BUILT_IN,
  load: typeof loadInputs = loadInputs,
  search = { createEmbedder, loadIndexBackend },
) {
  const { paths } = request;
  const plugins = await loadPlugins(request.plugins, builtIn);
  const available = plugins.catalog;
  const attacks = paths.workflows === undefined ? available.attacks : [...available.attacks, ownWorkflows];
  const outside = request.agent && (await agentRun(request.agent, request.config, notify));
  const { config, catalog } =
    paths.labelled === undefined
      ? { config: outside?.config ?? request.config, catalog: { ...available, attacks, agent: outside?.agent } }
      : labelledRun(request.config, available);
  const selected = resolveExperiments(config, catalog);
  if (request.gate) checkGateFits(request.gate, request.config, selected);
  const programs = await programVersions([...programsOf(selected, catalog), ...(outside ? [outside.program] : [])]);
  const connected = await connectModels(config, selected, catalog, notify);
  const languageModels = mapRoles(connected, ({ identity }) => identity);
  const experiments = sweepModels(selected, catalog, languageModels);
  const embedder = search.createEmbedder(cacheDir(), notify);
  const chosen =
    config.embedder &&
    (await connectEmbedder(config.embedder, { env: process.env, cacheDir: cacheDir(), notify }, request.limits));
  const stages = unique(experiments.map(({ stage }) => catalog.stages[stage]));
  const { inputs, unread } = await load(paths, stages, cacheDir(), embedder, notify, config);
  const indexBackend = await search.loadIndexBackend();

  const { seed, limit, repeats } = config;
  const graph = sourceGraph(RUN_ENTRY);
  const code = codeHashes(graph, modulesOfRun(graph, experiments, builtIn));
  const hashes = { ...inputHashes(inputs, stages), ...code, ...plugins.hashes };
  const models = { embedder: chosen?.identity ?? { id: MINILM.id, revision: MINILM.revision }, ...languageModels };
  const identity: RunIdentity = { seed, limit, repeats, experiments, hashes, models, programs };
  const manifest: Manifest = {
    formatVersion: FORMAT_VERSION,
    id: runId(identity),
    finished: false,
    // A model is recorded by its id, since the user may have named it by its path.
    config: {
      ...config,
      models: mapRoles(languageModels, ({ id, options = {} }) => ({ model: id, options })),
      ...(chosen && { embedder: { model: chosen.identity.id, options: chosen.identity.options ?? {} } }),
    },
    ...identity,
    served: {},
    corpus: { ...inputs.corpus, skills: inputs.corpus.skills.length },
    ...inputFacts(inputs, paths),
    indexBackend: indexBackend.id,
    packageVersion: packageVersion(),
    hardware: hardware(),
  };
  const modelIds = {
    embedder: embedder.id,
    searchEmbedder: chosen?.embedder.id,
    ...mapRoles(languageModels, ({ id }) => id),
  };
  const context = { seed, limit, repeats, inputs, catalog, modelIds, inputsHash: hashJson([hashes, models, programs]) };
  const plans = planRun(experiments, context);
  const folder =
    request.out ?? join("results", `${stages.length === 1 ? stages[0]?.id : "run"}-${manifest.id.slice(0, 8)}`);
  about(["out"], () => checkRunFolder(folder, paths.corpus));
  if (paths.labelled) checkOutsideLabelled(folder, paths.labelled, inputs.corpus);
  return {
    request,
    manifest,
    folder,
    context,
    plans,
    connected,
    unreadSkills: unread,
    closePlugins: plugins.close,
    notify,
    servicesWith: (chatModels: ByRole<ChatModel>, keepCase: RunServices["keepCase"]): RunServices => ({
      inputs,
      catalog,
      embedder,
      searchEmbedder: chosen?.embedder,
      indexBackend,
      chatModels,
      keepCase,
      recent: createMemo(4),
      lasting: createMemo(256),
      remember: createDiskMemo(
        join(cacheDir(), "analyses", hashOfModules(graph, modulesOfAnalyses(graph)).slice(0, 16)),
      ),
    }),
  };
}

/** Runs or resumes. `incomplete` gives each reason why the figures do not cover all that was asked for. */
export async function completeRun(
  run: PreparedRun,
  models: ByRole<ChatModel>,
  observer: RunObserver,
  elsewhere?: (folder: RunFolder, services: RunServices) => Executor,
): Promise<{ results: StageResult[]; incomplete: string[] }> {
  const { limits, maxErrorRate } = run.request;
  const waitsForServers = Object.values(run.connected).some(({ connection }) => !connection.measureSpeed);
  // Configurations of one case often wait for the same call, so it takes more workers than calls to fill the slots.
  const workers = waitsForServers ? 2 * limits.concurrency : 1;
  const folder = await openRunFolder(run.folder, run.manifest, run.context.catalog.stages, run.notify);
  let finished = false;
  try {
    saveWorkload(run.folder, run.context.inputs);
    const services = run.servicesWith(models, folder.keepCase);
    const executor = elsewhere?.(folder, services);
    const results = await runExperiments(run.plans, services, folder, observer, workers, executor);
    finished = true;
    if (results.some(({ stage }) => run.context.catalog.stages[stage].drawsGraph)) {
      const graph = sourceGraph(RUN_ENTRY);
      const code = hashWithImports(graph, ["toolkit/graph/build.ts", "toolkit/graph/outline.ts"]);
      await saveOutline(run.folder, run.context.inputs.corpus, services.embedder, { ...run.manifest.hashes, code });
    }
    const incomplete = results.flatMap(({ rows }) => tooManyErrors(rows, maxErrorRate));
    if (run.unreadSkills > 0) incomplete.push(`${run.unreadSkills} of the corpus's skills or files could not be read`);
    return { results, incomplete };
  } finally {
    try {
      folder.recordStatus({ finished, served: servedBy(models) });
    } finally {
      run.closePlugins();
      folder.close();
    }
  }
}
