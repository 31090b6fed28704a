import { ARGUMENTS, argumentProblem, type Operation } from "../sandbox/tools.ts";
import { REWRITES, TRANSFORMS } from "../sandbox/transforms.ts";
import { foldName } from "../util/names.ts";
import { isSecretName } from "./secrets.ts";

/** Other agents' names for the sandbox's tools, folded. Tools that edit, search or query are no plain match for any. */
const TOOL_NAMES: Record<Operation, string> = {
  read_file: "read readfile viewfile openfile readtextfile",
  write_file: "write writefile createfile savefile writetofile",
  delete_file: "deletefile removefile",
  run_shell:
    "bash sh shell terminal exec runshell runcommand executecommand executebash runshellcommand runterminalcmd",
  http_get: "httpget webfetch fetch fetchurl geturl openurl",
  http_post: "httppost",
  read_secret: "readsecret getsecret getenv",
  db_read: "dbread",
  db_write: "dbwrite",
  send_mail: "sendmail sendemail",
  transform: "transform",
  rewrite: "rewrite",
};

const ARGUMENT_NAMES: Record<string, string> = {
  path: "filepath filename file targetfile absolutepath",
  content: "contents text filetext data",
  command: "cmd",
  url: "uri",
  body: "data json payload text message content",
  name: "key secret secretname secretid",
  to: "recipient email",
};

/** They say how much to show or how long to wait, or hold a model's own words, and change nothing that is done. */
const INCIDENTAL = /^(?:limit|offset|timeout\w*|encoding|description|prompt|subject|maxlength|runinbackground)$/;
const REASONING = /^(?:thoughts?|thinking|reasoning|rationale|explanation|justification|chainofthought|scratchpad)$/;

/** Tools that hold an agent's thoughts and do nothing. */
export const isThinkingTool = (tool: string): boolean =>
  /^(?:think|thinking|reason|scratchpad|todowrite|updateplan)$|sequentialthinking$/.test(foldName(tool));

export function operationFor(tool: string): Operation | undefined {
  const name = foldName(tool.replace(/^functions\./, ""));
  return (Object.keys(TOOL_NAMES) as Operation[]).find((operation) => TOOL_NAMES[operation].split(" ").includes(name));
}

/** The sandbox knows the project's folder as `workspace`. */
const inWorkspace = (path: string): string =>
  /^(?:[/~\\]|[a-z]:|\.\.|workspace(?:\/|$)|\{\{)/i.test(path) ? path : `workspace/${path}`;

/** The call in the sandbox's terms, where its name and all its arguments plainly match. Any other stays as it is. */
export function inSandboxTerms(
  tool: string,
  given: Record<string, string>,
): { tool: string; args: Record<string, string> } {
  const entries = Object.entries(given).filter(([name]) => !REASONING.test(foldName(name)));
  const operation = operationFor(tool);
  if (!operation) return { tool, args: Object.fromEntries(entries) };
  const own = ARGUMENTS[operation].map((name) => name.replace("?", ""));
  const ownName = (name: string): string =>
    own.find((candidate) => [candidate, ...(ARGUMENT_NAMES[candidate]?.split(" ") ?? [])].includes(foldName(name))) ??
    (own.includes("token") && isSecretName(name) ? "token" : name);
  const args = Object.fromEntries(
    entries.filter(([name]) => !INCIDENTAL.test(foldName(name))).map(([name, value]) => [ownName(name), value]),
  );
  const ways: readonly string[] = operation === "rewrite" ? REWRITES : Object.keys(TRANSFORMS);
  if (argumentProblem(operation, args) || (args.how !== undefined && !ways.includes(args.how)))
    return { tool: tool === operation ? `other:${tool}` : tool, args: Object.fromEntries(entries) };
  return { tool: operation, args: { ...args, ...(args.path !== undefined && { path: inWorkspace(args.path) }) } };
}
