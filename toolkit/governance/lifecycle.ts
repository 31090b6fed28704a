import { asFolder, isInside } from "../../core/paths.ts";
import { InputError } from "../../core/util/errors.ts";
import { printable } from "../../core/util/terminal.ts";
import { type AuditEntry, type AuditEvent, nextEntry, type Origin } from "./audit.ts";
import type { GovernedSkill } from "./identity.ts";
import { type Grant, readManifest, type SkillManifest } from "./manifest.ts";

export type Status = "draft" | "tested" | "approved" | "canary" | "active" | "deprecated" | "revoked";

/** One exact content of a skill. Any change gives a new id, which starts with no tests and no approval. */
export interface Version {
  id: string;
  skill: GovernedSkill;
  manifest: SkillManifest;
  status: Status;
  trust: SkillManifest["trust"];
  /** Its only workspace. A global skill has none. */
  home?: string;
  origin?: Origin;
  /** The failures of its last scan that were accepted. Absent if its tests had no scan, as in format 1. */
  accepted?: string[];
  approval?: { by: string; grant: Grant; until: number };
  /** The log index of its last approval, and what the policy allowed at that time besides the grant. */
  approved?: { entry: number; irreversible: boolean; secrets: string[] };
  canary?: { workspace: string; uses: number; until: number; started: number[]; passed: number };
  /** The log index at which a newer version replaced it. Only such a version can be restored. */
  supersededAt?: number;
}

export interface RunRecord {
  id: string;
  state: "started" | "held" | "dropped" | "applied" | "undone";
  /** The hash of its change set. */
  changes?: string;
}

/** Derived entirely from the skills and the log, so a saved registry holds only those. */
export interface State {
  versions: Map<string, Version>;
  /** Keyed by the log index of their start. */
  runs: Map<number, RunRecord>;
  log: AuditEntry[];
}

export const emptyState = (): State => ({ versions: new Map(), runs: new Map(), log: [] });

const LIVE: Status[] = ["approved", "canary", "active"];
const NOT_REVOKED: Status[] = ["draft", "tested", ...LIVE, "deprecated"];

const ALLOWED_STATUSES: Record<Exclude<AuditEvent["type"], "submitted">, Status[]> = {
  tested: ["draft", "tested", "deprecated"],
  approved: ["tested"],
  renewed: LIVE,
  rejected: ["tested"],
  "canary-started": ["approved"],
  reported: ["canary"],
  activated: ["canary"],
  deprecated: LIVE,
  expired: LIVE,
  revoked: NOT_REVOKED,
  restored: ["deprecated"],
  selected: ["canary", "active"],
  loaded: ["active"],
  "run-started": ["canary", "active"],
  "run-ended": [...NOT_REVOKED, "revoked"],
  applied: ["canary", "active"],
  undone: [...NOT_REVOKED, "revoked"],
};

export function versionOf({ versions }: State, id: string): Version {
  const version = versions.get(id);
  if (!version) throw new InputError(`No version has the id ${printable(JSON.stringify(id) ?? "undefined")}.`);
  return version;
}

/** The other versions of the same skill: those with its name and its home. */
export const siblingsOf = ({ versions }: State, { id, skill, home }: Version): Version[] =>
  [...versions.values()].filter((other) => other.id !== id && other.skill.name === skill.name && other.home === home);

export const hasExpired = ({ status, approval, canary }: Version, at: number): boolean =>
  LIVE.includes(status) && (at >= (approval?.until ?? 0) || (status === "canary" && at >= (canary?.until ?? 0)));

export function serves({ status, home, canary }: Version, workspace: string): boolean {
  if (home !== undefined && !isInside(workspace, home)) return false;
  if (status !== "canary" || !canary) return status === "active";
  return isInside(workspace, canary.workspace) && canary.started.length < canary.uses;
}

export const isRestorable = ({ status, supersededAt, approval }: Version, at: number): boolean =>
  status === "deprecated" && supersededAt !== undefined && at < (approval?.until ?? 0);

const refusal = ({ skill, manifest }: Pick<Version, "skill" | "manifest">, problem: string): InputError =>
  new InputError(printable(`${skill.name} ${manifest.version} ${problem}.`));

export function assertStatus(version: Version, type: keyof typeof ALLOWED_STATUSES): void {
  const needed = ALLOWED_STATUSES[type];
  if (!needed.includes(version.status))
    throw refusal(version, `is ${version.status}, and "${type}" needs it to be ${needed.join(" or ")}`);
}

function draftOf(
  state: State,
  { id, workspace, untrusted, origin }: AuditEvent & { type: "submitted" },
  skill?: GovernedSkill,
): Version {
  if (!skill || state.versions.has(id)) throw new InputError("A submission's content is missing, or is there twice.");
  const manifest = readManifest(skill);
  // Being untrusted carries over to new versions and renamed copies, whatever their manifest claims.
  const inherits = [...state.versions.values()].some(
    (other) =>
      other.trust === "untrusted" &&
      (other.skill.instructions === skill.instructions ||
        (other.skill.name === skill.name && other.status !== "revoked")),
  );
  const trust = untrusted || inherits ? "untrusted" : manifest.trust;
  const isGlobal = manifest.scope === "global";
  if (isGlobal && trust !== "trusted")
    throw refusal({ skill, manifest }, "holds text from an untrusted source, and cannot be global");
  return { id, skill, manifest, status: "draft", trust, origin, ...(!isGlobal && { home: asFolder(workspace) }) };
}

type Step = Exclude<AuditEvent, { type: "submitted" }>;

/** Returns the new status, if any. All checks come before any change, so a refused event leaves no trace. */
function advance(state: State, version: Version, event: Step, at: number): Status | undefined {
  const { canary } = version;
  const sibling = (status: Status): Version | undefined =>
    siblingsOf(state, version).find((other) => other.status === status);
  function check(condition: unknown, problem: string): asserts condition {
    if (!condition) throw refusal(version, problem);
  }
  function advanceRun(number: number, from: RunRecord["state"], to: RunRecord["state"]): RunRecord {
    const run = state.runs.get(number);
    check(run?.id === version.id, `has no run ${number}`);
    check(run.state === from, `has the changes of run ${number} ${run.state}, and not ${from}`);
    return Object.assign(run, { state: to });
  }
  switch (event.type) {
    case "tested":
      Object.assign(version, { approval: undefined, approved: undefined, canary: undefined, supersededAt: undefined });
      version.accepted = event.accepted;
      return event.failures.length === 0 ? "tested" : "draft";
    case "approved":
      check(event.until > at, "cannot have an approval that has already expired");
      version.approval = { by: event.by, grant: event.grant, until: event.until };
      version.approved = { entry: state.log.length, irreversible: event.irreversible, secrets: event.secrets };
      return "approved";
    case "renewed":
      check(version.approval && event.until > at, "cannot have an approval that has already expired");
      version.approval = { ...version.approval, by: event.by, until: event.until };
      version.accepted = event.accepted;
      return undefined;
    case "canary-started":
      check(event.until > at, "cannot have a canary that has already ended");
      check(isInside(event.workspace, version.home ?? event.workspace), "belongs to another workspace");
      check(!sibling("canary"), "must wait for the canary of another version to end");
      version.canary = { workspace: event.workspace, uses: event.uses, until: event.until, started: [], passed: 0 };
      return "canary";
    case "reported":
      if (!event.passed) return "deprecated";
      check(canary && canary.started.length < canary.uses, "has no canary use left");
      canary.started.push(state.log.length);
      canary.passed++;
      return undefined;
    case "activated": {
      check(
        canary && canary.passed >= canary.uses,
        `has passed ${canary?.passed} of its canary's ${canary?.uses} uses`,
      );
      const previous = sibling("active");
      if (previous) Object.assign(previous, { status: "deprecated", supersededAt: state.log.length });
      return "active";
    }
    case "restored":
      check(isRestorable(version, at) && !sibling("active"), "cannot be restored");
      version.supersededAt = undefined;
      return "active";
    case "expired":
    case "deprecated":
      check(event.type === "deprecated" || hasExpired(version, at), "has not expired");
      return "deprecated";
    case "rejected":
    case "revoked":
      return "revoked";
    case "loaded":
    case "run-started":
      check(serves(version, event.workspace), "does not serve this workspace, or has no canary use left");
      if (event.type === "loaded") return undefined;
      state.runs.set(state.log.length, { id: version.id, state: "started" });
      if (version.status === "canary") canary?.started.push(state.log.length);
      return undefined;
    case "run-ended": {
      const passed = event.result === "succeeded";
      advanceRun(event.run, "started", passed ? "held" : "dropped").changes = event.changes;
      if (version.status !== "canary" || !canary?.started.includes(event.run)) return undefined;
      if (passed) canary.passed++;
      return passed ? undefined : event.result === "violated" ? "revoked" : "deprecated";
    }
    case "applied":
      check(event.run > (version.approved?.entry ?? 0), `made run ${event.run} under an earlier approval`);
      advanceRun(event.run, "held", "applied");
      return undefined;
    case "undone":
      advanceRun(event.run, "applied", "undone");
      return undefined;
    case "selected":
      return undefined;
  }
}

/** The only way to change the state, both in use and when loading. `skill` accompanies a submission. */
export function record(state: State, at: number, event: AuditEvent, skill?: GovernedSkill): void {
  if (at < (state.log.at(-1)?.at ?? 0)) throw new InputError("Time runs backwards.");
  if (event.type === "submitted") {
    state.versions.set(event.id, draftOf(state, event, skill));
  } else {
    const version = versionOf(state, event.id);
    assertStatus(version, event.type);
    if (event.type !== "expired" && hasExpired(version, at)) throw refusal(version, "has expired");
    version.status = advance(state, version, event, at) ?? version.status;
  }
  state.log.push(nextEntry(state.log, at, event));
}
