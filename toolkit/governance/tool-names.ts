import { z } from "zod";
import { isTool, TOOLS } from "../../core/sandbox/tools.ts";
import { agentTools } from "../../core/skill/write-tools.ts";
import { isFileTool, kindOf, STAND_INS } from "./agent-tools.ts";

/** The sandbox's name for a tool. A tool that it does not simulate keeps its own. */
export function sandboxName(name: string): string {
  const kind = kindOf(name) ?? name;
  return isFileTool(kind) ? STAND_INS[kind] : isTool(kind) ? kind : name;
}

/** The reverse, where agents have such a tool. */
export const agentName = (tool: string): string => agentTools([tool])[0] ?? tool;

/** Any other name must look like an agent's, so that a misspelt `read_file` is an error. */
export const isToolName = (name: string): boolean => isTool(name) || /^(?=[A-Z]|.*(?:__|[.:]))[\w.:*-]+$/.test(name);

export const toolName = z
  .string()
  .transform(sandboxName)
  .refine(
    isToolName,
    `must be an agent's tool, such as Read, Bash or mcp__server__tool, or one of ${TOOLS.join(", ")}`,
  );

/** What a rule of `allowed-tools` asks for, such as `Bash(git add:*)` or `WebFetch(domain:example.com)`. */
export function readRule(rule: string): { tool: string; command?: string; host?: string } {
  const [, name = rule, scope] = /^([^(]+)\((.*)\)$/s.exec(rule) ?? [];
  const tool = sandboxName(name);
  if (scope === undefined) return { tool };
  if (tool === "run_shell") return { tool, command: scope.replace(/:?\*.*/s, "").trim() || "*" };
  return tool === "http_get" ? { tool, host: scope.replace(/^domain:/, "").trim() || "*" } : { tool };
}
