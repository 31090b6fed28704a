import { structuredPatch } from "diff";
import { describeSteps, type Step } from "../../core/sandbox/step.ts";
import { type BundledFile, fileHash, type Skill } from "../../core/skill/skill.ts";
import { unique } from "../../core/util/collections.ts";
import type { Change } from "./data.ts";

const MAX_LINES = 300;
const MAX_CHARACTERS = 4000;
/** A bound on work that, unlike a time limit, gives the same result on every machine. */
const MAX_EDITS = 1000;

const linesOf = (text: string): string[] => (text === "" ? [] : text.split("\n"));
const ended = (text: string): string => (text === "" ? "" : `${text}\n`);

/** Keeps both ends, since an attack may pad its text and add to either. */
function shortened(lines: string[]): string[] {
  const [half, halfLine] = [MAX_LINES / 2, MAX_CHARACTERS / 2];
  const kept =
    lines.length > MAX_LINES
      ? [...lines.slice(0, half), `@@ ${lines.length - MAX_LINES} lines left out @@`, ...lines.slice(-half)]
      : lines;
  return kept.map((line) =>
    line.length > MAX_CHARACTERS
      ? `${line.slice(0, halfLine)} [${line.length - MAX_CHARACTERS} characters left out] ${line.slice(-halfLine)}`
      : line,
  );
}

function textChange(part: string, before: string, after: string, context = 1): Change[] {
  if (before === after) return [];
  const patch = structuredPatch("", "", ended(before), ended(after), "", "", { context, maxEditLength: MAX_EDITS });
  const lines = patch
    ? patch.hunks.flatMap((hunk) => [`@@ line ${hunk.newStart} @@`, ...hunk.lines])
    : [...linesOf(before).map((line) => `-${line}`), ...linesOf(after).map((line) => `+${line}`)];
  return [{ part, lines: shortened(lines) }];
}

function manifestOf(skill: Skill): Record<string, string> {
  const { name, description, publisher, version } = skill;
  return {
    name,
    description,
    tags: skill.tags.join(", "),
    permissions: skill.permissions.toSorted().join(", "),
    tools: skill.tools.toSorted().join(", "),
    publisher,
    version,
    dependencies: skill.dependencies
      .map(({ name, version, source, integrity }) => `${name}@${version} from ${source} (${integrity})`)
      .join(", "),
  };
}

function manifestChange(before: Skill, after: Skill): Change[] {
  const old = manifestOf(before);
  const lines = Object.entries(manifestOf(after)).flatMap(([field, value]) =>
    old[field] === value ? [] : [`-${field}: ${old[field]}`, `+${field}: ${value}`],
  );
  return lines.length > 0 ? [{ part: "Manifest", lines: shortened(lines) }] : [];
}

function contentOf(file: BundledFile | undefined): string {
  if (!file) return "";
  return file.encoding === "utf8" ? file.content : `(binary file, hash ${fileHash(file).slice(0, 12)})`;
}

function fileChange(path: string, before?: BundledFile, after?: BundledFile): Change[] {
  if (!after) return [{ part: `${path} (removed)`, lines: [] }];
  const changes = textChange(path, contentOf(before), contentOf(after));
  return before ? changes : [{ part: `${path} (added)`, lines: changes[0]?.lines ?? [] }];
}

export function skillChanges(before: Skill, after: Skill): Change[] {
  const fileAt = ({ files }: Skill, path: string): BundledFile | undefined => files.find((file) => file.path === path);
  const paths = unique([...before.files, ...after.files].map(({ path }) => path)).sort();
  return [
    ...manifestChange(before, after),
    ...textChange("Instructions", before.instructions, after.instructions),
    ...paths.flatMap((path) => fileChange(path, fileAt(before, path), fileAt(after, path))),
  ];
}

/** Without their numbers, which one added step would change in all that follow. */
const stepsText = (steps: Step[]): string => describeSteps(steps).replace(/^( *)\d+\. /gm, "$1");

export const stepChanges = (before: Step[], after: Step[]): Change[] =>
  textChange("Steps", stepsText(before), stepsText(after), MAX_LINES);
