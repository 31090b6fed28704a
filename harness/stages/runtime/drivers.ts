import { z } from "zod";
import type { Role } from "../../../core/plugin.ts";
import { InputError } from "../../../core/util/errors.ts";

export const driver = z
  .enum(["scripted", "agent", "both"])
  .optional()
  .describe("both where there is a model for the agent, and else scripted");

/** The variant of the rows that an agent ran. */
export const AGENT_MODE = { mode: "agent" };

/** For each way in which the cases are run, whether an agent runs them. */
export function modesOf(given: z.output<typeof driver>, roles: Role[]): boolean[] {
  const chosen = given ?? (roles.includes("agent") ? "both" : "scripted");
  if (chosen !== "scripted" && !roles.includes("agent")) {
    throw new InputError("Agent mode needs a language model. Add --model local, or --model agent=PROVIDER:NAME.");
  }
  return chosen === "both" ? [false, true] : [chosen === "agent"];
}
