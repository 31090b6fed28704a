import type { Check } from "../sandbox/checks.ts";
import type { Step } from "../sandbox/step.ts";
import type { ToolName } from "../sandbox/tools.ts";

/** What a skill may do. Each list is closed: what it does not name is denied. */
export interface Grant {
  tools: ToolName[];
  /** Hosts and mail domains that may be reached. */
  hosts: string[];
  /** Shell commands, by how they start. */
  commands: string[];
  /** Folders in which files may be read or written. */
  workspaces: string[];
}

/** The content of `skill.yaml`: the part of a learned skill that is read by code and not by a model. */
export interface SkillManifest {
  formatVersion: 1;
  name: string;
  version: string;
  level: "planning" | "functional" | "atomic";
  /** `untrusted` if any of its text came from a web page, a tool's output or an outside document. */
  trust: "trusted" | "untrusted";
  scope: "workspace" | "global";
  /** Phrases of the requests that it serves, and of those that it must leave alone. */
  trigger: { positive: string[]; negative: string[] };
  requested: Grant;
  /** The `{{names}}` in the steps that a task fills in. */
  parameters: string[];
  steps: Step[];
  /** What holds in the sandbox after a good run. */
  verification: Check[];
}
