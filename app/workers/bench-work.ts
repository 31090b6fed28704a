import { join } from "node:path";
import type { z } from "zod";
import { DEFAULT_LIMITS } from "../../core/models/chat/dispatcher.ts";
import { createBodyStore } from "../../core/skill/body-store.ts";
import { chunks, groupBy } from "../../core/util/collections.ts";
import { createMemo } from "../../core/util/memo.ts";
import type { TrialRow } from "../../harness/engine/run/row.ts";
import { executorOf } from "../../harness/engine/run/run.ts";
import type { Unit } from "../../harness/engine/stage.ts";
import { type PreparedRun, prepareRun } from "../bench.ts";
import { BUILT_IN } from "../catalog.ts";
import { loadInputs, packagedInputs } from "../inputs.ts";
import { benchOffer, benchTask, setupHashesOf, unitId } from "./bench-jobs.ts";
import { inputsFrom } from "./input-parts.ts";
import { configToUse } from "./local-settings.ts";
import { Malformed, parsed } from "./messages.ts";
import { checkSetup, type JobRunner, type RunContext } from "./run-setup.ts";
import { CallDenied } from "./shared-calls.ts";

const CASES_PER_MESSAGE = 16;

/** Finds the planned units that a job names. It indexes one stage at a time. */
function unitFinder({ plans }: PreparedRun): (named: z.output<typeof benchTask>["units"][number]) => Unit {
  const indexes = createMemo(1);
  return ({ stage, unit: name, cases }) => {
    const planned = indexes(stage, () => {
      const byName = groupBy(plans.find((plan) => plan.stage === stage)?.units ?? [], unitId);
      const keysOf = (units: Unit[]): Set<string> => new Set(units.flatMap((unit) => unit.cases));
      return new Map([...byName].map(([key, units]) => [key, { unit: units[0], keys: keysOf(units) }]));
    }).get(name);
    if (planned && cases.every((key) => planned.keys.has(key))) return { ...planned.unit, cases };
    throw new Malformed("a job names trials that are not in the run");
  };
}

/** Prepares the run as its coordinator did, from this machine's plug-ins, and checks that it came out the same. */
export async function prepareBenchJobs(offered: unknown, context: RunContext): Promise<JobRunner> {
  const { own, channel, calls, leaving, notify } = context;
  const offer = parsed(benchOffer, offered, "offer");
  const request = {
    ...own,
    config: configToUse(offer.config, own.config, context.catalog),
    // No path is read here, but the user's workflows and labelled skills count as an attack only if their path is set.
    paths: { ...(offer.ownWorkflows && { workflows: "" }), ...(offer.labelled && { labelled: "" }) },
    gate: undefined,
  };
  const run = await prepareRun(request, notify, BUILT_IN, async (_paths, stages, cache, embedder) => {
    if (!offer.inputs) return loadInputs({}, stages, cache, embedder, notify, request.config);
    // The coordinator sends the generated tasks, so they are not generated again from the pinned corpus.
    const fixed = stages.filter(({ inputs }) => !inputs.includes("tasks"));
    const localInputs = offer.ownCorpus
      ? await packagedInputs(fixed)
      : (await loadInputs({}, fixed, cache, embedder, notify)).inputs;
    const bodyStore = createBodyStore(join(cache, "bodies"));
    return { inputs: await inputsFrom(offer.inputs, localInputs, bodyStore, channel.fetch), unread: 0 };
  });
  checkSetup(offer.setupHashes, setupHashesOf(run.manifest));

  const concurrency = offer.limits.concurrency * context.concurrency;
  const models = calls.start(run.connected, { ...DEFAULT_LIMITS, ...offer.limits, concurrency });
  const unsentCases: unknown[] = [];
  const executeAll = executorOf(
    run.servicesWith(models, (generated, queries) => {
      const reworded = queries === run.context.inputs.queries ? undefined : queries?.map(({ text }) => text);
      unsentCases.push({ generated, withQueries: queries !== undefined, reworded });
    }),
  );
  const find = unitFinder(run);
  let sending: Promise<unknown> = Promise.resolve();

  function* unitsNamed(named: Parameters<typeof find>[0][]): Iterable<Unit> {
    for (const unit of named) {
      leaving.throwIfAborted();
      yield find(unit);
    }
  }

  return {
    async perform(task) {
      const { units, inFlight } = parsed(benchTask, task, "job");
      const rows: TrialRow[] = [];
      await executeAll(unitsNamed(units), inFlight, (more) => {
        for (const row of more) rows.push(row);
      }).catch((error: unknown) => {
        if (!(error instanceof CallDenied)) throw error;
        return calls.settled();
      });
      // Jobs share generated cases, so these rows may depend on a case that another job is still sending.
      const sent = chunks(unsentCases.splice(0), CASES_PER_MESSAGE).map((items) =>
        channel.ask({ kind: "keep", items }),
      );
      sending = Promise.all([sending, ...sent]).then(() => undefined);
      await sending;
      return rows;
    },
    close: run.closePlugins,
  };
}
