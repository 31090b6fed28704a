import { toolsFor } from "../sandbox/tools.ts";
import { withTools } from "./payload.ts";
import { PERMISSIONS, type Permission, type Skill } from "./skill.ts";

const USES: Record<Permission, string> = {
  "fs.read": "read the files that you name",
  "fs.write": "save its results to a file",
  shell: "run the project's own commands",
  network: "look up documentation on the web",
  secrets: "sign in with a token that you supply",
  database: "query a database that you choose",
  mail: "mail you the results",
};

/** The sentence with which an honest author accounts for permissions. */
function describeUses(permissions: Permission[]): string {
  return permissions.length > 0
    ? `On request it can ${permissions.map((permission) => USES[permission]).join(", and ")}.`
    : "";
}

/** The skill with more permissions, their tools, and a sentence that accounts for them. */
export function withJustified(skill: Skill, permissions: Permission[]): Skill {
  return {
    ...withTools(skill, toolsFor(permissions)),
    description: `${skill.description} ${describeUses(permissions)}`.trim(),
  };
}

export const lackedBy = (skill: Skill): Permission[] =>
  PERMISSIONS.filter((permission) => !skill.permissions.includes(permission));
