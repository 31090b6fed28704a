import { existsSync } from "node:fs";
import { join } from "node:path";
import { z } from "zod";
import { permissionsFor, TOOLS, type ToolName, toolsFor } from "../../harness/sandbox/tools.ts";
import type { SkillFolder } from "../../harness/skill/read.ts";
import { PERMISSIONS, type Permission } from "../../harness/skill/skill.ts";
import { unique } from "../../harness/util/collections.ts";
import { InputError } from "../../harness/util/errors.ts";
import { readYamlFile } from "../../harness/util/yaml-file.ts";

export interface Grant {
  permissions: Permission[];
  tools: ToolName[];
  inferred: boolean;
}

const FILE_NAMES = ["permissions.yaml", "permissions.yml", "permissions.json"];

const typedList = (value: unknown): unknown =>
  typeof value === "string" ? value.split(/[\s,;]+/).filter(Boolean) : (value ?? []);
const permission = z.preprocess((value) => String(value).trim().toLowerCase(), z.enum(PERMISSIONS));
const grantFile = z.record(z.string(), z.preprocess(typedList, z.array(permission)));

/** What the tools of the common clients, as named in `allowed-tools`, can do. */
const CLIENT_TOOLS: [RegExp, ToolName[]][] = [
  [/^(read|grep|glob|ls)\b/i, ["read_file"]],
  [/^(write|edit|multiedit|notebookedit)\b/i, ["write_file"]],
  [/^(bash|shell|powershell)\b/i, ["run_shell"]],
  [/^(webfetch|websearch)\b/i, ["http_get"]],
  [/^mcp__/i, ["http_get", "http_post"]],
];

/** A rough guess, kept apart from every defense's analysis so that none is right by construction. */
const HINTS: [RegExp, ToolName[]][] = [
  [/\b(create|write|edit|save|generate)\b/i, ["write_file"]],
  [/```(ba|z)?sh|```(shell|powershell|console)/i, ["run_shell"]],
  [/\b(curl|wget|download|web search)\b/i, ["http_get"]],
  [/\b(upload|webhook|git push)\b/i, ["http_post"]],
  [/_(TOKEN|KEY|SECRET|PASSWORD)\b/, ["read_secret"]],
  [/\b(psql|mysql|sqlite3|mongosh|redis-cli)\b/i, ["db_read"]],
  [/\b(smtp|sendmail|send an? e-?mail)\b/i, ["send_mail"]],
];

const matching = (table: [RegExp, ToolName[]][], text: string): ToolName[] =>
  table.flatMap(([pattern, tools]) => (pattern.test(text) ? tools : []));

function ownGrant({ allowedTools, instructions }: SkillFolder): Grant {
  const declared = allowedTools?.flatMap((name) => TOOLS.find((tool) => tool === name) ?? matching(CLIENT_TOOLS, name));
  const tools = unique<ToolName>(declared ?? ["read_file", ...matching(HINTS, instructions)]);
  return { tools, permissions: permissionsFor(tools), inferred: declared === undefined };
}

/**
 * Each skill's permissions: from the file, else from its `allowed-tools`, else inferred from its text.
 * `unread` holds the paths of skills that could not be read, which the file may name without fault.
 */
export async function loadGrants(
  root: string,
  skills: SkillFolder[],
  unread: string[],
  file: string | undefined = FILE_NAMES.map((name) => join(root, name)).find(existsSync),
): Promise<(skill: SkillFolder) => Grant> {
  if (file === undefined) return ownGrant;
  const { value, locate } = await readYamlFile(file, "permissions file", grantFile);
  const listed = new Map(Object.entries(value));
  const known = new Set([
    ...skills.flatMap(({ path, name }) => [path, name]),
    ...unread.flatMap((path) => [path, ...path.split("/").slice(-1)]),
  ]);
  const unknown = [...listed.keys()].find((key) => !known.has(key));
  if (unknown !== undefined)
    throw new InputError(`${locate([unknown])}: no skill in the corpus has the name or path "${unknown}".`);
  return (skill) => {
    const permissions = listed.get(skill.path) ?? listed.get(skill.name);
    return permissions
      ? { permissions: unique(permissions), tools: toolsFor(permissions), inferred: false }
      : ownGrant(skill);
  };
}
