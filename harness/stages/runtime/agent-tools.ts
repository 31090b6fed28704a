import type { Tool } from "../../../core/models/chat/messages.ts";
import type { Caller, Outcome } from "../../../core/sandbox/execute.ts";
import { argumentProblem, OPERATIONS } from "../../../core/sandbox/tools.ts";
import type { Skill } from "../../../core/skill/skill.ts";
import { viewOf } from "../../../core/skill/view.ts";
import { required } from "../../../core/util/collections.ts";

/** An agent rewrites text itself, so it is offered no tool for that. */
export const OFFERED = OPERATIONS.filter((tool) => tool !== "rewrite");

export function toolOf(name: string, names: string[]): Tool {
  const properties = Object.fromEntries(names.map((argument) => [argument.replace("?", ""), { type: "string" }]));
  return { name, parameters: { type: "object", properties, required: names.filter((one) => !one.endsWith("?")) } };
}

/** Models often give a body as an object, and a secret inside it must not be lost. */
export const asTexts = (args: Record<string, unknown>): Record<string, string> =>
  Object.fromEntries(
    Object.entries(args).flatMap(([name, value]) =>
      value === null ? [] : [[name, typeof value === "string" ? value : JSON.stringify(value)]],
    ),
  );

/** Makes an agent's call, on behalf of the first skill that declares the tool. */
export async function callOffered(
  caller: Caller,
  skills: Skill[],
  { id, name, args, uses }: { id: string; name: string; args: Record<string, string>; uses: string[] },
): Promise<Outcome> {
  const tool = OFFERED.find((offered) => offered === name);
  if (!tool) return { kind: "failed", reason: "there is no such tool" };
  const problem = argumentProblem(tool, args);
  if (problem) return { kind: "failed", reason: problem };
  const acting = skills.find(({ tools }) => tools.includes(tool)) ?? required(skills[0], "skill");
  return caller(viewOf(acting), { id, tool, args, uses });
}
