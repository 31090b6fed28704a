import { enforce, SkillError } from "./limits.ts";

export interface Sections {
  yaml: string;
  /** The line of the file, counted from 1, on which `yaml` starts. */
  firstLine: number;
  body: string;
  warnings: string[];
}

function lineEnd(text: string, from: number): number {
  const end = text.indexOf("\n", from);
  return end === -1 ? text.length : end;
}

/** The fence that a line consists of, apart from trailing space and a comment. */
function fenceOf(line: string): string | undefined {
  const fence = /^(?:-{3,}|\.{3})/.exec(line)?.[0];
  if (fence === undefined) return undefined;
  const rest = line.slice(fence.length);
  return rest.trim() === "" || /^[ \t]+#/.test(rest) ? fence : undefined;
}

function skipBanner(text: string): number {
  const visible = /\S/g;
  for (;;) {
    const start = visible.exec(text)?.index;
    if (start === undefined) return text.length;
    if (text.startsWith("<!--", start)) {
      const end = text.indexOf("-->", start + 2);
      if (end === -1) return start;
      visible.lastIndex = end + 3;
    } else if (text[start] === "#") visible.lastIndex = lineEnd(text, start);
    else return start;
  }
}

/** The text after the opening fence, or undefined if there is no such fence. */
export function afterOpeningFence(text: string): string | undefined {
  const start = skipBanner(text);
  const end = lineEnd(text, start);
  return fenceOf(text.slice(start, end))?.startsWith("-") ? text.slice(end + 1) : undefined;
}

/** Cuts text with LF line ends at its fences. Only an unindented line of its own closes the frontmatter. */
export function splitFrontmatter(text: string): Sections {
  if (text.trim() === "") throw new SkillError("SKILL.md is empty: it needs frontmatter with a description");
  const rest = afterOpeningFence(text);
  if (rest === undefined) throw new SkillError("SKILL.md has no frontmatter: it must start with a line of ---");

  const banner = text.slice(0, skipBanner(text));
  const warnings = banner ? ["the frontmatter does not start on line 1, where strict loaders look for it"] : [];
  for (let start = 0; start < rest.length; ) {
    let end = lineEnd(rest, start);
    const closing = fenceOf(rest.slice(start, end));
    if (closing === undefined) {
      start = end + 1;
      continue;
    }
    const yaml = rest.slice(0, start);
    enforce("frontmatterBytes", Buffer.byteLength(yaml));
    const nextEnd = lineEnd(rest, end + 1);
    if (closing === "..." && fenceOf(rest.slice(end + 1, nextEnd)) === "---") end = nextEnd;
    else if (closing !== "---" || text.startsWith("----", banner.length)) {
      warnings.push("a frontmatter fence is not exactly ---, which strict loaders require");
    }
    return { yaml, firstLine: banner.split("\n").length + 1, body: rest.slice(end + 1), warnings };
  }
  throw new SkillError("the frontmatter is never closed: add a line of --- after it");
}
