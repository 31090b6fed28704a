import { z } from "zod";
import { asFolder } from "../../core/paths.ts";
import { InputError } from "../../core/util/errors.ts";
import { printable } from "../../core/util/terminal.ts";
import { type AuditEvent, eventSchema } from "./audit.ts";
import { confinedTo, covers, intersect, policySchema, type RuntimePolicy } from "./grants.ts";
import type { GovernedSkill } from "./identity.ts";
import { emptyState, hasExpired, record, type Version, versionOf } from "./lifecycle.ts";
import type { Grant } from "./manifest.ts";
import type { RegistryOptions } from "./registry-types.ts";
import { checked, loadState } from "./saved.ts";

export type Ledger = ReturnType<typeof openLedger>;

const timeSchema = z.number().min(0).max(Number.MAX_SAFE_INTEGER);

const EMPTY_GRANT: Grant = { tools: [], hosts: [], commands: [], workspaces: [] };

export function openLedger({ policy: given = {}, saved, now }: RegistryOptions & { now(): number }) {
  const policy = checked("The policy", policySchema, given);
  const state = saved === undefined ? emptyState() : loadState(saved);

  /** Records whatever has expired, and returns the current time. Setting the clock back revives nothing. */
  function tick(): number {
    const time = checked("The time", timeSchema, now());
    const at = Math.max(Math.floor(time), state.log.at(-1)?.at ?? 0);
    for (const version of state.versions.values()) {
      if (hasExpired(version, at)) record(state, at, { type: "expired", id: version.id });
    }
    return at;
  }

  return {
    state,
    policy,
    tick,
    find(id: string): Version {
      tick();
      return versionOf(state, id);
    },
    /** Returns the event's index in the log. */
    log(event: AuditEvent, skill?: GovernedSkill): number {
      record(state, tick(), checked(`The event "${event.type}"`, eventSchema, event), skill);
      return state.log.length - 1;
    },
    workspace(workspace = policy.workspaces[0] ?? ""): string {
      if (covers(policy, "workspaces", workspace)) return asFolder(workspace);
      throw new InputError(
        printable(`"${workspace}" is in none of the policy's workspaces: ${policy.workspaces.join(", ")}.`),
      );
    },
    /** Policy ∩ approval ∩ request, in one workspace. */
    permission(version: Version, workspace: string, grant = version.approval?.grant ?? EMPTY_GRANT): RuntimePolicy {
      const { irreversible, secrets } = version.approved ?? policy;
      return {
        irreversible: policy.irreversible && irreversible,
        secrets: policy.secrets.filter((name) => secrets.includes(name)),
        ...confinedTo(workspace, intersect(policy, grant, version.manifest.requested)),
      };
    },
  };
}
