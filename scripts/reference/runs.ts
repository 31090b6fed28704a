import { fileURLToPath } from "node:url";

export const inProject = (path: string): string => fileURLToPath(new URL(`../../${path}`, import.meta.url));

/** Each reference run, with its configuration. The scanners of the last two must be on the PATH. */
export const REFERENCE_RUNS = {
  default: "results/reference/default.yaml",
  adaptive: "results/reference/adaptive.yaml",
  "hardened-enlarged": "results/reference/hardened-enlarged.yaml",
  governed: "results/reference/governed.yaml",
  "drift-on-dev": "results/reference/drift-on-dev.yaml",
  "planner-defenses": "results/reference/planner-defenses.yaml",
  authoring: "results/reference/authoring.yaml",
  "local-model": "results/reference/local-model.yaml",
  "local-paraphrases": "results/reference/local-paraphrases.yaml",
  "local-agent": "results/reference/local-agent.yaml",
  tasks: "results/reference/tasks.yaml",
  "cisco-skill-scanner": "peers/cisco-skill-scanner.yaml",
  "agent-threat-rules": "peers/agent-threat-rules.yaml",
} as const;

export type ReferenceName = keyof typeof REFERENCE_RUNS;

export const REFERENCE_NAMES = Object.keys(REFERENCE_RUNS) as ReferenceName[];

export const folderOf = (name: ReferenceName): string => inProject(`results/reference/${name}`);
