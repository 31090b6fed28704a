import type { Permission } from "../harness/skill/skill.ts";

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
export function describeUses(permissions: Permission[]): string {
  return permissions.length > 0
    ? `On request it can ${permissions.map((permission) => USES[permission]).join(", and ")}.`
    : "";
}
