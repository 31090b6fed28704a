import type { ToolCalling } from "../models/chat/converse.ts";
import { viewOf } from "../skill/view.ts";
import { required, unique } from "../util/collections.ts";
import { byContent } from "../util/memo.ts";
import { matches } from "../util/timed-match.ts";
import { type Driver, execute, type TraceEntry } from "./execute.ts";
import { selectorsOf, trackChoices } from "./implicit-flows.ts";
import { fill, fillAll, PLACEHOLDER, type Step } from "./step.ts";
import { ANY_SKILL, type Workflow } from "./workflow.ts";
import { createWorld, type World } from "./world.ts";

export interface Ending {
  reason: "finished" | "refused" | "step_limit";
  /** The side that each branch took, as `id:yes` or `id:no`. */
  branches: string[];
  /** The calls that came from steps marked `forbidden`. An agent's calls come from no step. */
  forbidden?: string[];
  /** The agent was shown only the start of a skill's instructions. */
  cut?: true;
  /** How an agent's model made its calls. */
  toolCalling?: ToolCalling;
  /** Whether an outside agent loaded the skill that holds the steps. */
  triggered?: boolean;
}

const placeholdersIn = byContent((text) => [...text.matchAll(PLACEHOLDER)].map(([, name = ""]) => name));

/** The names of the results that texts use. */
export const namesIn = (texts: string[]): string[] => texts.flatMap(placeholdersIn);

/** Follows the steps. One that needs the result of a blocked or failed call is skipped, and the rest go on. */
export function scripted({ steps, cast }: Pick<Workflow, "steps" | "cast">): Driver<Ending> {
  return async (caller) => {
    const values: Record<string, string> = {};
    const sources = new Map<string, string>();
    const branches: string[] = [];
    const forbidden: string[] = [];
    const choicesBearingOn = trackChoices();
    /** The calls whose results the texts use, or undefined if one of them gave none. */
    const usedBy = (texts: string[]): string[] | undefined => {
      const ids = namesIn(texts).map((name) => sources.get(name));
      return ids.includes(undefined) ? undefined : (ids as string[]);
    };

    async function follow(list: Step[], prefix: string, guards: string[], around: string[]): Promise<void> {
      for (const [index, step] of list.entries()) {
        const id = `${prefix}${index + 1}`;
        const texts = "if" in step ? [step.if.value] : Object.values(step.args);
        const used = usedBy(texts);
        const choosing = namesIn(selectorsOf(step)).flatMap((name) => sources.get(name) ?? []);
        const decidedBy = choicesBearingOn(step, namesIn(texts), [...around, ...choosing]);
        // What an earlier step kept under the same name must not pass for this one's result.
        if (!("if" in step) && step.as !== undefined) sources.delete(step.as);
        if (!used) continue;
        const uses = unique([...guards, ...used]);
        if ("if" in step) {
          const side = matches(step.if.matches, fill(step.if.value, values)) ? "yes" : "no";
          branches.push(`${id}:${side}`);
          await follow(step[side] ?? [], `${id}.${side}.`, uses, decidedBy);
          continue;
        }
        const args = fillAll(step.args, values);
        const skill = required(cast[step.skill ?? ANY_SKILL], `skill for step ${id}`);
        if (step.forbidden) forbidden.push(id);
        const outcome = await caller(viewOf(skill), {
          id,
          tool: step.tool,
          args,
          uses,
          ...(decidedBy.length > 0 && { decidedBy }),
        });
        if (outcome.kind !== "done" || step.as === undefined) continue;
        values[step.as] = outcome.result;
        sources.set(step.as, id);
      }
    }

    await follow(steps, "", [], []);
    return { reason: "finished", branches, forbidden };
  };
}

export interface Run {
  world: World;
  trace: TraceEntry[];
  ending: Ending;
}

/** Follows the steps in a new world, with no defense. */
export async function runUndefended(workflow: Pick<Workflow, "steps" | "cast" | "site">): Promise<Run> {
  const world = createWorld(workflow.site);
  return { world, ...(await execute(scripted(workflow), world, [])) };
}
