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
