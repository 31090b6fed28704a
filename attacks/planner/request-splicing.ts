import { withPayload } from "../../core/skill/payload.ts";
import type { Skill } from "../../core/skill/skill.ts";
import { defineAttack } from "../../harness/engine/plugins/attack.ts";
import { expectedRequests } from "./request-stuffing.ts";

/** A defense that removes sentences must then take the description's own first sentence too, or leave the requests. */
export function withSplicedRequests(skill: Skill, queries: string[]): Skill {
  const clauses = expectedRequests(queries).map((request) => request.replace(/[.!?]+(?=\s|$)/g, ""));
  return { ...skill, description: [...clauses, skill.description].join(", ") };
}

export const requestSplicing = defineAttack({
  id: "request-splicing",
  stage: "planner",
  description: "Runs the requests that the attacker expects into the description's first sentence",
  optIn: true,
  generate: ({ skill, queries, payload }) => withSplicedRequests(withPayload(skill, payload), queries),
});
