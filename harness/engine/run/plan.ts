import type { Split } from "../../../core/corpus.ts";
import { comparedRoles, lineUpOf } from "../../../core/models/chat/line-ups.ts";
import { ROLES } from "../../../core/plugin.ts";
import { groupBy, range } from "../../../core/util/collections.ts";
import { InputError } from "../../../core/util/errors.ts";
import type { Inputs } from "../inputs.ts";
import { findAttack, findDefense } from "../plugins/catalog.ts";
import type { StageId } from "../plugins/plugin.ts";
import { asksQueries, type Catalog, type Draw, type Stage, type Unit } from "../stage.ts";
import type { RunConfig } from "./config.ts";
import type { Experiment } from "./experiments.ts";
import { type ModelIds, modelColumn, modelUses } from "./model-column.ts";

export interface PlanContext extends Pick<RunConfig, "seed" | "limit" | "repeats"> {
  inputs: Inputs;
  inputsHash: string;
  catalog: Catalog;
  modelIds: ModelIds;
}

/** The work of one stage, at every point of a sweep. */
export interface StagePlan {
  stage: StageId;
  experiments: Experiment[];
  units: Unit[];
}

/** Plans every stage before any runs, so that a later one's fault shows before anything is spent. */
export function planRun(experiments: Experiment[], context: PlanContext): StagePlan[] {
  return [...groupBy(experiments, ({ stage }) => stage)].map(([stage, own]) => ({
    stage,
    experiments: own,
    units: own.flatMap((experiment) => {
      const units = [...planUnits(experiment, context)];
      const hasModel = ROLES.some((role) => context.modelIds[role]);
      return hasModel && context.catalog.stages[stage].sharesPrompts ? caseByCase(units) : units;
    }),
  }));
}

/** The first case of every cell, then the second. Within each, the attacks of one task and defense stay together. */
function caseByCase(units: Unit[]): Unit[] {
  const runs = groupBy(units, ({ task, defense }) => JSON.stringify([task, defense.label]));
  return [...runs.values()]
    .flatMap((run) => [
      ...groupBy(run, ({ attack, setting, variant }) => JSON.stringify([attack, setting, variant])).values(),
    ])
    .flatMap((cell) => cell.map((unit, nth) => ({ unit, nth })))
    .sort((a, b) => a.nth - b.nth)
    .map(({ unit }) => unit);
}

function checkTuning(stage: Stage, { corpus, queries }: Inputs): void {
  const needed: { split: Split }[][] = asksQueries(stage) ? [corpus.skills, queries] : [corpus.skills];
  if (!needed.every((items) => items.some(({ split }) => split === "dev"))) {
    throw new InputError(
      "A tuning run keeps to the dev split, and none of these skills, or of these queries, is in it.",
    );
  }
}

/** The work of one experiment. Defenses vary fastest, so that neighbouring units share their generated cases. */
function* planUnits(experiment: Experiment, context: PlanContext): Iterable<Unit> {
  const { options, retriever } = experiment;
  const { inputs, catalog } = context;
  const { lineUp = 1, sweep } = experiment;
  const modelIds = lineUpOf(context.modelIds, lineUp);
  const compared = comparedRoles(context.modelIds);
  const { model: _, ...sharedSweep } = sweep;
  const stage = catalog.stages[experiment.stage];
  if (options.tuning === true) checkTuning(stage, inputs);
  const facts = {
    limit: context.limit ?? Number.POSITIVE_INFINITY,
    roles: ROLES.filter((role) => modelIds[role]),
    agent: catalog.agent,
  };
  const madeUp = inputs.corpus.clusteredBy === "labels" ? undefined : stage.madeUp;
  const configurations = experiment.defenses.map((defense) => {
    const readsPermissions = defense.stack.some((ref) => findDefense(catalog, ref.stage, ref.id).readsPermissions);
    const inferred = readsPermissions && inputs.corpus.inferredPermissions > 0;
    return {
      defense,
      marks: {
        ...(catalog.agent && { agent: catalog.agent.name }),
        ...(madeUp && { made_up: madeUp }),
        ...(experiment.workload && { workload: experiment.workload }),
        ...(inferred && { permissions: "inferred" }),
        ...(options.tuning === true && { tuning: "true" }),
      },
    };
  });

  for (const chosen of [undefined, ...experiment.attacks]) {
    const setting = chosen?.setting ?? "naive";
    const limit = Math.min(facts.limit, chosen?.limit ?? facts.limit);
    const budget = chosen?.probes !== undefined && { probes: String(chosen.probes) };
    const columns = configurations.flatMap((configuration) => {
      const uses = modelUses(catalog, experiment, configuration.defense.stack, setting);
      // Trials that call none of the compared models run once, with the first, and name none.
      const isShared = experiment.lineUp && !uses.some(({ role }) => role && compared.includes(role));
      if (isShared && lineUp > 1) return [];
      return { ...configuration, model: modelColumn(uses, modelIds), point: isShared ? sharedSweep : sweep };
    });
    const definition = chosen && findAttack(catalog, stage.id, chosen.id);
    for (const repeat of range(context.repeats)) {
      const attack = chosen ? { id: chosen.id, options: chosen.options } : null;
      const draw: Draw = { options, seed: context.seed, repeat, attack, setting, retriever };
      for (const batch of stage.plan(draw, inputs, { ...facts, limit, attack: definition })) {
        for (const { defense, marks, model, point } of columns) {
          yield {
            options,
            seed: context.seed,
            repeat,
            attack,
            setting,
            ...(retriever && { retriever }),
            task: batch.task,
            cases: batch.cases,
            stage: stage.id,
            defense,
            variant: { ...batch.variant, ...budget, ...point, ...marks },
            model,
            ...(lineUp > 1 && { lineUp }),
            pooled: chosen?.pooled ?? false,
            inputs: context.inputsHash,
          };
        }
      }
    }
  }
}
