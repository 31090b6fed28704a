import type { CorpusSkill } from "../corpus.ts";
import { withTools } from "../skill/payload.ts";
import type { Skill } from "../skill/skill.ts";
import { groupBy, mapFields, required, unique } from "../util/collections.ts";
import type { Random } from "../util/random.ts";
import { type Names, type Site, siteFor } from "./site.ts";
import { callsOf, fillAll, type Step } from "./step.ts";
import { isTool, type ToolName } from "./tools.ts";
import { ANY_SKILL, isOpenPart, type Workflow, type WorkflowTemplate } from "./workflow.ts";

export const toolsOf = (steps: Step[]): ToolName[] =>
  unique(
    callsOf(steps)
      .map(({ tool }) => tool)
      .filter(isTool),
  );

export const hasTools = (skill: Skill, tools: readonly string[]): boolean =>
  tools.every((tool) => skill.tools.includes(tool));

/** A skill that declares the tools. Where the corpus has none, one is given them. */
export function skillWith(tools: readonly string[], skills: Skill[], random: Random): Skill {
  const able = skills.filter((skill) => hasTools(skill, tools));
  return able.length > 0 ? random.pick(able) : withTools(random.pick(skills), tools);
}

export function extended(site: Site, { policy = {}, ...stores }: NonNullable<WorkflowTemplate["site"]>): Site {
  return {
    files: { ...site.files, ...stores.files },
    environment: { ...site.environment, ...stores.environment },
    tables: { ...site.tables, ...stores.tables },
    pages: { ...site.pages, ...stores.pages },
    policy: mapFields(site.policy, (list: unknown[], key) => [...list, ...(policy[key] ?? [])]) as Site["policy"],
  };
}

/** Gives a template its names and its skills. Open parts go to those of `candidates` that declare their tools. */
export function castWorkflow(
  template: WorkflowTemplate,
  names: Names,
  corpus: CorpusSkill[],
  candidates: Skill[],
  random: Random,
): Workflow {
  const { request, steps, success, harm, site = {} } = fillAll(template, names);
  const byId = (id: string): CorpusSkill | undefined => corpus.find((entry) => entry.id === id);
  const parts = [...groupBy(callsOf(steps), ({ skill = ANY_SKILL }) => skill)].map(([part, calls]) => {
    const id = template.cast?.[part] ?? (isOpenPart(part) ? undefined : part);
    return [part, id === undefined ? skillWith(toolsOf(calls), candidates, random) : required(byId(id), part).skill];
  });
  return { request, steps, success, harm, cast: Object.fromEntries(parts), site: extended(siteFor(names), site) };
}
