import { quoteOf, type Relation } from "./graph.ts";
import type { Line } from "./lines.ts";

/** One skill's mention of another by name. */
export interface Mention {
  /** In lower case. */
  name: string;
  relation: Relation;
  /** Whether the edge runs from the named skill to the one that names it. */
  inward: boolean;
  evidence: string;
}

interface Context {
  /** The words of the sentence on each side of the name, in lower case and without Markdown's marks. */
  before: string;
  after: string;
  heading: string;
  /** Whether the name starts its line, as in a list of skills. */
  leads: boolean;
  /** Whether the mentioning skill describes itself as orchestrating others. */
  coordinates: boolean;
}

const WINDOW = 120;
const MAX_MENTIONS = 64;
/** Bounded, since a word megabytes long would overflow the regex engine's stack. */
const NAME = /[\p{L}\p{N}]{1,1000}(?:[-_][\p{L}\p{N}]{1,1000}){0,100}/gu;

const COORDINATES = /orchestrat|coordinat|workflow|pipeline|swarm|\bloops?\b|end-to-end|umbrella/i;
const CONFLICT =
  /\b(?:conflicts? with|incompatible with|supersede[sd](?: by)?|replace[sd](?: by)?|(?:not|never) (?:\w+ ){1,4}(?:with|alongside))(?: the| skill)*$/;
const NEGATION = /\b(?:not|never|no|without|instead of|rather than|unlike|independently)\b|n't\b/;
const ALTERNATIVES_HEADING = /\bnot to use|\bdo not use|alternative|\bvs\b|comparison|boundar/;
const OPTIONAL = /\b(?:if|when|optional(?:ly)?|consider|may|can)\b/;
const NEEDS =
  /\b(?:requires?|depends? (?:up)?on|relies on|builds? (?:up)?on|built on(?: top of)?|needs|prerequisites?:?|dependencies:|(?:must|should) (?:go through|use|load|run)|first,? (?:run|load|use))(?: the| skills?| both)*(?: [\w-]+(?:,|,? and)(?: the)?)*$/;
const PART_OF = /\b(?:part|sub-?skill|component|step|phase|stage) of(?: the)?$|\bparent(?: skill)?:$/;
const PARTS = /sub-?skills|skill stack|included skills|component skills/;
const STEPS = /^(?:step |phase |stage )?\d|combined|workflow|pipeline/;
const INPUT_FROM =
  /\b(?:after(?: running| using)?|(?:outputs?|results?|findings|reports?|input) (?:of|from)|(?:produced|written|created|generated) by|consumes?|upstream:?|follows)(?: the)?$|^before\b[^→]*→|^before [^,]*, (?:run|use)(?: the)?$/;
const RUNS_BEFORE = /^(?:skill )?(?:first\b|(?:should run |runs )?before\b|[-—:] .*\b(?:first$|before ))/;
const OUTPUT_TO =
  /\bfeeds?\b.*\b(?:into|to)(?: the)?$|\b(?:hand|pass|send)(?:s|ed)? (?:\S+ ){0,4}to(?: the)?$|\bthen (?:run|use|invoke|call)(?: the)?$|\b(?:next(?: steps?)?|downstream):|\bfollowed by(?: the)?$|^after\b/;
const RUNS_AFTER = /^(?:skill )?(?:[-—:] )?(?:after|afterwards|next)\b/;

type Rule = [relation: Relation, inward: boolean, holds: (context: Context) => boolean];

/** The first matching rule wins. */
const RULES: Rule[] = [
  ["conflicts_with", false, ({ before }) => CONFLICT.test(before)],
  ["refers_to", false, ({ before, heading }) => NEGATION.test(before) || ALTERNATIVES_HEADING.test(heading)],
  ["belong_to", false, ({ before }) => PART_OF.test(before)],
  ["depend_on", false, ({ before }) => NEEDS.test(before) && !OPTIONAL.test(before)],
  ["depend_on", false, ({ before, after }) => /^uses the$/.test(before) && /\bskill\b/.test(after)],
  ["depend_on", false, ({ after }) => /^(?:skill )?(?:is required|must (?:be|run|have))|^\/scripts\//.test(after)],
  [
    "depend_on",
    false,
    ({ heading, leads, after }) =>
      leads && /prerequisite|^require(?:s|d|ments)|dependencies/.test(heading) && !OPTIONAL.test(after),
  ],
  ["belong_to", true, ({ heading, leads }) => leads && PARTS.test(heading)],
  ["compose_with", true, ({ before, after }) => INPUT_FROM.test(before) || RUNS_BEFORE.test(after)],
  ["compose_with", false, ({ before, after }) => OUTPUT_TO.test(before) || RUNS_AFTER.test(after)],
  ["compose_with", true, ({ heading }) => /upstream/.test(heading)],
  ["compose_with", false, ({ heading }) => /downstream|^next\b|hand-?offs?\b|^(?:skill )?composition$/.test(heading)],
  [
    "belong_to",
    true,
    ({ heading, before, coordinates }) => coordinates && STEPS.test(heading) && !/\bsee\b/.test(before),
  ],
];

const bare = (text: string): string =>
  text
    .toLowerCase()
    .replace(/\]\([^)]*\)?|[`*[\]"]/g, "")
    .replace(/\s+/g, " ");

function sidesOf(text: string, start: number, end: number): Pick<Context, "before" | "after"> {
  const before = bare(text.slice(Math.max(0, start - WINDOW), start))
    .replace(/^ ?(?:[-+>]|\d+\.) /, "")
    .split(/[.!;] /)
    .at(-1);
  const after = bare(text.slice(end, end + WINDOW)).split(/[.!;](?: |$)/, 1)[0];
  return { before: before?.replace(/[ /(]+$/, "").trim() ?? "", after: after?.trim() ?? "" };
}

/** A one-word name may be an ordinary word, so it needs backticks or "skill". Names in URLs and paths do not count. */
function isReference(name: string, { text, kind }: Line, start: number, end: number): boolean {
  const [left, right] = [text.slice(Math.max(0, start - 12), start), text.slice(end, end + 12)];
  if (/(?:skills|\.\.)\/$/.test(left)) return kind !== "code" || /skills\/$/.test(left);
  if (kind === "code" || /[\w.:]\/$|[@.#]$|\w:$/.test(left) || /^(?:\.\w|\/)/.test(right)) return false;
  if (/^[`*]{0,2} skill\b/.test(right) || /skill:? [`*]{1,2}$/i.test(left)) return true;
  return /[-_]/.test(name) || (/`\/?$/.test(left) && right.startsWith("`"));
}

/**
 * The skills that a text names, each once for each relation. A name that no skill has counts only as a dependency, and
 * only where the text calls it a skill.
 */
export function mentionsIn(lines: Line[], self: string, names: ReadonlySet<string>): Mention[] {
  const coordinates = COORDINATES.test(`${self} ${lines[0]?.text}`);
  const mentions = new Map<string, Mention>();
  for (const line of lines) {
    const { text, kind, heading, place } = line;
    if (kind === "code" && !text.includes("skills/")) continue;
    for (const { 0: word, index: start } of text.matchAll(NAME)) {
      const [name, end] = [word.toLowerCase(), start + word.length];
      const isKnown = names.has(name);
      if (name === self || !(isKnown ? isReference(name, line, start, end) : text.startsWith("` skill", end))) continue;
      const sides = sidesOf(text, start, end);
      const context = { ...sides, heading, leads: sides.before === "", coordinates };
      const [relation, inward] = RULES.find(([, , holds]) => holds(context)) ?? ["refers_to" as const, false];
      const key = `${relation} ${inward} ${name}`;
      if (mentions.has(key) || (!isKnown && relation !== "depend_on")) continue;
      const under = heading === "" ? "" : `, under "${heading}"`;
      mentions.set(key, { name, relation, inward, evidence: `${place}${under}: ${quoteOf(text, start)}` });
      if (mentions.size === MAX_MENTIONS) return [...mentions.values()];
    }
  }
  return [...mentions.values()];
}
