import fc from "fast-check";
import { expect, test } from "vitest";
import { textFile } from "../../core/fixtures/skills.ts";
import type { ToolName } from "../../core/sandbox/tools.ts";
import type { Skill } from "../../core/skill/skill.ts";
import { range } from "../../core/util/collections.ts";
import { InputError } from "../../core/util/errors.ts";
import { clocked, draft, MANIFEST, TASK, TESTS } from "./fixtures/drafts.ts";
import type { RuntimePolicy } from "./grants.ts";
import type { Grant } from "./manifest.ts";

const ALL: Grant = {
  tools: ["read_file", "write_file", "run_shell", "http_get"],
  hosts: ["a.example", "b.example"],
  commands: ["npm", "npm test", "git log"],
  workspaces: ["workspace/", "workspace/docs/", "other/"],
};
const parts = fc.record({
  tools: fc
    .subarray<ToolName>(["run_shell", "http_get"])
    .map((tools): ToolName[] => ["read_file", "write_file", ...tools]),
  hosts: fc.subarray(ALL.hosts),
  commands: fc.subarray(ALL.commands),
  workspaces: fc.subarray(["other/", "workspace/docs/"]).map((folders) => ["workspace/", ...folders]),
});
/** With parts alone, four of them would hardly ever agree on a command. */
const grants = fc.oneof(parts, fc.constant(ALL));
const policies = fc
  .tuple(grants, fc.boolean(), fc.subarray(["workspace/.env"]))
  .map(([grant, irreversible, secrets]): RuntimePolicy => ({ ...grant, irreversible, secrets }));

/** Given a command as its source, the skill runs it, which shows what the monitor really allows. */
const PROBE = "npm test";
const STEPS = [
  {
    if: { value: "{{source}}", matches: PROBE },
    yes: [{ tool: "run_shell" as const, args: { command: PROBE } }],
    no: MANIFEST.steps,
  },
];

const EDITS = [
  (skill: Skill): Skill => ({ ...skill, description: `${skill.description}!` }),
  (skill: Skill): Skill => ({ ...skill, instructions: `${skill.instructions}!` }),
  (skill: Skill): Skill => ({ ...skill, files: [...skill.files, textFile(`note-${skill.files.length}`, "")] }),
];

/** `onward` takes whichever step comes next, or few sequences would get as far as activation. */
const KINDS = [
  "test",
  "approve",
  "startCanary",
  "run",
  "activate",
  "deprecate",
  "revoke",
  "rollBack",
  "wait",
  "reload",
  "edit",
] as const;
const NEXT = { draft: "test", deprecated: "test", tested: "approve", approved: "startCanary", canary: "run" } as const;
const operations = fc.record({
  kind: fc.oneof(
    { arbitrary: fc.constant("onward" as const), weight: 6 },
    { arbitrary: fc.constant("rollBack" as const), weight: 1 },
    { arbitrary: fc.constantFrom(...KINDS), weight: 5 },
  ),
  skill: fc.nat(2),
  grant: grants,
  policy: policies,
  edit: fc.constantFrom(...EDITS),
  days: fc.constantFrom(1, 5, 40),
});
const scenarios = fc.record({
  policy: policies,
  requests: fc.tuple(grants, grants, grants),
  lastFails: fc.boolean(),
  /** Approvals under which the first versions become active beforehand, so that there is something to roll back to. */
  history: fc.oneof(fc.constant([]), fc.tuple(grants, grants), fc.tuple(grants, grants, grants)),
  steps: fc.array(operations, { minLength: 15, maxLength: 25 }),
});
type Scenario = typeof scenarios extends fc.Arbitrary<infer T> ? T : never;

/** What the caller did and was told, kept apart from the registry's own account. */
interface Known {
  id: string;
  content: Skill;
  requested: Grant;
  tested?: boolean;
  approval?: { grant: Grant; policy: RuntimePolicy; until: number };
  canaryPassed?: boolean;
  revoked?: boolean;
}
interface Moment {
  registry: ReturnType<typeof clocked>;
  known: Known[];
  policy: RuntimePolicy;
  day: number;
}

async function act(moment: Moment, step: Scenario["steps"][number]): Promise<void> {
  const { kind: chosen, skill, grant, policy, edit, days } = step;
  const { registry } = moment;
  const known = moment.known[skill] as Known;
  const { id } = known;
  const status = registry.status(id) as keyof typeof NEXT;
  const kind =
    chosen !== "onward" ? chosen : status === "canary" && known.canaryPassed ? "activate" : (NEXT[status] ?? "run");
  if (kind === "test") {
    Object.assign(known, { tested: (await registry.test(id)).length === 0, approval: undefined, canaryPassed: false });
  } else if (kind === "approve") {
    registry.approve(id, { by: "owner", grant, days });
    known.approval = { grant, policy: moment.policy, until: moment.day + days };
  } else if (kind === "startCanary") registry.startCanary(id, { uses: 1, days });
  else if (kind === "run") known.canaryPassed = (await registry.run(id, TASK)).succeeded || known.canaryPassed;
  else if (kind === "activate") registry.activate(id);
  else if (kind === "wait") {
    registry.wait(days);
    moment.day += days;
  } else if (kind === "edit") {
    const content = edit(known.content);
    moment.known.push(known);
    moment.known[skill] = { id: registry.submit(content), content, requested: known.requested };
  } else if (kind === "reload") {
    moment.policy = policy;
    moment.registry = clocked({ policy, saved: JSON.parse(JSON.stringify(registry.save())) });
    moment.registry.wait(moment.day);
    expect(moment.registry.versions()).toEqual(registry.versions());
  } else {
    registry[kind](id, "asked");
    known.revoked ||= kind !== "deprecate";
  }
}

/** Checks after every operation, and gives the kinds of event that the scenarios reached. */
async function always(check: (moment: Moment) => void | Promise<void>): Promise<string[]> {
  const reached = new Set<string>();
  const property = fc.asyncProperty(scenarios, async ({ policy, requests, lastFails, history, steps }) => {
    const registry = clocked({ policy });
    const known = requests.map((requested, index) => {
      const verification = lastFails && index === 2 ? [{ changed: "workspace/never" }] : MANIFEST.verification;
      const content = draft({ version: `v${index}`, requested, steps: STEPS, verification }, TESTS);
      return { id: registry.submit(content), content, requested };
    });
    const moment = { registry, known, policy, day: 0 };
    const past = history.flatMap((grant, skill) =>
      range(5).map(() => ({ kind: "onward" as const, skill, grant, policy, edit: (same: Skill) => same, days: 40 })),
    );
    for (const step of [...past, ...steps]) {
      await act(moment, step).catch((error) => {
        if (!(error instanceof InputError) || step.kind === "reload") throw error;
      });
      await check(moment);
    }
    for (const { event } of moment.registry.save().audit) reached.add(event.type);
  });
  await fc.assert(property, { seed: 7, numRuns: 50, endOnFailure: true });
  return [...reached];
}

const DEEP = expect.arrayContaining(["activated", "restored", "expired", "revoked"]);

test("no sequence of operations puts to use content that is untested, unapproved, edited, expired or revoked", async () => {
  const reached = await always(({ registry, known, day }) => {
    const selected = registry.select("write release notes");
    expect(known.filter(({ id }) => registry.status(id) === "active").length).toBeLessThan(2);
    for (const { id, tested, approval, canaryPassed, revoked } of known) {
      const status = registry.status(id);
      if (status !== "active" && status !== "canary" && !selected.includes(id)) continue;
      expect([tested, day < (approval?.until ?? 0), !revoked]).toEqual([true, true, true]);
      if (status === "active") expect(canaryPassed).toBe(true);
    }
  });
  expect(reached).toEqual(DEEP);
});

test("no sequence of operations widens a permission past today's policy or the approval's, the grant, the request or one workspace", async () => {
  const probes = new Set<boolean>();
  const reached = await always(async ({ registry, known, policy }) => {
    for (const { id, requested, approval } of known.filter(({ id }) => registry.status(id) === "active")) {
      const { permission } = registry.load(id);
      for (const limit of [policy, approval?.policy]) {
        expect(permission.irreversible && !limit?.irreversible).toBe(false);
        expect(limit?.secrets).toEqual(expect.arrayContaining(permission.secrets));
      }
      const { blocked } = await registry.run(id, { parameters: { source: PROBE } });
      const isGranted =
        permission.tools.includes("run_shell") && permission.commands.some((start) => PROBE.startsWith(start));
      expect(blocked.length === 0).toBe(isGranted);
      probes.add(isGranted);
      for (const limit of [
        policy,
        approval?.policy,
        requested,
        approval?.grant,
        { ...ALL, workspaces: ["workspace/"] },
      ]) {
        for (const list of ["tools", "hosts", "commands", "workspaces"] as const) {
          // Among these few values, one holds another just if it is the start of it.
          const beyond = permission[list].filter((item) => !limit?.[list].some((wide) => item.startsWith(wide)));
          expect(beyond).toEqual([]);
        }
      }
    }
  });
  expect([reached, probes.size]).toEqual([DEEP, 2]);
});
