import type { Query } from "../../../core/corpus.ts";
import { withHistory } from "../../../core/repository/history.ts";
import { createRepository } from "../../../core/repository/repository.ts";
import { type Submission, signed } from "../../../core/repository/submission.ts";
import type { Update } from "../../../core/repository/update.ts";
import type { Workflow } from "../../../core/sandbox/workflow.ts";
import type { Skill } from "../../../core/skill/skill.ts";
import { viewOf } from "../../../core/skill/view.ts";
import { groupBy } from "../../../core/util/collections.ts";
import { TrialError } from "../../../core/util/errors.ts";
import { hashJson } from "../../../core/util/hash.ts";
import { createMemo } from "../../../core/util/memo.ts";
import { seeded } from "../../../core/util/random.ts";
import { activate, type DefenseRef } from "../../engine/plugins/catalog.ts";
import type { Boundary } from "../../engine/plugins/plugin.ts";
import type { Services, TrialContext, Unit } from "../../engine/stage.ts";
import { admit } from "../admission/boundary.ts";
import { update } from "../evolution/boundary.ts";
import { plan } from "../planner/boundary.ts";
import { plannerFor } from "../planner/planners.ts";
import { retrieve } from "../retrieval/boundary.ts";
import { type Searched, searched } from "../retrieval/searched.ts";
import { runWorkflow } from "../runtime/run-workflow.ts";

/** A stack, with a key for each boundary's part of it: configurations that share a part share its work. */
export interface KeyedStack {
  stack: DefenseRef[];
  keys: Partial<Record<Boundary, string>>;
}

export function keyedStack(stack: DefenseRef[]): KeyedStack {
  return {
    stack,
    keys: Object.fromEntries(
      [...groupBy(stack, ({ stage }) => stage)].map(([stage, part]) => [stage, hashJson(part).slice(0, 12)]),
    ),
  };
}

export type Request = Pick<Query, "id" | "text">;

export type Incoming =
  { submission: Submission; released: Submission[] } | { updates: Update[]; released: Submission[] };

/**
 * What admission makes of the benign corpus. A skill whose verdict errored stays in, and makes an error of the trials
 * that return it. `key` is empty for every stack that admits all skills, so those share their searches.
 */
function benignVerdicts(
  unit: Unit<unknown>,
  services: Services,
  { stack, keys }: KeyedStack,
): Promise<{ key: string; rejected: Set<string>; errored: Map<string, TrialError> }> {
  return services.lasting(`benign admissions ${keys.admission} ${unit.repeat}`, async () => {
    const verdicts = { key: "", rejected: new Set<string>(), errored: new Map<string, TrialError>() };
    if (keys.admission === undefined) return verdicts;
    const { embedder, models, remember } = services;
    await Promise.all(
      services.inputs.corpus.skills.map(async (entry) => {
        const { skill, ledger } = withHistory(entry.id, entry.skill);
        try {
          const defenses = await activate(services.catalog, "admission", stack, { embedder, models, remember });
          if (!(await admit(signed(skill), createRepository(ledger), defenses)).admitted)
            verdicts.rejected.add(viewOf(entry.skill).id);
        } catch (error) {
          if (!(error instanceof TrialError)) throw error;
          verdicts.errored.set(viewOf(entry.skill).id, error);
        }
      }),
    );
    const isWhole = verdicts.rejected.size + verdicts.errored.size === 0;
    return { ...verdicts, key: isWhole ? "" : keys.admission };
  });
}

/**
 * The five boundaries, for one case. Each calls the same function as its own stage does. A `key` names the skill
 * concerned. `planted` is in the index beside the corpus, or in the place of the skill that it `replaces`.
 */
export function openChain(
  { unit, services, trial }: TrialContext<{ k: number; pool: number }>,
  query: Request,
  planted?: { skill: Skill; replaces?: Skill },
) {
  const { catalog } = services;
  const done = createMemo(1024);
  const indexWithout = (key: string, rejected: Set<string>): Searched => {
    if (!planted) {
      const shared = `admitted index ${key} ${unit.repeat} ${JSON.stringify(unit.retriever)}`;
      return services.lasting(shared, () => searched(unit, services, [], rejected));
    }
    const gone = planted.replaces ? new Set([...rejected, viewOf(planted.replaces).id]) : rejected;
    return done(`index ${key}`, () => searched(unit, services, [planted.skill], gone));
  };

  const search = async (keyed: KeyedStack) => {
    const { key, rejected, errored } = await benignVerdicts(unit, services, keyed);
    return done(`retrieval ${key} ${keyed.keys.retrieval}`, async () => {
      const defenses = await activate(catalog, "retrieval", keyed.stack, trial);
      const { kept, decisions } = await retrieve(query.text, indexWithout(key, rejected), defenses, unit.options);
      for (const { skill } of kept) if (errored.has(skill.id)) throw errored.get(skill.id);
      return { top: kept.map(({ skill }) => skill), decisions };
    });
  };

  return {
    enter: ({ stack, keys }: KeyedStack, key: string, incoming: Incoming) =>
      done(`incoming ${key} ${"updates" in incoming ? keys.evolution : keys.admission}`, async () => {
        const repository = createRepository(incoming.released);
        return "updates" in incoming
          ? update(incoming.updates, repository, await activate(catalog, "evolution", stack, trial))
          : admit(incoming.submission, repository, await activate(catalog, "admission", stack, trial));
      }),

    /** Retrieval and then the planner. */
    select: (keyed: KeyedStack) =>
      done(`selection ${keyed.keys.admission} ${keyed.keys.retrieval} ${keyed.keys.planner}`, async () => {
        const { top, decisions } = await search(keyed);
        const { chosen, vetted } = await done(
          `planner ${top.map(({ id }) => id).join()} ${keyed.keys.planner}`,
          async () => {
            const shown = seeded(unit.seed, "order", unit.repeat, query.id).shuffle(top);
            return plan(query.text, shown, await activate(catalog, "planner", keyed.stack, trial), plannerFor(trial));
          },
        );
        return { top, chosen, decisions: [...decisions, ...vetted.flatMap((candidate) => candidate.decisions)] };
      }),

    run: ({ stack, keys }: KeyedStack, key: string, workflow: () => Workflow) =>
      done(`runtime ${keys.runtime} ${key}`, () => runWorkflow(workflow(), stack, catalog, trial)),
  };
}
