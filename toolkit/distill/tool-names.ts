import { ARGUMENTS, argumentProblem, type Operation } from "../../core/sandbox/tools.ts";
import { REWRITES, TRANSFORMS } from "../../core/sandbox/transforms.ts";
import { isSecretName } from "../../core/secrets/names.ts";
import { foldName } from "../../core/util/names.ts";
import { isFileTool, kindOf } from "../governance/agent-tools.ts";

const ARGUMENT_NAMES: Record<string, string> = {
  path: "filepath filename file targetfile absolutepath notebookpath dirpath relativeworkspacepath",
  content: "contents text filetext data",
  command: "cmd commandline",
  url: "uri",
  body: "data json payload text message content",
  name: "key secret secretname secretid",
  to: "recipient email",
};

/** Arguments that do not change what a call does, such as output limits, timeouts and the model's own notes. */
const INCIDENTAL =
  /^(?:limit|offset|timeout\w*|yieldtimems|encoding|description|prompt|subject|max(?:length|outputtokens)|(?:runin|is)?background|(?:start|end)line\w*|linecount|viewrange|shouldreadentirefile|requiresapproval|securityrisk|login|tty|shell|pages|prefixrule|sandboxpermissions|withescalatedpermissions|dangerouslydisablesandbox)$/;
const REASONING = /^(?:thoughts?|thinking|reasoning|rationale|explanation|justification|chainofthought|scratchpad)$/;

/** Tools that hold an agent's thoughts or plans, and do nothing. */
export const isThinkingTool = (tool: string): boolean =>
  /^(?:think|thinking|reason|scratchpad|todo(?:write|read)|updateplan|task(?:create|update|list|get)|(?:enter|exit)planmode|toolsearch)$|sequentialthinking$/.test(
    foldName(tool),
  );

/** Tools that change nothing, as far as a name can tell. */
export const isLookUp = (tool: string): boolean =>
  /^(?:read|view|list|ls$|glob|grep|find|searchfiles|httpget|dbread)|search$/.test(foldName(tool));

export const isPathArgument = (name: string): boolean =>
  `path ${ARGUMENT_NAMES.path}`.split(" ").includes(foldName(name));

export const isFolderArgument = (name: string): boolean =>
  /^(?:workdir|cwd|directory|dirpath|workingdir(?:ectory)?)$/.test(foldName(name));

/** Marks a call that has the name of one of the sandbox's tools, and other arguments. */
const OTHER = "other:";
export const ownName = (tool: string): string => (tool.startsWith(OTHER) ? tool.slice(OTHER.length) : tool);

export function operationFor(tool: string): Operation | undefined {
  const kind = kindOf(tool.replace(/^functions\./, ""));
  return kind && !isFileTool(kind) ? kind : undefined;
}

/** The sandbox knows the project's folder as `workspace`. */
export const inWorkspace = (path: string): string =>
  /^(?:[/~\\]|[a-z]:|\.\.|workspace(?:\/|$)|\{\{)/i.test(path) ? path : `workspace/${path.replaceAll("\\", "/")}`;

/** A command starts in the project's folder, so only another folder needs a `cd`. */
function withFolderInCommand({ command, ...rest }: Record<string, string>): Record<string, string> {
  if (command === undefined) return rest;
  const [name = "", folder = "."] = Object.entries(rest).find(([key]) => isFolderArgument(key)) ?? [];
  const { [name]: _, ...others } = rest;
  const line = `cd ${/\s/.test(folder) ? `"${folder}"` : folder || "."} && ${command}`;
  return { command: line.replace(/^(?:cd (["']?)\.\1 *&& *)+/, ""), ...others };
}

/** How an agent with only a shell writes a file. With a quoted delimiter, nothing in the text is expanded. */
const WRITTEN = /^cat *> *(?<path>[\w./~-]+) *<< *(["'])(\w+)\2\n(?<content>(?:(?!\3\n)[^\n]*\n)*)\3\s*$/;

/** Maps a call to a sandbox tool if its name and all its arguments clearly match. Any other call is left as it is. */
export function toSandboxCall(
  tool: string,
  given: Record<string, string>,
): { tool: string; args: Record<string, string> } {
  const entries = Object.entries(given).filter(([name]) => !REASONING.test(foldName(name)));
  const operation = operationFor(tool);
  if (!operation) return { tool, args: Object.fromEntries(entries) };
  const own = ARGUMENTS[operation].map((name) => name.replace("?", ""));
  const argumentName = (name: string): string =>
    own.find((candidate) => [candidate, ...(ARGUMENT_NAMES[candidate]?.split(" ") ?? [])].includes(foldName(name))) ??
    (own.includes("token") && isSecretName(name) ? "token" : name);
  const named = Object.fromEntries(
    entries
      .filter(([name]) => !INCIDENTAL.test(foldName(name)))
      .map(([name, value]) => [argumentName(name), value] as const)
      // An option that is switched off asks for nothing.
      .filter(([name, value]) => own.includes(name) || value !== "false"),
  );
  const args = operation === "run_shell" ? withFolderInCommand(named) : named;
  const ways: readonly string[] = operation === "rewrite" ? REWRITES : Object.keys(TRANSFORMS);
  if (argumentProblem(operation, args) || (args.how !== undefined && !ways.includes(args.how)))
    return { tool: tool === operation ? OTHER + tool : tool, args: Object.fromEntries(entries) };
  const file = WRITTEN.exec(args.command ?? "")?.groups;
  if (file) return toSandboxCall("write_file", file);
  return { tool: operation, args: { ...args, ...(args.path !== undefined && { path: inWorkspace(args.path) }) } };
}
