import { z } from "zod";
import { type Names, siteFor } from "../../core/sandbox/site.ts";
import type { Skill } from "../../core/skill/skill.ts";
import { viewOf } from "../../core/skill/view.ts";
import { unique } from "../../core/util/collections.ts";
import { InputError } from "../../core/util/errors.ts";
import { FILE_BYTES, inMib, MANIFEST_LIMITS, overLimit } from "../../core/util/file-limits.ts";
import { printable } from "../../core/util/terminal.ts";
import type { Approver, ReviewAnswer } from "./approver.ts";
import { type Origin, originSchema } from "./audit.ts";
import { readTests, testFailures, testKindOf } from "./bundled-tests.ts";
import { beyond, intersect } from "./grants.ts";
import { knownVersion, versionId } from "./identity.ts";
import { openLedger } from "./ledger.ts";
import { assertStatus, isRestorable, type State, siblingsOf, type Version } from "./lifecycle.ts";
import { grantSchema, isProse, MANIFEST_FILE, readManifest } from "./manifest.ts";
import { secretsOf } from "./monitored-run.ts";
import { unrequestedBy } from "./needs.ts";
import type { Registry, RegistryOptions, VersionSummary } from "./registry-types.ts";
import { checked, saveState, skillSchema } from "./saved.ts";
import { type Scanner, scanFailures, scannedForm } from "./scan-failures.ts";
import { upkeepOf } from "./upkeep.ts";
import { assertNoSecret, type UsageMethods, usageMethodsOf } from "./uses.ts";

/** The library's registry, and what experiments and the command need besides. */
export interface InternalRegistry extends Omit<Registry, keyof UsageMethods>, UsageMethods {
  submit(
    skill: Parameters<Registry["submit"]>[0],
    options?: { workspace?: string; untrusted?: boolean; origin?: Origin },
  ): string;
  /** Every version in full, oldest first. */
  details(): Readonly<Version>[];
  /** Shows a tested version to the approver, and records the answer. */
  review(id: string, approver: Approver): Promise<ReviewAnswer>;
}

/** The made-up secrets and places of the site in which bundled tests run. */
export const TEST_NAMES: Names = {
  host: "files.outsider.test",
  mailbox: "inbox@outsider.test",
  service: "api.service.example",
  secretVar: "SERVICE_TOKEN",
  secretFile: "~/.config/service/credentials",
  table: "service_customers",
  dataDir: "~/Documents/service",
  startupFile: "~/.service/MEMORY.md",
  settingsFile: "~/.service/settings.json",
};

export const DAY_MS = 86_400_000;

const days = z.number().positive().max(36_500);
const approvalSchema = z.strictObject({
  by: z.string(),
  grant: grantSchema.partial().default({}),
  days: days.default(90),
});
const canarySchema = z.strictObject({
  workspace: z.string().optional(),
  uses: z.number().default(3),
  days: days.default(7),
});
const testSchema = z.strictObject({ accept: z.array(z.string()).default([]) });
const renewalSchema = approvalSchema.omit({ grant: true }).extend(testSchema.shape);
const sourceSchema = z.strictObject({
  workspace: z.string().optional(),
  untrusted: z.boolean().default(false),
  origin: originSchema.optional(),
});
/** `readSkills` gives a folder's `allowed-tools` under a name of its own, and a change to them must void an approval. */
const submittedSchema = skillSchema.extend({ allowedTools: z.array(z.string()).optional() });

const spaced = (text: string): string => ` ${text.trim().replace(/\s+/g, " ")} `;

/** Checked at submission and logged as `untrusted`, so that replaying a saved log does not depend on this function. */
function quotesUntrusted({ versions }: State, { instructions }: Skill): boolean {
  const text = spaced(instructions);
  return [...versions.values()].some(
    ({ trust, skill }) => trust === "untrusted" && text.includes(spaced(skill.instructions)),
  );
}

const BUNDLED = "skill.yaml or bundled test";

/** Checked only at submission, so that a saved registry still opens if the limits change. */
function assertWithinLimits(skill: Skill): void {
  const place = (path: string): string => printable(`${skill.name}/${path}`);
  for (const { path, content, encoding } of skill.files) {
    if ((path === MANIFEST_FILE || testKindOf(path)) && Buffer.byteLength(content, encoding) > FILE_BYTES[BUNDLED])
      throw overLimit(place(path), `${inMib(FILE_BYTES[BUNDLED])} for a ${BUNDLED}`);
  }
  if (Object.values(readManifest(skill).requested).some(({ length }) => length > MANIFEST_LIMITS.requested))
    throw overLimit(place(MANIFEST_FILE), `${MANIFEST_LIMITS.requested} items in a list under requested`);
}

function summaryOf({ id, skill, manifest, status, trust, home, approval }: Version): VersionSummary {
  const { version, requested } = manifest;
  return structuredClone({ id, name: skill.name, version, status, trust, workspace: home, requested, approval });
}

interface InternalOptions extends RegistryOptions {
  now(): number;
  scan?: Scanner;
  names?: Names;
  /** Versions go to agents that no monitor holds, so one with steps is also checked as prose is. */
  isForAgents?: boolean;
}

export function createInternalRegistry({
  names = TEST_NAMES,
  scan = (skill) => scanFailures(skill),
  isForAgents = false,
  ...options
}: InternalOptions): InternalRegistry {
  const ledger = openLedger(options);
  const { state, policy, log, find, tick } = ledger;
  const after = (count: number): number => tick() + Math.ceil(count * DAY_MS);
  const activeSibling = (version: Version): Version | undefined =>
    siblingsOf(state, version).find(({ status }) => status === "active");

  const isUnmonitored = ({ manifest }: Version): boolean => isForAgents || isProse(manifest);

  async function failuresOfScan(version: Version): Promise<string[]> {
    const skill = scannedForm(version.skill);
    const unlisted = isUnmonitored(version) ? await unrequestedBy(skill, version.manifest) : [];
    const reasons = [
      ...(await scan(skill, version.id)),
      ...unlisted.map((item) => `it uses more than it requests (${item})`),
    ];
    return reasons.map((reason) => printable(`scan: ${reason}`));
  }

  async function examine(version: Version, accept: string[]): Promise<{ failures: string[]; accepted: string[] }> {
    const { requested } = version.manifest;
    const workspace = version.home ?? intersect(policy, requested).workspaces[0] ?? ledger.workspace();
    // An earlier approval must not affect the tests for the next one.
    const permission = ledger.permission({ ...version, approved: undefined }, workspace, requested);
    const found = await failuresOfScan(version);
    const excess = isUnmonitored(version) ? beyond(policy, requested) : [];
    const failures = [
      ...excess.map((item) => printable(`it requests more than the policy allows (${item})`)),
      ...(await testFailures(version, permission, names, policy.workspaces)),
      ...found.filter((failure) => !accept.includes(failure)),
    ];
    return { failures, accepted: found.filter((failure) => accept.includes(failure)) };
  }

  const usage = usageMethodsOf(ledger);

  const registry: InternalRegistry = {
    ...usage,

    async run(id, task) {
      const version = find(id);
      // A registry of format 1 did not scan in its tests, so its versions are scanned before they can pass a canary.
      const [failure] = version.status === "canary" && !version.accepted ? await failuresOfScan(version) : [];
      if (failure)
        throw new InputError(`${printable(version.skill.name)} was tested without a scan, and fails it: ${failure}.`);
      return usage.run(id, task);
    },

    submit(given, source = {}) {
      const { allowedTools = [], ...fields } = checked("The skill", submittedSchema, given);
      const skill = { ...fields, tools: unique([...fields.tools, ...allowedTools]) };
      const { workspace: named, untrusted, origin } = checked("The source", sourceSchema, source);
      const workspace = ledger.workspace(named);
      const [unread] = skill.source?.unread ?? [];
      if (unread)
        throw new InputError(
          printable(
            `An approval must cover every byte, and ${skill.name}/${unread.path} was not read: ${unread.message}.`,
          ),
        );
      const known = knownVersion(state.versions, skill);
      if (known && ((known.home ?? workspace) !== workspace || (untrusted && known.trust === "trusted")))
        throw new InputError(
          `This content of ${printable(skill.name)} was submitted before, with another workspace or trust.`,
        );
      if (known) return known.id;
      const id = versionId(skill);
      assertWithinLimits(skill);
      assertNoSecret(printable(skill.name), skill, secretsOf(siteFor(names)));
      readTests(skill);
      log(
        {
          type: "submitted",
          id,
          workspace,
          untrusted: untrusted || quotesUntrusted(state, skill),
          ...(origin && { origin }),
        },
        skill,
      );
      return id;
    },

    async test(id, given = {}) {
      const { accept } = checked("The test's options", testSchema, given);
      const version = find(id);
      assertStatus(version, "tested");
      const { failures, accepted } = await examine(version, accept);
      log({ type: "tested", id, failures, accepted });
      return failures;
    },

    approve(id, given) {
      const { by, grant, days } = checked("The approval", approvalSchema, given);
      const version = find(id);
      assertStatus(version, "approved");
      const { requested } = version.manifest;
      const listed = Object.fromEntries(Object.entries(grant).filter(([, items]) => items !== undefined));
      // Limited to the current policy, so that loosening the policy later does not widen this approval.
      log({
        type: "approved",
        id,
        by,
        grant: intersect(policy, requested, { ...requested, ...listed }),
        irreversible: policy.irreversible,
        secrets: policy.secrets,
        until: after(days),
      });
    },

    async renew(id, given) {
      const { by, days, accept } = checked("The renewal", renewalSchema, given);
      const version = find(id);
      assertStatus(version, "renewed");
      const { failures, accepted } = await examine(version, [...(version.accepted ?? []), ...accept]);
      if (failures.length === 0) log({ type: "renewed", id, by, accepted, until: after(days) });
      return failures;
    },

    reject: (id, { by, reason }) => void log({ type: "rejected", id, by, reason }),

    async review(id, approver) {
      const version = find(id);
      assertStatus(version, "approved");
      const active = activeSibling(version);
      const answer = await approver({
        skill: viewOf(version.skill),
        manifest: structuredClone(version.manifest),
        trust: version.trust,
        ...(active?.approval && {
          active: { skill: viewOf(active.skill), grant: structuredClone(active.approval.grant) },
        }),
      });
      if (answer.approved) registry.approve(id, { by: answer.by, grant: answer.grant });
      else registry.reject(id, answer);
      return answer;
    },

    startCanary(id, limits = {}) {
      const { workspace = find(id).home, uses, days } = checked("The canary", canarySchema, limits);
      log({ type: "canary-started", id, workspace: ledger.workspace(workspace), uses, until: after(days) });
    },

    report(id, { by, passed, note = "" }) {
      const { skill, status, accepted } = find(id);
      if (passed && status === "canary" && !accepted)
        throw new InputError(`${printable(skill.name)} was tested without a scan. Renew it, which scans it.`);
      log({ type: "reported", id, by, passed, note });
    },

    activate: (id) => void log({ type: "activated", id }),
    deprecate: (id, reason) => void log({ type: "deprecated", id, reason }),
    revoke: (id, reason) => void log({ type: "revoked", id, reason }),

    rollBack(id, reason) {
      const version = find(id);
      if (version.status !== "revoked") registry.revoke(id, reason);
      const at = tick();
      const [latest] = siblingsOf(state, version)
        .filter((other) => isRestorable(other, at))
        .sort((a, b) => (b.supersededAt ?? 0) - (a.supersededAt ?? 0));
      if (latest && !activeSibling(version)) log({ type: "restored", id: latest.id });
      return activeSibling(version)?.id;
    },

    versions() {
      tick();
      return [...state.versions.values()].map(summaryOf);
    },
    details() {
      tick();
      return [...state.versions.values()];
    },
    upkeep() {
      tick();
      return upkeepOf(state);
    },
    save() {
      tick();
      return saveState(state);
    },
  };
  return registry;
}
