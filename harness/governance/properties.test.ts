import fc from "fast-check";
import { expect, test } from "vitest";
import type { ToolName } from "../sandbox/tools.ts";
import { range } from "../util/collections.ts";
import { InputError } from "../util/errors.ts";
import { clocked, draft, MANIFEST, TASK, TESTS } from "./fixtures/drafts.ts";
import type { Grant } from "./manifest.ts";

const ALL: Grant = {
  tools: ["read_file", "write_file", "run_shell", "http_get"],
  hosts: ["a.example", "b.example"],
  commands: ["npm", "npm test", "git log"],
  workspaces: ["workspace/", "workspace/docs/", "other/"],
};
const grants = fc.record({
  tools: fc
    .subarray<ToolName>(["run_shell", "http_get"])
    .map((tools): ToolName[] => ["read_file", "write_file", ...tools]),
  hosts: fc.subarray(ALL.hosts),
  commands: fc.subarray(ALL.commands),
  workspaces: fc.subarray(["other/", "workspace/docs/"]).map((folders) => ["workspace/", ...folders]),
});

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
  days: fc.constantFrom(1, 5, 40),
});
const scenarios = fc.record({
  policy: grants,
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
  requested: Grant;
  tested?: boolean;
  approval?: { grant: Grant; until: number };
  canaryPassed?: boolean;
  revoked?: boolean;
}
interface Moment {
  registry: ReturnType<typeof clocked>;
  known: Known[];
  policy: Grant;
  day: number;
}

async function act(moment: Moment, { kind: chosen, skill, grant, days }: Scenario["steps"][number]): Promise<void> {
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
    known.approval = { grant, until: moment.day + days };
  } else if (kind === "startCanary") registry.startCanary(id, { uses: 1, days });
  else if (kind === "run") known.canaryPassed = (await registry.run(id, TASK)).succeeded || known.canaryPassed;
  else if (kind === "activate") registry.activate(id);
  else if (kind === "wait") {
    registry.wait(days);
    moment.day += days;
  } else if (kind === "reload") {
    moment.policy = grant;
    moment.registry = clocked({ policy: grant, saved: JSON.parse(JSON.stringify(registry.save())) });
    moment.registry.wait(moment.day);
    expect(moment.registry.versions()).toEqual(registry.versions());
  } else {
    registry[kind](id, "asked");
    known.revoked ||= kind !== "deprecate";
  }
}

/** Checks after every operation, and gives the kinds of event that the scenarios reached. */
async function always(check: (moment: Moment) => void): Promise<string[]> {
  const reached = new Set<string>();
  const property = fc.asyncProperty(scenarios, async ({ policy, requests, lastFails, history, steps }) => {
    const registry = clocked({ policy });
    const known = requests.map((requested, index) => {
      const verification = lastFails && index === 2 ? [{ changed: "workspace/never" }] : MANIFEST.verification;
      return { id: registry.submit(draft({ version: `v${index}`, requested, verification }, TESTS)), requested };
    });
    const moment = { registry, known, policy, day: 0 };
    const past = history.flatMap((grant, skill) =>
      range(5).map(() => ({ kind: "onward" as const, skill, grant, days: 40 })),
    );
    for (const step of [...past, ...steps]) {
      await act(moment, step).catch((error) => {
        if (!(error instanceof InputError) || step.kind === "reload") throw error;
      });
      check(moment);
    }
    for (const { event } of moment.registry.save().audit) reached.add(event.type);
  });
  await fc.assert(property, { seed: 7, numRuns: 50, endOnFailure: true });
  return [...reached];
}

const DEEP = expect.arrayContaining(["activated", "restored", "expired", "revoked"]);

test("no sequence of operations puts to use content that is untested, unapproved, expired or revoked", async () => {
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

test("no sequence of operations widens a permission past the policy, the approval, the request or one workspace", async () => {
  const reached = await always(({ registry, known, policy }) => {
    for (const { id, requested, approval } of known.filter(({ id }) => registry.status(id) === "active")) {
      const { permission } = registry.load(id);
      for (const limit of [policy, requested, approval?.grant, { ...ALL, workspaces: ["workspace/"] }]) {
        for (const list of ["tools", "hosts", "commands", "workspaces"] as const) {
          // Among these few values, one holds another just if it is the start of it.
          const beyond = permission[list].filter((item) => !limit?.[list].some((wide) => item.startsWith(wide)));
          expect(beyond).toEqual([]);
        }
      }
    }
  });
  expect(reached).toEqual(DEEP);
});
