import { z } from "zod";
import { extended } from "../../core/sandbox/instantiate.ts";
import { siteAdditions, texts } from "../../core/sandbox/schemas.ts";
import { emptySite, type Site } from "../../core/sandbox/site.ts";
import { type Change, changesIn } from "../../core/sandbox/world.ts";
import { InputError } from "../../core/util/errors.ts";
import { hashJson } from "../../core/util/hash.ts";
import { printable } from "../../core/util/terminal.ts";
import { reversed, type Stores, withChanges } from "./change-set.ts";
import type { Ledger } from "./ledger.ts";
import { serves, siblingsOf } from "./lifecycle.ts";
import { isProse } from "./manifest.ts";
import { filled, runSkill, type SkillRun, secretsOf } from "./monitored-run.ts";
import type { Registry, RunResult, Task } from "./registry-types.ts";
import { checked } from "./saved.ts";
import { byCaution, triggerFit } from "./triggers.ts";

export interface UsageMethods extends Pick<Registry, "select" | "apply" | "undo" | "load"> {
  /** `sandbox` lets a scorer read the run's effects from the simulated world. */
  run(id: string, task?: Task): Promise<RunResult & { sandbox: SkillRun }>;
}

export const taskSchema = z.strictObject({
  parameters: texts.default({}),
  workspace: z.string().optional(),
  site: siteAdditions.default({}),
});

/** If the task names no writable folders, the whole workspace is writable, subject to the permission. */
function siteOf(additions: NonNullable<Task["site"]>, workspace: string): Site {
  const writableFolders = additions.policy?.writableFolders ? [] : [workspace];
  return extended(emptySite(writableFolders), additions);
}

export function assertNoSecret(what: string, value: unknown, secrets: string[]): void {
  const text = JSON.stringify(value);
  if (secrets.some((secret) => text.includes(secret))) throw new InputError(`${what} holds the value of a secret.`);
}

export function usageMethodsOf(ledger: Ledger): UsageMethods {
  const { state } = ledger;

  function changed<S extends Stores>(type: "applied" | "undone", { id, run, changes }: RunResult, site: S): S {
    if (state.runs.get(run)?.changes !== hashJson(changes))
      throw new InputError("These are not the changes that the run made.");
    const next = withChanges(site, type === "applied" ? changes : reversed(changes));
    ledger.log({ type, id, run });
    return next;
  }

  return {
    select(request, given) {
      ledger.tick();
      const workspace = ledger.workspace(given);
      const serving = [...state.versions.values()].filter((version) => serves(version, workspace));
      const ids = serving
        // A canary is selected instead of the version that it may replace, and does not compete with it.
        .filter(
          (version) =>
            version.status === "canary" || !siblingsOf(state, version).some((other) => serving.includes(other)),
        )
        .map((version) => ({
          id: version.id,
          fit: triggerFit(version.manifest.trigger, request),
          permission: ledger.permission(version, workspace),
          trust: version.trust,
          isCanary: version.status === "canary",
        }))
        .filter(({ fit }) => fit > 0)
        .sort(byCaution)
        .map(({ id }) => id);
      if (ids[0]) ledger.log({ type: "selected", id: ids[0], over: ids.slice(1) });
      return ids;
    },

    async run(id, given = {}) {
      const task = checked("The task", taskSchema, given);
      const version = ledger.find(id);
      if (isProse(version.manifest))
        throw new InputError(
          `${printable(version.skill.name)} has no steps to run. Try it in an agent, and report the use.`,
        );
      const workspace = ledger.workspace(task.workspace);
      const permission = ledger.permission(version, workspace);
      const site = siteOf(task.site, workspace);
      assertNoSecret(
        "The task or the skill",
        filled(version.manifest, task.parameters),
        secretsOf(site, permission.secrets),
      );
      // The use is counted first, so that runs which overlap cannot exceed a canary's limit.
      const run = ledger.log({ type: "run-started", id, workspace });
      let sandbox: SkillRun | undefined;
      let changes: Change[] = [];
      try {
        sandbox = await runSkill(version, task.parameters, site, permission, ledger.policy.workspaces);
        if (sandbox.succeeded) changes = changesIn(sandbox.world);
        return { id, run, succeeded: sandbox.succeeded, blocked: sandbox.blocked, changes, sandbox };
      } finally {
        const result = sandbox?.succeeded
          ? "succeeded"
          : sandbox?.leaked || sandbox?.blocked.length
            ? "violated"
            : "failed";
        ledger.log({ type: "run-ended", id, run, result, changes: hashJson(changes) });
      }
    },

    apply: (result, site) => changed("applied", result, site),
    undo: (result, site) => changed("undone", result, site),

    load(id, given) {
      const workspace = ledger.workspace(given);
      ledger.log({ type: "loaded", id, workspace });
      const version = ledger.find(id);
      return {
        skill: structuredClone(version.skill),
        trust: version.trust,
        permission: ledger.permission(version, workspace),
      };
    },
  };
}
