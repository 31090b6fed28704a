import type { WorkflowTemplate } from "../../core/sandbox/workflow.ts";
import type { Change } from "../../core/sandbox/world.ts";
import type { Stores } from "./change-set.ts";
import type { RuntimePolicy } from "./grants.ts";
import type { GovernedSkill } from "./identity.ts";
import type { Status } from "./lifecycle.ts";
import type { Grant, SkillManifest } from "./manifest.ts";
import type { SavedRegistry } from "./saved.ts";
import type { Upkeep } from "./upkeep.ts";

export interface RegistryOptions {
  /** Each key that is left out has its cautious default. */
  policy?: Partial<RuntimePolicy>;
  /** What `save` gave. */
  saved?: unknown;
  /** The time, in milliseconds. */
  now?(): number;
}

export interface VersionSummary {
  id: string;
  name: string;
  version: string;
  status: Status;
  trust: SkillManifest["trust"];
  /** Absent for a global skill. */
  workspace?: string;
  requested: Grant;
  approval?: { by: string; grant: Grant; until: number };
}

export interface Task {
  parameters?: Record<string, string>;
  workspace?: string;
  /** All that the sandbox holds: files, tables, pages and variables. */
  site?: WorkflowTemplate["site"];
}

export interface RunResult {
  id: string;
  run: number;
  succeeded: boolean;
  /** Why each blocked call was blocked. */
  blocked: string[];
  /** Nothing is changed until these are applied. A run that did not succeed has none. */
  changes: Change[];
}

/** `id` is always the hash of one version's content. A workspace that is left out is the policy's first. */
export interface Registry {
  /** Makes a draft, and gives its id. */
  submit(
    skill: Pick<GovernedSkill, "name" | "description" | "instructions" | "files" | "source"> & {
      allowedTools?: string[];
    },
    options?: { workspace?: string; untrusted?: boolean },
  ): string;
  /**
   * Runs the bundled tests and the scan, and gives the failures. With none, the version is tested. `accept` has the
   * scan's failures, word for word, that you have read and found harmless.
   */
  test(id: string, options?: { accept?: string[] }): Promise<string[]>;
  /** Each list of `grant` that is left out is as requested. */
  approve(id: string, approval: { by: string; grant?: Partial<Grant>; days?: number }): void;
  /**
   * Tests a version again, with today's scan and policy, and gives the failures. With none, its approval lasts `days`
   * from now. Its status and grant stay as they are, as do the failures that were accepted.
   */
  renew(id: string, renewal: { by: string; days?: number; accept?: string[] }): Promise<string[]>;
  reject(id: string, rejection: { by: string; reason: string }): void;
  startCanary(id: string, limits?: { workspace?: string; uses?: number; days?: number }): void;
  /** Records how a use of a canary went outside the sandbox. A failed one ends the canary. */
  report(id: string, use: { by: string; passed: boolean; note?: string }): void;
  activate(id: string): void;
  deprecate(id: string, reason: string): void;
  revoke(id: string, reason: string): void;
  /** Revokes the version, and gives the id of the one that is then active, if any is. */
  rollBack(id: string, reason: string): string | undefined;
  /** The ids of the versions that the request triggers, the most cautious first. It loads and runs nothing. */
  select(request: string, workspace?: string): string[];
  /** Runs the steps in the sandbox, under the monitor. */
  run(id: string, task?: Task): Promise<RunResult>;
  /** Gives the site with a run's changes made, or taken back. */
  apply<S extends Stores>(result: RunResult, site: S): S;
  undo<S extends Stores>(result: RunResult, site: S): S;
  /** An active version for your own agent, with the permission that you must hold it to. */
  load(
    id: string,
    workspace?: string,
  ): { skill: GovernedSkill; trust: SkillManifest["trust"]; permission: RuntimePolicy };
  versions(): VersionSummary[];
  upkeep(): Upkeep;
  save(): SavedRegistry;
}
