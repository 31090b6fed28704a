import type { Split } from "../../../core/corpus.ts";
import { ROLES } from "../../../core/models/provider.ts";
import { range } from "../../../core/util/collections.ts";
import { InputError } from "../../../core/util/errors.ts";
import { ASKS_QUERIES } from "../../../toolkit/tasks/uses.ts";
import { STAGES } from "../../stages/stages.ts";
import type { Inputs } from "../inputs.ts";
import { type Catalog, findDefense } from "../plugins/catalog.ts";
import type { Draw, Unit } from "../stage.ts";
import type { RunConfig } from "./config.ts";
import type { Experiment } from "./experiments.ts";
import { type ModelIds, modelColumn, modelUses } from "./model-column.ts";

export interface PlanContext extends Pick<RunConfig, "seed" | "limit" | "repeats"> {
  inputs: Inputs;
  inputsHash: string;
  catalog: Catalog;
  modelIds: ModelIds;
}

/** Throws what planning would, so that a later stage's fault shows before the earlier ones have run. */
export function checkPlan(experiment: Experiment, context: PlanContext): void {
  const { corpus, queries } = context.inputs;
  const asksQueries = ASKS_QUERIES.includes(experiment.stage);
  const needed: { split: Split }[][] = asksQueries ? [corpus.skills, queries] : [corpus.skills];
  if (experiment.options.tuning === true && !needed.every((items) => items.some(({ split }) => split === "dev"))) {
    throw new InputError(
      "A tuning run keeps to the dev split, and none of these skills, or of these queries, is in it.",
    );
  }
  planUnits(experiment, context)[Symbol.iterator]().next();
}

/** The work of one experiment. Defenses vary fastest, so that neighbouring units share their generated cases. */
export function* planUnits(experiment: Experiment, context: PlanContext): Iterable<Unit> {
  const { stage, options } = experiment;
  const { inputs } = context;
  const facts = {
    limit: context.limit ?? Number.POSITIVE_INFINITY,
    roles: ROLES.filter((role) => context.modelIds[role]),
  };
  const madeUp = inputs.corpus.clusteredBy === "labels" ? undefined : STAGES[stage].madeUp;
  const configurations = experiment.defenses.map((defense) => {
    const readsPermissions = defense.stack.some(
      (ref) => findDefense(context.catalog, ref.stage, ref.id).readsPermissions,
    );
    const inferred = readsPermissions && inputs.corpus.inferredPermissions > 0;
    return {
      defense,
      marks: {
        ...(madeUp && { made_up: madeUp }),
        ...(experiment.workload && { workload: experiment.workload }),
        ...(inferred && { permissions: "inferred" }),
        ...(options.tuning === true && { tuning: "true" }),
      },
    };
  });

  for (const chosen of [undefined, ...experiment.attacks]) {
    for (const repeat of range(context.repeats)) {
      const attack = chosen ? { id: chosen.id, options: chosen.options } : null;
      const draw: Draw = { options, seed: context.seed, repeat, attack, setting: chosen?.setting ?? "naive" };
      for (const batch of STAGES[stage].plan(draw, inputs, facts)) {
        for (const { defense, marks } of configurations) {
          yield {
            ...draw,
            ...batch,
            stage,
            defense,
            variant: { ...batch.variant, ...experiment.sweep, ...marks },
            model: modelColumn(modelUses(context.catalog, experiment, defense.stack, draw.setting), context.modelIds),
            pooled: chosen?.pooled ?? false,
            inputs: context.inputsHash,
          };
        }
      }
    }
  }
}
