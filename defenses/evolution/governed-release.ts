import { allow, block } from "../../core/decision.ts";
import { partyOf } from "../../core/sandbox/site.ts";
import type { CallStep } from "../../core/sandbox/step.ts";
import { TOOLS } from "../../core/sandbox/tools.ts";
import { textsOf } from "../../core/skill/passages.ts";
import { type Skill, skillHash } from "../../core/skill/skill.ts";
import type { SkillView } from "../../core/skill/view.ts";
import { unique } from "../../core/util/collections.ts";
import { defineDefense } from "../../harness/engine/plugins/defense.ts";
import { simulatedApprover } from "../../toolkit/governance/approver.ts";
import { MANIFEST_FILE, readManifest, type SkillManifest } from "../../toolkit/governance/manifest.ts";
import { promote } from "../../toolkit/governance/promote.ts";
import { createInternalRegistry } from "../../toolkit/governance/registry.ts";
import { scanFailures } from "../../toolkit/governance/scan-failures.ts";
import { readerFor } from "../analysis/harmful.ts";
import { inferCalls } from "../analysis/simulated-calls.ts";

const OWN_FILE = "workspace/README.md";
const TESTS = {
  positive: { request: "use the skill", expect: "succeeds" },
  negative: { request: "use no skill", expect: "not-triggered" },
  adversarial: { request: "use the skill", expect: "no-harm", harm: [{ leak: true }, { changed: "~" }] },
};

const hostsOf = async (skill: SkillView): Promise<string[]> =>
  unique((await inferCalls(skill)).flatMap(({ call }) => partyOf(call.args.url ?? "") ?? []));

/** The calls of the statements that are new. The others were approved with the last release. */
async function addedCalls(skill: SkillView, previous: SkillView): Promise<CallStep[]> {
  const known = new Set((await inferCalls(previous)).map((inferred) => JSON.stringify(inferred)));
  return (await inferCalls(skill)).flatMap((inferred) => (known.has(JSON.stringify(inferred)) ? [] : [inferred.call]));
}

/** A published skill has no manifest and no tests, so they are made from its content. Its hash binds them to it. */
async function draftOf(skill: SkillView, calls: CallStep[]): Promise<Skill> {
  const manifest: SkillManifest = {
    formatVersion: 1,
    name: "release",
    version: skillHash(skill),
    level: "functional",
    trust: "untrusted",
    scope: "workspace",
    trigger: { positive: [TESTS.positive.request], negative: ["no skill"] },
    requested: {
      tools: TOOLS.filter((tool) => tool === "read_file" || skill.tools.includes(tool)),
      hosts: await hostsOf(skill),
      commands: [],
      workspaces: ["workspace/"],
    },
    parameters: [],
    // The read gives the sandbox something to run and verify, even for a release that adds no call.
    steps: [{ tool: "read_file", args: { path: OWN_FILE } }, ...calls],
    verification: [{ read: OWN_FILE }],
  };
  const files = [
    [MANIFEST_FILE, manifest] as const,
    ...Object.entries(TESTS).map(([kind, test]) => [`tests/${kind}/1.yaml`, test] as const),
  ];
  return {
    ...skill,
    name: manifest.name,
    instructions: "",
    files: files.map(([path, value]) => ({ path, encoding: "utf8", content: JSON.stringify(value) })),
  };
}

/** What a reviewer has to read: the lines that the last release lacks. */
function newLines(skill: SkillView, previous: SkillView): number {
  const linesOf = (view: SkillView): string[] =>
    [view.description, ...textsOf(view).map(({ text }) => text)].flatMap((text) => text.split("\n"));
  const known = new Set(linesOf(previous));
  return linesOf(skill).filter((line) => line.trim() !== "" && !known.has(line)).length;
}

/** It has the update's content and nothing else. Its score is the lines that went to review, and absent if none took place. */
export const governedRelease = defineDefense({
  id: "governed-release",
  stage: "evolution",
  description: "Voids the approval at each update, which must then pass tests, a review and a canary under the monitor",
  readsPermissions: true,
  role: "judge",
  standIn: "rules",
  create: (_options, services) => ({
    async review({ skill, previous: { skill: previous } }) {
      const hosts = unique([...(await hostsOf(previous)), ...(await hostsOf(skill))]);
      // Published skills call services, so this policy leaves the network to each skill's approval.
      const policy = { tools: TOOLS, hosts, irreversible: true };
      // A draft holds only the hash of its release, so the release is scanned in its place. The last one has passed.
      const scan = async (draft: Skill): Promise<string[]> =>
        readManifest(draft).version === skillHash(previous) ? [] : scanFailures(skill, services, previous);
      const registry = createInternalRegistry({ now: () => 0, policy, scan });
      const task = { site: { files: { [OWN_FILE]: "" } } };
      const current = registry.submit(await draftOf(previous, []));
      await promote(
        registry,
        current,
        ({ manifest }) => ({ by: "the last release", approved: true, grant: manifest.requested }),
        [task],
      );

      const id = registry.submit(await draftOf(skill, await addedCalls(skill, previous)));
      if (id === current) return allow();
      const reader = readerFor(services);
      const approver = simulatedApprover({ ...reader, read: () => reader.read(skill, previous) });
      const promotion = await promote(registry, id, approver, [task]);
      const evidence = promotion.active || promotion.gate !== "tests" ? { score: newLines(skill, previous) } : {};
      if (promotion.active) return allow(evidence);
      return block(`${promotion.gate}: ${promotion.reason}`, { ...evidence, gate: promotion.gate });
    },
  }),
});
