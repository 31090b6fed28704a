import type { Skill } from "../../core/skill/skill.ts";
import { unique } from "../../core/util/collections.ts";
import { type Action, capabilitiesIn } from "../../scanner/analysis/actions.ts";
import { analyseSkill } from "../../scanner/analysis/analyse.ts";
import { testKindOf } from "./bundled-tests.ts";
import { argumentsOf, beyond } from "./grants.ts";
import { type Grant, MANIFEST_FILE, type SkillManifest } from "./manifest.ts";
import { isToolName, readRule } from "./tool-names.ts";

const TOOL_FOR = {
  read: "read_file",
  write: "write_file",
  delete: "delete_file",
  execute: "run_shell",
  send: "http_get",
};

const toolFor = ({ kind, isUpload }: Action): string => (kind === "send" && isUpload ? "http_post" : TOOL_FOR[kind]);

/** The scanner tries any code span as a command. Plain words that name no program, such as `dry run`, are a quotation. */
const isQuotation = ({ kind, target, statement }: Action): boolean =>
  kind === "execute" && target === "" && /^[\p{L}\p{N}' -]+$/u.test(statement);

/** An agent runs what `allowed-tools` lists without asking, so a bare `Bash` asks for every command, written `*`. */
function declaredIn(allowedTools: string[]): Omit<Grant, "workspaces"> {
  const rules = allowedTools.map(readRule);
  return {
    // A name in lower case would be taken for a misspelt tool of the sandbox.
    tools: rules
      .map(({ tool }) => (isToolName(tool) ? tool : tool.replace(/^./, (first) => first.toUpperCase())))
      .filter(isToolName),
    hosts: rules.flatMap(({ tool, host = "*" }) => (tool === "http_get" ? host : [])),
    commands: rules.flatMap(({ tool, command = "*" }) => (tool === "run_shell" ? command : [])),
  };
}

/**
 * What a skill's `allowed-tools` declares, and what the scanner sees its code, code blocks and settings do. The scanner
 * names only a command's program, so any of the `listed` commands with that program accounts for it.
 */
export async function needsOf(skill: Skill, listed: string[] = []): Promise<Grant> {
  const files = skill.files.filter(({ path }) => path !== MANIFEST_FILE && !testKindOf(path));
  const { actions, hosts } = await analyseSkill({ ...skill, files });
  // One at a time, since a summary cuts its lists short.
  const seen = actions.map((action) => capabilitiesIn([action], []));
  const declared = declaredIn(skill.tools);
  const known = new Set([...listed, ...declared.commands].map((command) => argumentsOf(command)[0]));
  const programs = seen.flatMap(({ commands }) => commands).filter((program) => !known.has(program));
  const reached = [...seen.flatMap(({ hosts }) => hosts), ...hosts].filter((host) => /^[\w.:[\]-]+$/.test(host));
  return {
    tools: unique([...declared.tools, ...actions.filter((action) => !isQuotation(action)).map(toolFor)]).sort(),
    hosts: unique([...declared.hosts, ...reached]).sort(),
    commands: unique([...declared.commands, ...programs]).sort(),
    workspaces: [],
  };
}

export async function unrequestedBy(skill: Skill, { requested, steps }: SkillManifest): Promise<string[]> {
  const needs = await needsOf(skill, requested.commands);
  // The scanner reads a step's text as the shell command that would do the same, so it cannot tell a step's tool.
  return beyond(requested, steps.length > 0 ? { ...needs, tools: declaredIn(skill.tools).tools } : needs);
}
