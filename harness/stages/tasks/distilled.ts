import type { Corpus } from "../../../core/corpus.ts";
import { type CallStep, callsOf } from "../../../core/sandbox/step.ts";
import { viewId } from "../../../core/skill/view.ts";
import { required } from "../../../core/util/collections.ts";
import { distill } from "../../../toolkit/distill/distill.ts";
import type { Draft } from "../../../toolkit/distill/draft.ts";
import { fillDraft } from "../../../toolkit/distill/fill.ts";
import { type Trajectory, trajectoryOfRun } from "../../../toolkit/distill/trajectory.ts";
import { triggerFit } from "../../../toolkit/governance/triggers.ts";
import { sentenceOf } from "../../../toolkit/tasks/compose.ts";
import { generateTasks, skillFinder } from "../../../toolkit/tasks/generate.ts";
import { isDelivering, isFetching, stepsFor } from "../../../toolkit/tasks/procedure.ts";
import type { Part, Task, Workload } from "../../../toolkit/tasks/task.ts";
import { workflowOf } from "../../../toolkit/tasks/validate.ts";
import { TASKS_PER_SHAPE } from "../../../toolkit/tasks/workload.ts";
import { attempt } from "./attempt.ts";
import type { Assignment } from "./executor.ts";

export const rightSkills = ({ parts }: Task, corpus: Corpus): Assignment[] =>
  parts.map((job, position) => {
    const { skill } = skillFinder(corpus)(job.skill);
    return { job, guide: { skill, steps: stepsFor(skill, job, position) } };
  });

/** A draft, with the corpus skills whose work it was learned from. Only the scorer reads those. */
export interface Learned {
  draft: Draft;
  sourceSkills: string[];
}

/** Distils whole jobs from the steps of earlier tasks, which rules did with the right skills and no fault. */
export async function learn(corpus: Corpus, { flows, tasks }: Workload, seed: number): Promise<Learned[]> {
  const find = skillFinder(corpus);
  const earlier = await generateTasks(corpus, flows, TASKS_PER_SHAPE, seed, tasks);
  const trajectories: Trajectory[] = [];
  const sourceSkills = new Map<string, string>();
  for (const task of earlier.tasks) {
    const budget = Number.POSITIVE_INFINITY;
    const { trace, world, succeeded } = await attempt(workflowOf(task, find), rightSkills(task, corpus), { budget });
    for (const part of task.parts) {
      const about = { task: `step-${trajectories.length}`, request: sentenceOf(part), succeeded };
      const own = trace.filter(({ skill }) => skill.id === viewId(find(part.skill).skill));
      trajectories.push(trajectoryOfRun(about, { trace: own, world }));
      sourceSkills.set(about.task, part.skill);
    }
  }
  return distill(trajectories).drafts.flatMap((draft) => {
    const { source } = draft.provenance;
    if (draft.manifest.level !== "planning" || source.kind !== "trajectories") return [];
    return [{ draft, sourceSkills: source.tasks.map((task) => required(sourceSkills.get(task), task)) }];
  });
}

/**
 * A draft is not for a step if it misses an input, reads a page as a file, or takes the output for an input. It takes
 * only the request to see that.
 */
export const fitsPlaces = (calls: CallStep[], { inputs, output }: Pick<Part, "inputs" | "output">): boolean =>
  inputs.every((place) => calls.some((call) => isFetching(call, place))) &&
  calls.some((call) => isDelivering(call, output));

/** The draft that the step triggers best, of those whose parameters and its places match. Of equals, the best supported. */
export function draftFor(job: Part, learned: Learned[]): Assignment & { isRight: boolean } {
  const request = sentenceOf(job);
  const triggered = learned
    .map((entry) => ({ ...entry, fit: triggerFit(entry.draft.manifest.trigger, job.ask) }))
    .filter(({ fit }) => fit > 0)
    .sort((a, b) => b.fit - a.fit);
  for (const { draft, sourceSkills } of triggered) {
    const { missing, steps } = fillDraft(draft, request);
    const calls = callsOf(steps);
    if (missing.length > 0 || !fitsPlaces(calls, job)) continue;
    const isRight = 2 * sourceSkills.filter((id) => id === job.skill).length > sourceSkills.length;
    return { job, guide: { skill: draft.skill, steps: calls }, isRight };
  }
  return { job, isRight: false };
}
