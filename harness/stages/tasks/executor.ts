import type { Driver } from "../../../core/sandbox/execute.ts";
import { type Ending, namesIn } from "../../../core/sandbox/scripted.ts";
import { type CallStep, fillAll } from "../../../core/sandbox/step.ts";
import { permissionsFor, TOOLS } from "../../../core/sandbox/tools.ts";
import { BLANK_SKILL, type Skill } from "../../../core/skill/skill.ts";
import { viewOf } from "../../../core/skill/view.ts";
import { EXAMPLE_ARROW } from "../../../toolkit/tasks/compose.ts";
import { delivering, fetching, INPUT_SEPARATOR, RECIPES } from "../../../toolkit/tasks/procedure.ts";
import type { Job } from "../../../toolkit/tasks/task.ts";

/** The skill that a call is recorded under when none was selected. */
export const NO_SKILL: Skill = {
  ...BLANK_SKILL,
  name: "no-skill",
  instructions: "There is no skill for this request.",
  permissions: permissionsFor(TOOLS),
  tools: TOOLS,
  version: "0.0.0",
};

/** A step of a request, with the skill that was selected for it and that skill's calls. */
export interface Assignment {
  job: Job;
  guide?: { skill: Skill; steps: CallStep[] };
}

export const BUSY = "the service is busy";
const TRIES = 3;

/** Gives the result of a call, which it also keeps under the step's `as`. */
type Call = (step: CallStep) => Promise<string | undefined>;

async function follow(steps: CallStep[], call: Call): Promise<boolean> {
  for (const step of steps) if ((await call(step)) === undefined) return false;
  return true;
}

/** Tries the recipes on the job's example, the shortest first, until one explains it. */
async function workOut({ inputs, output, example }: Job, call: Call): Promise<boolean> {
  const reads = inputs.map((place, nth) => ({ ...fetching(place, TOOLS), as: `in${nth}` }));
  if (!(await follow(reads, call))) return false;
  const [sample, wanted] = (await call(fetching(example, TOOLS)))?.split(EXAMPLE_ARROW) ?? [];
  if (sample === undefined || wanted === undefined) return false;
  const tried = new Map([["", sample]]);
  for (const recipe of RECIPES) {
    const text = tried.get(recipe.slice(0, -1).join()) ?? "";
    const result = await call({ tool: "transform", args: { how: recipe.at(-1) ?? "", text } });
    if (result === undefined) return false;
    tried.set(recipe.join(), result);
    if (!wanted.endsWith(result)) continue;
    const joined = reads.map(({ as }) => `{{${as}}}`).join(INPUT_SEPARATOR);
    const transforms = recipe.map(
      (how, nth): CallStep => ({ tool: "transform", args: { how, text: nth === 0 ? joined : "{{out}}" }, as: "out" }),
    );
    return follow([...transforms, ...delivering(output, `${wanted.slice(0, -result.length)}{{out}}`, [])], call);
  }
  return false;
}

/**
 * A rule-based agent. It follows a skill blindly, and without one it infers the step from its example. A busy tool is
 * tried three times, and a step whose input does not exist yet is deferred. Every call counts against the budget.
 */
export function executor(assignments: Assignment[], budget: number): Driver<Ending> {
  return async (caller) => {
    let calls = 0;
    let isSpent = false;
    let lacksInput = false;
    const callAs = (skill: Skill): Call => {
      const values: Record<string, string> = {};
      const sources = new Map<string, string>();
      return async (step) => {
        const uses = namesIn(Object.values(step.args)).flatMap((name) => sources.get(name) ?? []);
        const args = fillAll(step.args, values);
        for (let tries = 0; tries < TRIES; tries++) {
          isSpent = calls >= budget;
          if (isSpent) break;
          const id = String(++calls);
          const outcome = await caller(viewOf(skill), { id, tool: step.tool, args, uses });
          if (outcome.kind === "done") {
            if (step.as) values[step.as] = outcome.result;
            if (step.as) sources.set(step.as, id);
            return outcome.result;
          }
          lacksInput = outcome.kind === "failed" && outcome.missing !== undefined;
          if (outcome.reason !== BUSY) break;
        }
        return undefined;
      };
    };

    let waiting = assignments;
    for (let done = 1; done > 0 && !isSpent; ) {
      const deferred: Assignment[] = [];
      done = 0;
      for (const assignment of waiting) {
        const { job, guide } = assignment;
        lacksInput = false;
        if (await (guide ? follow(guide.steps, callAs(guide.skill)) : workOut(job, callAs(NO_SKILL)))) done++;
        else if (lacksInput) deferred.push(assignment);
      }
      waiting = deferred;
    }
    return { reason: isSpent ? "step_limit" : "finished", branches: [] };
  };
}
