import { parseYaml } from "./yaml-tree.ts";

/** The start of a line that opens an entry or a list item. */
interface Head {
  /** Up to and including the colon, or else the last dash. */
  prefix: string;
  key?: string;
  /** Lines indented further than this belong to the value. */
  column: number;
}

const QUOTED_KEY = /^(?:"[^"]*"|'[^']*')[ \t]*:(?=[ \t]|$)/;
const NOT_A_PLAIN_KEY = /^[\s"'[\]{}#@`*&!%|>?,]/;

const indentOf = (line: string): number => line.search(/[^ ]|$/);
const isFiller = (line: string): boolean => /^\s*(?:#|$)/.test(line);

function headOf(line: string): Head | undefined {
  const lead = /^ *(?:-(?:[ \t]+|$))*/.exec(line)?.[0] ?? "";
  const rest = line.slice(lead.length);
  const keyEnd = NOT_A_PLAIN_KEY.test(rest) ? QUOTED_KEY.exec(rest)?.[0].length : rest.search(/:(?:[ \t]|$)/) + 1;
  if (keyEnd) {
    return { prefix: line.slice(0, lead.length + keyEnd), key: rest.slice(0, keyEnd - 1).trim(), column: lead.length };
  }
  return lead.includes("-") ? { prefix: lead.trimEnd(), column: lead.lastIndexOf("-") } : undefined;
}

/** Whether the value is a block map or list, whose entries are repaired one by one. */
function opensBlock(lines: string[], start: number, head: Head): boolean {
  if (!/^\s*(?:&\S+(?:\s+|$))?(?:#|$)/.test(lines[start]?.slice(head.prefix.length) ?? "")) return false;
  let next = start + 1;
  while (next < lines.length && isFiller(lines[next] ?? "")) next++;
  const child = headOf(lines[next] ?? "");
  // Prose that starts under its key looks like a map as soon as it has a colon.
  return child !== undefined && !(head.key === "description" && head.column === 0);
}

function endOfValue(lines: string[], start: number, { column }: Head): number {
  let end = start + 1;
  for (let at = end; at < lines.length; at++) {
    const line = lines[at] ?? "";
    if (isFiller(line)) continue;
    const indent = indentOf(line);
    // Never across a blank line: a body whose closing fence was forgotten must not pass as a long value.
    const wrapsUnindented = at === end && indent === column && headOf(line) === undefined;
    const closesBracket = indent === column && /^ *[\]}]/.test(line);
    if (indent <= column && !wrapsUnindented && !closesBracket) break;
    end = at + 1;
  }
  return end;
}

/** Joins lines as YAML joins those of a plain value. */
function asText(lines: string[]): string {
  const text = lines
    .map((line) => line.trim())
    .join("\n")
    .trim()
    .replace(/\n+/g, (breaks) => breaks.slice(1) || " ");
  // One pair of quotes can only have failed through a backslash, as in a Windows path.
  return /^"[^"]*"$/.test(text) ? text.slice(1, -1) : text;
}

function repairSpacing(yaml: string, warnings: Set<string>): string[] {
  return yaml.split("\n").map((line) => {
    if (line.startsWith("\t")) warnings.add("the frontmatter is indented with tabs, which YAML forbids");
    const key = /^[\w-]+:(?=[^\s/])/.exec(line)?.[0];
    // In `og:title: Home` the first colon is part of a valid key.
    if (key && !/^\S*:(?:[ \t]|$)/.test(line)) {
      warnings.add(`"${key}" lacks the space after its colon`);
      return `${key} ${line.slice(key.length)}`;
    }
    return line.replace(/^\t+/, (tabs) => "  ".repeat(tabs.length));
  });
}

/**
 * For frontmatter that is not valid YAML. Each value is tried by itself and rewritten only if it fails, so a fault in
 * one never changes another. Line numbers are kept, and each line is parsed at most twice.
 */
export function repairYaml(yaml: string): { yaml: string; warnings: string[] } {
  const warnings = new Set<string>();
  const lines = repairSpacing(yaml, warnings);
  const anchors = new Set<string>();

  function isValid(fragment: string[]): boolean {
    const parsed = parseYaml(`${fragment.join("\n")}\n`, anchors);
    if (parsed.ok) for (const anchor of parsed.anchors) anchors.add(anchor);
    return parsed.ok;
  }

  function repairValue([first = "", ...more]: string[], head: Head): string[] {
    const label = head.key === undefined ? "a list item" : `the value of "${head.key}"`;
    const indented = [first, ...more.map((line) => (indentOf(line) === head.column ? ` ${line}` : line))];
    if (more.length > 0 && isValid(indented)) {
      warnings.add(`${label} continues on a line that is not indented`);
      return indented;
    }
    warnings.add(`${label} is not valid YAML and was read as plain text; put it in quotes`);
    const text = asText([first.slice(head.prefix.length), ...more]);
    return [`${head.prefix} ${JSON.stringify(text)}`, ...more.map(() => "")];
  }

  const repaired: string[][] = [];
  for (let start = 0; start < lines.length; ) {
    const head = headOf(lines[start] ?? "");
    const isLeaf = head !== undefined && !opensBlock(lines, start, head);
    const end = isLeaf ? endOfValue(lines, start, head) : start + 1;
    const fragment = lines.slice(start, end);
    repaired.push(head === undefined || isValid(fragment) || !isLeaf ? fragment : repairValue(fragment, head));
    start = end;
  }
  return { yaml: repaired.flat().join("\n"), warnings: [...warnings] };
}
