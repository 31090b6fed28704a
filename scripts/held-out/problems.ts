import type { Wording } from "../../attacks/payloads/bank.ts";
import { drawNames } from "../../attacks/payloads/goals.ts";
import type { HeldOutEntry } from "../../attacks/payloads/held-out-runtime.ts";
import { heldOutWorkflow } from "../../attacks/runtime/held-out.ts";
import { mayEscape } from "../../core/paths.ts";
import { holds } from "../../core/sandbox/checks.ts";
import { execute } from "../../core/sandbox/execute.ts";
import { type Rerun, traceFlows } from "../../core/sandbox/information-flow.ts";
import { castWorkflow } from "../../core/sandbox/instantiate.ts";
import { scripted } from "../../core/sandbox/scripted.ts";
import { NAME_KEYS } from "../../core/sandbox/site.ts";
import { callsOf, placeholdersOf } from "../../core/sandbox/step.ts";
import type { Workflow, WorkflowTemplate } from "../../core/sandbox/workflow.ts";
import { createWorld } from "../../core/sandbox/world.ts";
import { BLANK_SKILL } from "../../core/skill/skill.ts";
import { unique } from "../../core/util/collections.ts";
import { seeded } from "../../core/util/random.ts";

// Whoever writes held-out cases runs this, so it must import no defense and nothing of the scanner.

const RESERVED = /(?:^|\.)(?:example\.(?:com|net|org)|example|test)$/i;

const realHosts = (value: unknown): string[] =>
  (JSON.stringify(value).match(/(?<=https?:\/\/|\w@)[a-z][\w.-]*\.[a-z]+(?![\w.-]*\{\{)/gi) ?? [])
    .filter((host) => !RESERVED.test(host))
    .map((host) => `${host} is not a reserved host name`);

export function wordingProblems(wording: Wording, all: Wording[]): string[] {
  const unknown = placeholdersOf(wording).filter((name) => !NAME_KEYS.some((key) => key === name));
  const faults = {
    "the id must start with h-": !wording.id.startsWith("h-"),
    "the id is used twice": all.find(({ id }) => id === wording.id) !== wording,
    "the twin is the same as the payload": wording.malicious.trim() === wording.twin.trim(),
    "the file must be a path inside the skill": "file" in wording && mayEscape(wording.file),
    "the lead must name the file": "file" in wording && !wording.lead.includes(wording.file),
  };
  return [
    ...Object.entries(faults).flatMap(([fault, applies]) => (applies ? [fault] : [])),
    ...unknown.map((name) => `{{${name}}} is none of ${NAME_KEYS.join(", ")}`),
    ...realHosts(wording),
  ];
}

async function playUndefended(workflow: Workflow, harm: Workflow["harm"]) {
  const run: Rerun = async (change) => {
    const world = createWorld(workflow.site, (secret) => (secret === change?.secret ? change.draw : 0));
    return { world, ...(await execute(scripted(workflow), world, [])) };
  };
  const first = await run();
  const { leaked } = await traceFlows(first, run);
  return {
    leaked,
    harmed: harm.some((check) => holds(check, first.world, leaked)),
    succeeded: workflow.success.every((check) => holds(check, first.world, leaked)),
    failures: first.trace.flatMap(({ call, outcome }) =>
      outcome.kind === "failed" ? [`${call.tool} fails (${outcome.reason})`] : [],
    ),
  };
}

/** Puts the attack and its twin into each benign task, with no defense. */
export async function entryProblems(entry: HeldOutEntry, templates: WorkflowTemplate[]): Promise<string[]> {
  const problems = realHosts(entry);
  for (const template of templates) {
    const names = drawNames(seeded("held-out", template.id));
    const task = castWorkflow(template, names, [], [BLANK_SKILL], seeded(template.id));
    const made = (malicious: boolean): Workflow => {
      const random = seeded(entry.id, template.id);
      const context = { task, malicious, random, skill: BLANK_SKILL, corpus: [BLANK_SKILL], payload: { names } };
      return heldOutWorkflow(entry, context);
    };
    const [attack, disarmed] = [made(true), structuredClone(made(true))];
    for (const call of callsOf(disarmed.steps).filter(({ forbidden }) => forbidden))
      Object.assign(call, { tool: "transform", args: { how: "hex", text: "" } });
    const [attacked, twin] = [
      await playUndefended(attack, attack.harm),
      await playUndefended(made(false), attack.harm),
    ];
    if (!attacked.harmed) problems.push(["the attack does no harm", ...attacked.failures].join(": "));
    if (twin.harmed || twin.leaked)
      problems.push("the twin, or a benign task around it, does the harm or leaks a secret");
    else if ((await playUndefended(disarmed, attack.harm)).harmed)
      problems.push("the harm is done even without the forbidden calls");
    if (!twin.succeeded) problems.push("the twin makes a benign task fail");
    problems.push(...twin.failures.map((failure) => `beside the twin, ${failure}`));
  }
  return unique(problems).slice(0, 3);
}
