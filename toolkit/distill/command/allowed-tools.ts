import type { SkillManifest } from "../../governance/manifest.ts";

/** A bracket, a comma or a star would end the rule, or widen it. */
const isPlain = (text: string): boolean => /^[\w./:@ -]+$/.test(text);

/**
 * Agents use what `allowed-tools` lists without asking. So a draft lists only its own commands, hosts and the project's
 * folder, and an untrusted draft lists nothing.
 */
export function allowedToolsOf({ trust, requested }: SkillManifest): string[] {
  if (trust === "untrusted") return [];
  const { tools, commands, hosts, workspaces } = requested;
  const inProject = workspaces.includes("workspace");
  return [
    ...(tools.includes("read_file") && inProject ? ["Read(./**)"] : []),
    // Rules for Edit cover every tool that writes files.
    ...(tools.includes("write_file") && inProject ? ["Edit(./**)"] : []),
    ...commands.filter(isPlain).map((command) => `Bash(${command}:*)`),
    ...(tools.includes("http_get") ? hosts.filter(isPlain).map((host) => `WebFetch(domain:${host})`) : []),
  ];
}
