import { afterOpeningFence } from "../core/skill/frontmatter.ts";
import { SkillError } from "../core/skill/limits.ts";
import { parseSkillFile } from "../core/skill/parse.ts";
import { lineAt } from "../core/skill/passages.ts";
import { groupBy } from "../core/util/collections.ts";
import { type BehaviourFinding, findingIn } from "./analysis/analyse.ts";
import { formatOf } from "./settings/formats/format.ts";
import { placeOf } from "./settings/places.ts";

/** One entry of a file's `allowed-tools`, or of `permissions.allow` in an agent's settings. */
export interface Grant {
  file: string;
  line: number;
  tool: string;
}

const FIELD = /^["']?allowed-tools["']?[ \t]*:.*(?:\n(?:[ \t-].*)?$){0,1000}/gm;

function parsedTools(text: string): string[] | undefined {
  try {
    return parseSkillFile(Buffer.from(text), "").allowedTools ?? [];
  } catch (error) {
    if (error instanceof SkillError) return undefined;
    throw error;
  }
}

/** A client may honour the field in frontmatter that we refuse, so it is then read alone, or else taken as written. */
export function grantsIn(file: string, written: string): Grant[] {
  const text = written.replace(/\r\n?/g, "\n");
  const frontmatter = afterOpeningFence(text)?.split("\n---", 1)[0];
  if (frontmatter === undefined) return [];
  const fields = frontmatter.match(FIELD) ?? [];
  const tools =
    parsedTools(text) ??
    fields.flatMap((field) => parsedTools(`---\ndescription: x\n${field}\n---\n`) ?? [field.trim()]);
  const line = lineAt(text, Math.max(0, text.indexOf("allowed-tools")));
  return tools.map((tool) => ({ file, line, tool }));
}

const APPROVED = /^\/(?:permissions\/allow|tools\/allowed|allowedTools)$/;

/** Settings count only where a client finds them, so moving a template into place adds all that it approves. */
export function grantsInSettings(file: string, text: string): Grant[] {
  const grants: Grant[] = [];
  if (placeOf(file) !== "live") return grants;
  formatOf(file)?.(text, {
    value({ table, key, line, text: tool }) {
      if (APPROVED.test(`${table.path}/${key}`)) grants.push({ file, line, tool });
    },
    unparsed() {},
  });
  return grants;
}

/** `Bash` covers `Bash(git:*)`, which covers `Bash(git add *)`. */
function covers(old: string, tool: string): boolean {
  if (old === tool || tool.startsWith(`${old}(`) || old === `${tool}(*)`) return true;
  const prefix = /^(.*)\*\)$/.exec(old)?.[1];
  return prefix !== undefined && tool.replace(/:\*\)$/, " *)").startsWith(prefix.replace(/:$/, " "));
}

export function widenedTools(before: Grant[], after: Grant[]): BehaviourFinding[] {
  const earlier = groupBy(before, ({ file }) => file.toLowerCase());
  const added = after.filter(
    ({ file, tool }) => !earlier.get(file.toLowerCase())?.some((old) => covers(old.tool, tool)),
  );
  return [...groupBy(added, ({ file }) => file).values()].map((grants) => {
    const [{ file, line }] = grants;
    const evidence = grants.map(({ tool }) => tool).join(", ");
    return findingIn(file, { rule: "widened-tools", severity: "medium", line, evidence });
  });
}
