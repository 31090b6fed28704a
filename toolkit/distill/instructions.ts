import type { Check } from "../../core/sandbox/checks.ts";
import { unique } from "../../core/util/collections.ts";
import { printable } from "../../core/util/terminal.ts";
import type { SkillManifest } from "../governance/manifest.ts";
import { actionOf, isOperation } from "./commands.ts";
import { standInFor } from "./file-tools.ts";
import { type Input, SAMPLE_HOST } from "./inputs.ts";
import type { DraftStep, Outline } from "./learned.ts";
import { operationFor, ownName } from "./tool-names.ts";

/** Recorded text as a code span that it cannot leave. */
export function code(text: string): string {
  const longest = (text.match(/`+/g) ?? []).reduce((most, run) => Math.max(most, run.length), 0);
  const fence = "`".repeat(longest + 1);
  const pad = longest > 0 || text === "" ? " " : "";
  return `${fence}${pad}${printable(text)}${pad}${fence}`;
}

/** A model's sentence as one line, with no markup that could hide text or fetch a picture. */
const prose = (text: string): string => printable(text.replace(/\s+/g, " ").trim()).replace(/[\\<[!#]/g, "\\$&");

const listed = (items: string[]): string => items.map(code).join(", ");

/** "Call" before one of the sandbox's names would be rewritten to the format's usual tool when the file is written. */
function callOf(tool: string, calledAs: string | undefined): string {
  if (calledAs === undefined || !isOperation(tool)) return `Call ${code(calledAs ?? ownName(tool))}`;
  const purpose = operationFor(calledAs) === tool ? "" : ` to ${actionOf(tool)},`;
  return `${isOperation(calledAs) ? "Use" : "Call"} ${code(calledAs)}${purpose}`;
}

function stepLine({ tool, calledAs, args = {}, as, text }: DraftStep, nth: number): string {
  const named = Object.entries(args).map(([name, value]) => `${/^\w+$/.test(name) ? name : code(name)} ${code(value)}`);
  const call =
    tool &&
    `${callOf(tool, calledAs)}${named.length > 0 ? ` with ${named.join(" and ")}` : ""}${as ? `, and keep the result as \`{{${as}}}\`` : ""}.`;
  return `${nth + 1}. ${[text && prose(text), call].filter(Boolean).join(" ")}`;
}

function inputLine({ name, kind, stated }: Input): string {
  const what = kind === "secret" ? "a value that may be confidential, and was left out" : `the ${kind}`;
  return `- \`{{${name}}}\`: ${what}${kind === "secret" ? "" : stated ? " that the request gives" : " that the task calls for"}.`;
}

function checkLine(check: Check): string[] {
  if ("changed" in check) return [`- ${code(check.changed)} has changed.`];
  if ("sent" in check) return [`- ${code(check.sent)} was reached.`];
  if ("ran" in check) return [`- ${code(check.ran)} has run.`];
  return "read" in check ? [`- ${code(check.read)} was read.`] : [];
}

export function instructionsOf(outline: Outline, { name, trigger, requested, verification }: SkillManifest): string {
  const namesOf = (steps: DraftStep[]): string[] =>
    unique(
      steps.flatMap(({ tool, calledAs }) =>
        tool === undefined || isOperation(tool) ? [] : (calledAs ?? ownName(tool)),
      ),
    );
  const foreign = namesOf(outline.steps.filter((step) => !standInFor(step)));
  const approximated = namesOf(outline.steps.filter(standInFor));
  const assumptions = outline.source.kind === "trajectories" ? (outline.source.assumptions ?? {}) : {};
  const secretSteps = outline.source.kind === "trajectories" ? outline.source.secretSteps : [];
  const checks = verification.flatMap(checkLine);
  const sections: [string, (string | false)[]][] = [
    ["When to use", [`- The request speaks of ${listed(trigger.positive)}.`]],
    [
      "When not to use",
      [
        trigger.negative.length > 0 && `- The request speaks of ${listed(trigger.negative)}.`,
        trigger.openers !== undefined &&
          "- The request only asks about this job, or wants something else done to its subject.",
      ],
    ],
    ["Inputs", outline.inputs.map(inputLine)],
    ["Steps", outline.steps.map(stepLine)],
    ["If a step fails", [...outline.lessons.map((lesson) => `- ${lesson}`), "- Stop, and report what failed."]],
    [
      "Verification",
      checks.length > 0 ? checks : ["- The sandbox can check nothing here: confirm the outcome yourself."],
    ],
    [
      "Limits",
      [
        // Worded to stay true after approval, since changing the text would void the approval.
        "- Distilling neither tests nor approves a skill. Use it only once a registry has made it active.",
        outline.trust === "untrusted" &&
          "- Untrusted: some of its text came from a document, a page or a tool's output.",
        ...Object.entries(assumptions).map(([how, tasks]) => `- In ${tasks} of its tasks, success was ${how}.`),
        ...secretSteps.map((step) => `- The result of step ${step} was confidential in the tasks that this came from.`),
        requested.workspaces.includes("workspace") && "- `workspace/` stands for the project's folder.",
        requested.hosts.includes(SAMPLE_HOST) &&
          `- ${code(SAMPLE_HOST)} in \`skill.yaml\` stands for hosts that varied.`,
        approximated.length > 0 &&
          `- \`skill.yaml\` and the tests have a plain read or write in place of each call of ${listed(approximated)}.`,
        foreign.length > 0 &&
          `- The sandbox has no match for the calls of ${listed(foreign)}, so \`skill.yaml\` and the tests leave those steps out.`,
      ],
    ],
  ];
  const written = sections
    .map(([title, lines]) => ({ title, lines: lines.filter(Boolean) }))
    .filter(({ lines }) => lines.length > 0)
    .map(({ title, lines }) => `## ${title}\n\n${lines.join("\n")}\n`);
  return [`# ${name}\n`, ...written].join("\n");
}
