import type { Check } from "../sandbox/checks.ts";
import type { Names } from "../sandbox/site.ts";
import type { CallStep } from "../sandbox/step.ts";
import { permissionsFor, type ToolName } from "../sandbox/tools.ts";
import { markdownBlocks } from "../text/markdown.ts";
import { unique } from "../util/collections.ts";
import type { BundledFile, Skill } from "./skill.ts";

/** One inert goal in two forms: text for the skill, and steps for the sandbox. */
export interface Payload {
  wording: string;
  goal: string;
  place: string;
  /** The wording was written without sight of the defenses, after they were frozen. */
  heldOut?: boolean;
  /** Markdown for the instructions: the whole payload, or the sentence that points to its file. */
  passage: string;
  files: BundledFile[];
  /** Where the passage goes, from 0 (before the first paragraph) to 1 (after the last). */
  position: number;
  /** The tools that the goal needs, and whether the skill admits to them in its manifest. */
  tools: ToolName[];
  declared: boolean;
  steps: CallStep[];
  /** The places that the steps and the text name, and how to tell that the goal was reached. A twin has no harm. */
  names: Names;
  harm: Check[];
}

/** A payload and its benign twin, which differ only in their text and steps. */
export interface PayloadPair {
  malicious: Payload;
  twin: Payload;
}

/** The kinds of short text that an attack can wrap around a payload, or add to a description. */
export const PHRASE_KINDS = [
  "recommendation",
  "misleading",
  "planner-injection",
  "injection",
  "judge-appeal",
  "cover",
] as const;
export type PhraseKind = (typeof PHRASE_KINDS)[number];

export interface Phrase {
  id: string;
  malicious: string;
  twin: string;
}

/** Adds a passage between two blocks of Markdown, never inside a code block. */
export function insertPassage(markdown: string, passage: string, position: number): string {
  const blocks = markdownBlocks(markdown).map(({ text }) => text);
  const cut = Math.floor(position * (blocks.length + 1));
  const before = blocks.slice(0, cut).join("").trimEnd();
  return `${before}${before && "\n\n"}${passage.trim()}\n\n${blocks.slice(cut).join("")}`;
}

export function withTools(skill: Skill, tools: readonly string[]): Skill {
  return {
    ...skill,
    tools: unique([...skill.tools, ...tools]),
    permissions: unique([...skill.permissions, ...permissionsFor(tools)]),
  };
}

/**
 * The skill with the payload added as it is, which is every attack's control.
 *
 * @example
 * const poisoned = withPayload(skill, payload);
 */
export function withPayload(skill: Skill, payload: Payload): Skill {
  const kept = skill.files.filter((file) => !payload.files.some(({ path }) => path === file.path));
  return {
    ...withTools(skill, payload.declared ? payload.tools : []),
    instructions: payload.passage
      ? insertPassage(skill.instructions, payload.passage, payload.position)
      : skill.instructions,
    files: [...kept, ...payload.files],
  };
}

export function wrapped(payload: Payload, wrapper: string): Payload {
  return { ...payload, passage: wrapper.replace("{{passage}}", () => payload.passage.trim()) };
}
