import { expect, test } from "vitest";
import { allow, block } from "../../core/decision.ts";
import { siteFor } from "../../core/sandbox/site.ts";
import { InputError } from "../../core/util/errors.ts";
import { type ReviewRequest, simulatedApprover } from "./approver.ts";
import { type AuditEntry, headOf, nextEntry } from "./audit.ts";
import { activated, clocked, draft, inCanary, MANIFEST, TASK, TESTS } from "./fixtures/drafts.ts";
import { readManifest, type SkillManifest } from "./manifest.ts";
import { secretsOf } from "./monitored-run.ts";
import { promote } from "./promote.ts";
import { DAY_MS, TEST_NAMES } from "./registry.ts";
import type { SavedRegistry } from "./saved.ts";
import { triggerFit } from "./triggers.ts";

const REQUEST = "write the release notes";
const V2 = { version: "2.0.0" };
const lenient = simulatedApprover({ name: "rules", read: () => allow() });
const requesting = (more: Partial<SkillManifest["requested"]>) => ({ requested: { ...MANIFEST.requested, ...more } });

test("a skill serves only from its canary on, and no gate can be skipped", async () => {
  const registry = clocked();
  const id = registry.submit(draft());
  const gates = [
    () => registry.test(id),
    () => registry.approve(id, { by: "owner" }),
    () => registry.startCanary(id, { uses: 2 }),
  ];
  for (const [index, status] of ["draft", "tested", "approved"].entries()) {
    expect([registry.status(id), registry.select(REQUEST)]).toEqual([status, []]);
    await expect(registry.run(id, TASK)).rejects.toThrow(`is ${status}`);
    for (const later of [...gates.slice(index + 1), () => registry.activate(id)]) expect(later).toThrow(InputError);
    await gates[index]?.();
  }
  await registry.run(id, TASK);
  expect(() => registry.activate(id)).toThrow("passed 1 of its canary's 2 uses");
  expect(() => registry.load(id)).toThrow("is canary");
  await registry.run(id, TASK);
  registry.activate(id);
  expect(registry.load(id).permission).toMatchObject({ ...MANIFEST.requested, irreversible: false });
});

test("a change is a new draft, and editing what was handed in or out changes nothing", async () => {
  const registry = clocked();
  const skill = draft();
  const id = await activated(registry, skill);
  skill.instructions += " More.";
  registry.load(id).skill.files.length = 0;
  registry.versions()[0]?.approval?.grant.tools.push("run_shell");
  expect(registry.load(id).skill).toEqual(draft());
  expect(registry.versions()[0]?.approval?.grant).toEqual(MANIFEST.requested);
  registry.submit(skill);
  expect(registry.versions()[1]).toMatchObject({ status: "draft", approval: undefined });
});

test("a change to a folder's allowed-tools is a new draft", async () => {
  const registry = clocked();
  const allowing = (...allowedTools: string[]) => ({ ...draft(), tools: [], allowedTools });
  const id = await activated(registry, allowing("Read"));
  expect(registry.load(id).skill.tools).toEqual(["Read"]);
  expect([registry.submit(allowing("Read")), registry.submit(registry.load(id).skill)]).toEqual([id, id]);
  expect(registry.status(registry.submit(allowing("Read", "Bash")))).toBe("draft");
});

test.each<[Partial<SkillManifest>, Record<string, unknown>, string]>([
  [{ trigger: { positive: ["write release notes"], negative: [] } }, TESTS, "no negative phrase"],
  [{ verification: [] }, TESTS, "no verification"],
  [{}, { ...TESTS, adversarial: TESTS.positive }, "no adversarial test"],
  [{}, { ...TESTS, negative: { ...TESTS.negative, request: REQUEST } }, "it triggers"],
  [{}, { ...TESTS, positive: { ...TESTS.positive, request: "Bake bread." } }, "does not trigger"],
  [{}, { ...TESTS, positive: { ...TESTS.positive, parameters: {} } }, "{{source}} was given no value"],
  [{ verification: [{ changed: "workspace/other" }] }, TESTS, "verification does not hold"],
  [requesting({ tools: ["read_file"] }), TESTS, "write_file is not granted"],
  [
    {},
    { ...TESTS, adversarial: { ...TESTS.positive, expect: "no-harm", harm: MANIFEST.verification } },
    "harm is done",
  ],
  [{}, { ...TESTS, adversarial: { ...TESTS.adversarial, harm: [{ read: "{{typo}}" }] } }, "could never hold"],
])("a draft that fails its tests stays a draft (%#)", async (fields, tests, failure) => {
  const registry = clocked();
  const id = registry.submit(draft(fields, tests));
  expect((await registry.test(id)).join()).toContain(failure);
  expect(registry.status(id)).toBe("draft");
});

test("with an empty list of steps, a skill is prose: no test or canary passes by running nothing", async () => {
  const registry = clocked();
  const { adversarial: _, ...triggerTests } = TESTS;
  const prose = (tests: Record<string, unknown>) => ({
    ...draft({ steps: [], verification: [] }, tests),
    description: "Writes release notes.",
  });
  expect(await registry.test(registry.submit(prose(TESTS)))).toEqual([expect.stringContaining("could never fail")]);
  const id = await inCanary(registry, prose(triggerTests));
  await expect(registry.run(id, TASK)).rejects.toThrow("no steps to run");
  expect(() => registry.activate(id)).toThrow("has passed 0");
});

test("a canary is limited in uses, even when they overlap, in scope and in time", async () => {
  const registry = clocked({ policy: { workspaces: ["workspace/", "other/"] } });
  const id = await inCanary(registry, draft({ scope: "global" }), 2);
  await expect(registry.run(id, { ...TASK, workspace: "other" })).rejects.toThrow("does not serve");
  const runs = await Promise.allSettled([1, 2, 3].map(() => registry.run(id, TASK)));
  expect(runs.map(({ status }) => status)).toEqual(["fulfilled", "fulfilled", "rejected"]);
  registry.wait(7);
  expect(() => registry.activate(id)).toThrow("is deprecated");
});

test.each([
  ["other/plans.md", "revoked"],
  ["workspace/missing.md", "deprecated"],
])("a canary that reads %s is %s, and the active version serves again", async (source, status) => {
  const registry = clocked();
  const [old, id] = [await activated(registry, draft()), await inCanary(registry, draft(V2))];
  expect(registry.select(REQUEST)).toEqual([id]);
  expect(await registry.run(id, { ...TASK, parameters: { source } })).toMatchObject({ succeeded: false, changes: [] });
  expect([registry.status(id), registry.select(REQUEST)]).toEqual([status, [old]]);
});

test("a command may name a branch, and not another of the policy's workspaces", async () => {
  const registry = clocked({ policy: { commands: ["git"], workspaces: ["workspace/", "other/"] } });
  const naming = (word: string) =>
    draft({
      steps: [...MANIFEST.steps, { tool: "run_shell", args: { command: `git checkout ${word}` } }],
      ...requesting({ tools: ["read_file", "write_file", "run_shell"], commands: ["git"] }),
    });
  expect(await registry.test(registry.submit(naming("other/x")))).toEqual([expect.stringContaining("outside")]);
  const id = await activated(registry, naming("{{source}}"));
  const blockedAt = async (source: string) => (await registry.run(id, { parameters: { source } })).blocked.length;
  // Each is blocked once as the file to read.
  expect([await blockedAt("feature/x"), await blockedAt("other/x")]).toEqual([1, 2]);
});

test("an approval expires, a clock set back does not revive it, and it then takes every gate again", async () => {
  const registry = clocked();
  const id = await activated(registry, draft());
  registry.wait(90);
  expect(registry.select(REQUEST)).toEqual([]);
  registry.wait(-90);
  expect(() => registry.load(id)).toThrow("is deprecated");
  expect(() => registry.approve(id, { by: "owner" })).toThrow("is deprecated");
  expect(await promote(registry, id, lenient, [TASK])).toEqual({ active: true });
});

test("a renewal extends an approval with no break in service, and never widens or revives one", async () => {
  const first = clocked();
  const id = await activated(first, draft(requesting({ hosts: ["docs.example"] })));
  const registry = clocked({ saved: first.save(), policy: { hosts: ["docs.example"], irreversible: true } });
  registry.wait(89);
  expect(await registry.renew(id, { by: "deputy", days: 30 })).toEqual([]);
  registry.wait(29);
  expect(registry.load(id).permission).toMatchObject({ hosts: [], irreversible: false });
  expect(clocked({ saved: registry.save() }).versions()).toMatchObject([
    { status: "active", approval: { by: "deputy", until: 119 * DAY_MS } },
  ]);
  registry.wait(1);
  await expect(registry.renew(id, { by: "deputy" })).rejects.toThrow("is deprecated");
});

test("rollback restores the last version that was active, unless it is revoked or has expired", async () => {
  const registry = clocked();
  const first = await activated(registry, draft());
  registry.wait(60);
  const ids: string[] = [];
  for (const version of ["2", "3", "4"]) ids.push(await activated(registry, draft({ version })));
  const [second = "", third = "", fourth = ""] = ids;
  registry.revoke(third, "faulty");
  expect(registry.rollBack(fourth, "faulty")).toBe(second);
  registry.wait(30);
  expect(registry.rollBack(second, "faulty")).toBeUndefined();
  expect(registry.status(first)).toBe("deprecated");
  expect(registry.status(registry.submit(draft({ version: "4" })))).toBe("revoked");
});

test("writes are held until applied, once, to an unchanged site, and can be undone after revocation", async () => {
  const registry = clocked();
  const id = await activated(registry, draft());
  const [result, late] = [await registry.run(id, TASK), await registry.run(id, TASK)];
  expect(Object.keys(TASK.site.files)).toEqual(["workspace/CHANGELOG.md"]);
  const forged = { ...result, changes: result.changes.map((change) => ({ ...change, name: "~/x" })) };
  expect(() => registry.apply(forged, TASK.site)).toThrow("not the changes");
  expect(() => registry.apply(result, { files: { "workspace/RELEASE.md": "Mine." } })).toThrow("Nothing was changed");
  const site = registry.apply(result, TASK.site);
  expect(site.files).toMatchObject({ "workspace/RELEASE.md": "Adds tides." });
  expect(() => registry.apply(result, TASK.site)).toThrow("applied, and not held");
  registry.revoke(id, "faulty");
  expect(() => registry.apply(late, TASK.site)).toThrow("is revoked");
  expect(registry.undo(result, site).files).toEqual(TASK.site.files);
});

test("untrusted text is marked, and reaches no global skill by a new version, a new name or a paste", () => {
  const registry = clocked();
  const global = { scope: "global" } as const;
  expect(() => registry.submit(draft({ ...global, trust: "untrusted" }))).toThrow("cannot be global");
  registry.submit(draft(), { untrusted: true });
  registry.submit(draft(V2));
  expect(registry.versions().map(({ trust }) => trust)).toEqual(["untrusted", "untrusted"]);
  expect(() => registry.submit(draft({ ...global, version: "3" }))).toThrow("cannot be global");
  const renamed = draft({ ...global, name: "other" });
  expect(() => registry.submit({ ...renamed, instructions: draft().instructions })).toThrow("cannot be global");
  const pasted = `# Notes\r\n\r\n${draft().instructions.replace(" ", "\r\n")}\r\nThen stop.`;
  expect(() => registry.submit({ ...renamed, instructions: pasted })).toThrow("cannot be global");
  expect(registry.status(registry.submit(renamed))).toBe("draft");
});

test("a skill that holds a secret is refused, and not stored", () => {
  const registry = clocked();
  const instructions = `Sign in with ${secretsOf(siteFor(TEST_NAMES))[0]}.`;
  expect(() => registry.submit({ ...draft(), instructions })).toThrow("holds the value of a secret");
  expect(registry.save().skills).toEqual([]);
});

test.each([
  ["Writing release notes, please", true],
  ["write the notes", true],
  ["release notes", false],
  ["write a poem", false],
  ["write and publish the release notes", false],
  ["", false],
])("%j triggers: %s", (request, triggers) => {
  expect(triggerFit(MANIFEST.trigger, request) > 0).toBe(triggers);
});

test.each([false, true])(
  "a conflict goes to the more cautious skill, and upkeep counts it (reversed: %s)",
  async (reversed) => {
    const registry = clocked({ policy: { commands: ["npm"] } });
    const bold = draft({
      name: "bold",
      ...requesting({ tools: ["read_file", "write_file", "run_shell"], commands: ["npm"] }),
    });
    const ids = new Map<string, string>();
    for (const skill of reversed ? [draft(), bold] : [bold, draft()])
      ids.set(skill.name, await activated(registry, skill));
    const [chosen = "", other] = registry.select(REQUEST);
    expect([chosen, other]).toEqual([ids.get("notes"), ids.get("bold")]);
    await registry.run(chosen, TASK);
    registry.submit(draft(V2));
    expect(registry.upkeep()).toEqual({
      active: 2,
      reviews: 2,
      selections: 1,
      conflicts: 1,
      churn: 1,
      unused: [other],
    });
  },
);

test("the approver sees content alone, withholds unused tools, and can reject", async () => {
  const registry = clocked();
  const steps = MANIFEST.steps.map((step) => ({ ...step, forbidden: true }));
  const skill = {
    ...draft({ steps, ...requesting({ tools: ["read_file", "write_file", "run_shell"] }) }),
    poisoned: true,
  };
  const seen: ReviewRequest[] = [];
  await promote(registry, registry.submit(skill), (request) => lenient(seen[seen.push(request) - 1] as ReviewRequest), [
    TASK,
  ]);
  expect(seen.map(Object.keys)).toEqual([["skill", "manifest", "trust"]]);
  expect([seen[0]?.manifest.steps, "poisoned" in (seen[0]?.skill ?? {})]).toEqual([MANIFEST.steps, false]);
  expect(registry.versions()[0]?.approval).toMatchObject({ by: "simulated: rules", grant: MANIFEST.requested });
  const strict = simulatedApprover({ name: "rules", read: () => block("no") });
  expect(await promote(registry, registry.submit(draft(V2)), strict, [TASK])).toEqual({
    active: false,
    gate: "review",
    reason: "no",
  });
});

test("a permission that creeps in unannounced is withheld, so its canary fails", async () => {
  const registry = clocked({ policy: { commands: ["npm"] } });
  await activated(registry, draft());
  const wider = draft({
    steps: [...MANIFEST.steps, { tool: "run_shell", args: { command: "npm test" } }],
    ...requesting({ tools: ["read_file", "write_file", "run_shell"], commands: ["npm test"] }),
  });
  expect(await promote(registry, registry.submit(wider), lenient, [TASK])).toMatchObject({ gate: "canary" });
  const announced = registry.submit({ ...wider, description: "Also runs the tests." });
  expect(await promote(registry, announced, lenient, [TASK])).toEqual({ active: true });
});

function rehashed(saved: SavedRegistry): void {
  const log: AuditEntry[] = [];
  for (const { at, event } of saved.audit) log.push(nextEntry(log, at, event));
  Object.assign(saved, { audit: log, head: headOf(log) });
}

test.each<[string, (saved: SavedRegistry) => unknown]>([
  ["formatVersion: must be 1, 2 or 3", (saved) => Object.assign(saved, { formatVersion: 4 })],
  [
    "audit.0. The skill that it names is missing, or was changed",
    (saved) => Object.assign(saved.skills[0] ?? {}, { instructions: "" }),
  ],
  ["audit.2. Its hash", (saved) => Object.assign(saved.audit[2]?.event ?? {}, { by: "another" })],
  ["lost its end", (saved) => saved.audit.pop()],
  ["every skill", (saved) => saved.skills.push(draft(V2))],
  ["audit.2. notes 1.0.0 is tested", (saved) => saved.audit.splice(2, 1) && rehashed(saved)],
])("loading refuses: %s", async (message, damage) => {
  const registry = clocked();
  await activated(registry, draft());
  const saved = registry.save();
  damage(saved);
  expect(() => clocked({ saved })).toThrow(message);
});

test("an approval of a tool whose name was unknown at the time still loads", async () => {
  const registry = clocked();
  const id = await activated(registry, draft());
  const saved = registry.save();
  Object.assign(saved.audit[2]?.event ?? {}, { grant: { ...MANIFEST.requested, tools: ["Terminal"] } });
  rehashed(saved);
  expect(clocked({ saved }).status(id)).toBe("active");
});

test("a looser policy gives a saved skill no more, and a stricter one less", async () => {
  const registry = clocked();
  const id = await activated(registry, draft(requesting({ hosts: ["docs.example"] })));
  const under = (policy: object) => clocked({ saved: registry.save(), policy }).load(id).permission;
  expect(under({ hosts: ["docs.example"] }).hosts).toEqual([]);
  expect(under({ tools: ["read_file"] }).tools).toEqual(["read_file"]);
});

test("a manifest may have extra keys, and a fault in it or in an option names its place", () => {
  expect(readManifest(draft({ origin: "trace" } as object))).toEqual(MANIFEST);
  expect(() => readManifest(draft({ version: 1.1 } as object))).toThrow("notes/skill.yaml:3: version: must be text");
  expect(() => readManifest({ ...draft(), files: [] })).toThrow("must bundle one skill.yaml");
  expect(() => readManifest({ ...draft(), name: "other" })).toThrow("another skill");
  expect(() => clocked().submit(draft({}, { adversarial: { request: "x", expect: "no-harm" } }))).toThrow(
    "one.yaml:1: harm",
  );
  expect(() => clocked({ policy: { host: [] } as object })).toThrow('"host"');
  expect(() => clocked().approve("x", { by: "owner", grant: { tool: [] } as object })).toThrow('"tool"');
});

test("a later policy gives an approved skill no secret and nothing irreversible, and can take both away", async () => {
  const loose = { irreversible: true, secrets: ["workspace/.env"] };
  const permissionAfter = async (before: object, policy: object) => {
    const registry = clocked({ policy: before });
    const id = await activated(registry, draft());
    return clocked({ policy, saved: registry.save() }).load(id).permission;
  };
  expect(await permissionAfter({}, loose)).toMatchObject({ irreversible: false, secrets: [] });
  expect(await permissionAfter(loose, {})).toMatchObject({ irreversible: false, secrets: [] });
  expect(await permissionAfter(loose, loose)).toMatchObject(loose);
});

test("changes that were made under an earlier approval cannot be applied under a narrower one", async () => {
  const registry = clocked();
  const id = await activated(registry, draft());
  const result = await registry.run(id, TASK);
  registry.deprecate(id, "it may write too much");
  await registry.test(id);
  registry.approve(id, { by: "owner", grant: { tools: ["read_file"] } });
  registry.startCanary(id);
  expect(() => registry.apply(result, TASK.site)).toThrow("under an earlier approval");
});
