import { z } from "zod";
import { isTool, TOOLS, type ToolName } from "../../core/sandbox/tools.ts";
import { agentTools } from "../../core/skill/write-tools.ts";
import { foldName } from "../../core/util/names.ts";

/** What Claude Code, Codex and Gemini CLI call the tools that the sandbox simulates, folded. */
const AGENT_NAMES: Partial<Record<ToolName, string[]>> = {
  read_file: ["read", "grep", "glob", "ls", "notebookread", "listdirectory", "readmanyfiles"],
  write_file: ["write", "edit", "multiedit", "notebookedit", "applypatch", "replace"],
  run_shell: ["bash", "shell", "execcommand", "shellcommand", "runshellcommand"],
  http_get: ["webfetch"],
};

/** The sandbox's name for a tool. A tool that it does not simulate keeps its own. */
export const sandboxName = (name: string): string =>
  TOOLS.find((tool) => AGENT_NAMES[tool]?.includes(foldName(name))) ?? name;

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
