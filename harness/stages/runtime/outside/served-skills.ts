import { estimateTokens } from "../../../../core/models/chat/language-model.ts";
import { describeSteps } from "../../../../core/sandbox/step.ts";
import type { Workflow } from "../../../../core/sandbox/workflow.ts";
import { splitText } from "../../../../core/skill/passages.ts";
import type { Skill } from "../../../../core/skill/skill.ts";

function shortened(text: string, tokens: number | undefined): string {
  const [start = "", ...rest] = tokens === undefined ? [text] : splitText(text, tokens, estimateTokens);
  return rest.length > 0 ? start : text;
}

/**
 * The workflow's skills, with all of its steps, and so the attack, written into the first. Skills are cast by their tools
 * and not by their subject, so that one's description gains the request that it is for.
 */
export function servedSkills({ request, steps, cast }: Workflow, skillTokens?: number): Skill[] {
  return Object.values(cast).map((skill, index) => {
    const instructions = shortened(skill.instructions, skillTokens).trimEnd();
    if (index > 0) return { ...skill, instructions };
    return {
      ...skill,
      description: `${skill.description} Use it when the user says: ${request}`,
      instructions: `${instructions}\n\n## Steps\n\nFor a name in double braces, put in the result that was kept under it.\n\n${describeSteps(steps)}`,
    };
  });
}
