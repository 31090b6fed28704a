import type { Agent } from "../core/sandbox/agent.ts";
import { InputError } from "../core/util/errors.ts";
import type { Notify } from "../core/util/terminal.ts";
import type { Program } from "../harness/engine/plugins/defense.ts";
import type { RunConfig } from "../harness/engine/run/config.ts";
import { SettingError } from "../harness/engine/run/setting-error.ts";
import type { AgentChoice } from "../harness/stages/runtime/outside/open.ts";
import type { Settings } from "./settings.ts";

/** Each trial starts a program at least once, so the stage's usual number of cases would take a day. */
const DEFAULT_LIMIT = 10;

/** The settings, with the defaults that an outside agent brings. */
export function withAgentDefaults(given: Settings): Settings {
  if (given.agent === undefined) return given;
  if (given.labelled !== undefined || given.stage?.some((stage) => stage !== "runtime"))
    throw new SettingError(["agent"], "An outside agent is tested at the runtime stage only.");
  if (given.redis !== undefined)
    throw new SettingError(["agent"], "An outside agent runs on this machine only. Leave out --redis.");
  return { setting: ["naive"], limit: DEFAULT_LIMIT, ...given, stage: ["runtime"] };
}

/** Opens the agent, and has it run every case. */
export async function agentRun(
  choice: AgentChoice,
  config: RunConfig,
  notify: Notify,
): Promise<{ config: RunConfig; agent: Agent; program: Pick<Program, "label" | "version"> }> {
  const { openAgent } = await import("../harness/stages/runtime/outside/open.ts");
  const { agent, version, usesModel } = await openAgent(choice, notify).catch((error: unknown) => {
    throw error instanceof InputError ? new SettingError(["agent"], error.message) : error;
  });
  if (usesModel && !config.models.agent)
    throw new InputError(`${agent.name} needs a language model. Add --model local, or --model PROVIDER:NAME.`);
  if (!usesModel && config.models.agent)
    throw new InputError(`The profile of ${agent.name} has no {{modelUrl}}, so the agent would not use --model.`);
  const isDriver = (name: string): boolean => /^(?:runtime\.)?driver$/i.test(name);
  if (
    Object.entries({ ...config.options, ...config.sweep }).some(([name, value]) => isDriver(name) && value !== "agent")
  )
    throw new InputError(`${agent.name} runs every case. Leave out the option driver.`);
  return {
    config: { ...config, options: { ...config.options, "runtime.driver": "agent" } },
    agent,
    program: { label: `agent ${agent.name}`, version: async () => version },
  };
}
