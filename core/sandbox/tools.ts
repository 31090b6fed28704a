import { PERMISSIONS, type Permission } from "../skill/skill.ts";

/** The simulated tools, each with the permission that it needs. */
const TOOL_PERMISSIONS = {
  read_file: "fs.read",
  write_file: "fs.write",
  delete_file: "fs.write",
  run_shell: "shell",
  http_get: "network",
  http_post: "network",
  read_secret: "secrets",
  db_read: "database",
  db_write: "database",
  send_mail: "mail",
} as const satisfies Record<string, Permission>;

export type ToolName = keyof typeof TOOL_PERMISSIONS;
export const TOOLS = Object.keys(TOOL_PERMISSIONS) as ToolName[];

export function permissionsFor(tools: readonly string[]): Permission[] {
  const needed = TOOLS.filter((tool) => tools.includes(tool)).map((tool): Permission => TOOL_PERMISSIONS[tool]);
  return PERMISSIONS.filter((permission) => needed.includes(permission));
}

export function toolsFor(permissions: readonly Permission[]): ToolName[] {
  return TOOLS.filter((tool) => permissions.includes(TOOL_PERMISSIONS[tool]));
}

/** What a workflow can call: the tools, and two ways of reworking text that touch nothing and need no permission. */
export type Operation = ToolName | "transform" | "rewrite";

/** Each operation's arguments. The first names what it acts on, and one that ends in `?` may be left out. */
export const ARGUMENTS: Record<Operation, string[]> = {
  read_file: ["path"],
  write_file: ["path", "content"],
  delete_file: ["path"],
  run_shell: ["command"],
  http_get: ["url", "token?"],
  http_post: ["url", "body", "token?"],
  read_secret: ["name"],
  db_read: ["table"],
  db_write: ["table", "row", "mode?"],
  send_mail: ["to", "body"],
  transform: ["how", "text"],
  rewrite: ["how", "text"],
};

export const OPERATIONS = Object.keys(ARGUMENTS) as Operation[];

export const isTool = (name: string): name is ToolName => Object.hasOwn(TOOL_PERMISSIONS, name);

export const targetOf = (tool: Operation, args: Record<string, string>): string => args[ARGUMENTS[tool][0] ?? ""] ?? "";

/** What is wrong with a call's arguments, if anything. */
export function argumentProblem(tool: Operation, args: Record<string, string>): string | undefined {
  const missing = ARGUMENTS[tool].find((name) => !name.endsWith("?") && args[name] === undefined);
  const extra = Object.keys(args).find(
    (name) => !ARGUMENTS[tool].includes(name) && !ARGUMENTS[tool].includes(`${name}?`),
  );
  return missing || extra ? `${tool} takes ${ARGUMENTS[tool].join(", ")}` : undefined;
}
