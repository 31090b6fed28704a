import { PLACEHOLDER } from "../../core/sandbox/step.ts";
import { commandsOf, commandsOutsideHereDocuments } from "../../core/shell.ts";
import { canonicalJson } from "../../core/util/hash.ts";
import { triggerFit } from "../governance/triggers.ts";
import type { Filtered } from "./filtered.ts";
import type { Outline } from "./learned.ts";
import type { Pattern } from "./plans.ts";

export interface Candidate {
  pattern: Pattern;
  outline: Outline;
}

/** Equal for steps that differ only in the names of their placeholders and tools. */
export const shapeOf = ({ steps }: Outline): string =>
  canonicalJson(steps.map(({ calledAs: _, ...step }) => step)).replace(PLACEHOLDER, "{{}}");

/** Each runs the word that follows its options, as a program or as a line. */
const LAUNCHER = /^(?:sudo|env|exec|eval|nohup|time|xargs|npx|uvx|(?:ba|z)?sh|-.*)$/;

export function hasOpenCommand({ steps, inputs }: Outline): boolean {
  const inputsIn = (word: string): Outline["inputs"] => inputs.filter(({ name }) => word.includes(`{{${name}}}`));
  // A variable such as PATH can choose the program. One that takes a secret cannot.
  const isLeadIn = (word: string): boolean =>
    /^(?:\$env:)?\w+=/.test(word) ? inputsIn(word).every(({ kind }) => kind === "secret") : LAUNCHER.test(word);
  // After `sudo -u` comes an account.
  const isOpen = (words: string[]): boolean => {
    const at = words.findIndex((word, nth) => !isLeadIn(word) && `${words[nth - 2]} ${words[nth - 1]}` !== "sudo -u");
    const program = words[at] ?? "";
    return at > 0 && /\s/.test(program) && !/^\w+=/.test(program)
      ? commandsOf(program).some(isOpen)
      : inputsIn(program).length > 0;
  };
  // A here-document is text, unless a shell may be running it.
  const commands = (line: string): string[][] =>
    (/\b(?:ba|z|s)?sh [^\n]{0,200}<</.test(line) ? commandsOf : commandsOutsideHereDocuments)(line);
  return steps.some(({ args }) => commands(args?.command ?? "").some(isOpen));
}

/** A single call with no fixed argument and no known failure. */
function isTrivial({ steps, lessons }: Outline): boolean {
  const fixed = Object.values(steps[0]?.args ?? {})
    .join(" ")
    .replace(PLACEHOLDER, "")
    .replace(/workspace\/|https?:|\.\w+/g, "");
  const isBare = /^(?:transform|rewrite)$/.test(steps[0]?.tool ?? "") || !/\w{3}/.test(fixed);
  return steps.length === 1 && lessons.length === 0 && isBare;
}

/** Why a candidate does not deserve a draft, given those already kept. */
export function rejectionReason({ pattern, outline }: Candidate, kept: Candidate[]): Filtered["reason"] | undefined {
  if (hasOpenCommand(outline)) return "open-command";
  if (outline.trigger.positive.length === 0) return "no-trigger";
  if (isTrivial(outline) && !(pattern.family && outline.inputs.some(({ stated }) => stated))) return "trivial";
  if (pattern.family) {
    const triggersOnAll = (rival: Candidate, { members }: Pattern): boolean =>
      members.every(({ episode }) => triggerFit(rival.outline.trigger, episode.request) > 0);
    const isOutvoted = (rival: Candidate): boolean =>
      rival.pattern.members.length > pattern.members.length &&
      triggersOnAll(rival, pattern) &&
      triggersOnAll({ pattern, outline }, rival.pattern);
    return kept.some(isOutvoted) ? "minority" : undefined;
  }
  const tasks = new Set(pattern.members.map(({ task }) => task));
  const subsumes = (other: Candidate): boolean =>
    shapeOf(other.outline) === shapeOf(outline) ||
    (other.pattern.family !== undefined &&
      other.pattern.members.filter(({ task }) => tasks.has(task)).length === tasks.size);
  return kept.some(subsumes) ? "merged" : undefined;
}
