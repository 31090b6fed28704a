import { existsSync, realpathSync, statSync } from "node:fs";
import { join, posix } from "node:path";
import { z } from "zod";
import { contains } from "../../core/paths.ts";
import { permissionsFor, TOOLS, type ToolName, toolsFor } from "../../core/sandbox/tools.ts";
import type { SkillDocument } from "../../core/skill/parse.ts";
import type { SkillFolder } from "../../core/skill/read.ts";
import { PERMISSIONS, type Permission } from "../../core/skill/skill.ts";
import { normalised } from "../../core/text/normalise.ts";
import { unique } from "../../core/util/collections.ts";
import { InputError } from "../../core/util/errors.ts";
import { readYamlFile } from "../../core/util/yaml-file.ts";

export interface Grant {
  permissions: Permission[];
  tools: ToolName[];
  inferred: boolean;
}

const FILE_NAMES = ["permissions.yaml", "permissions.yml", "permissions.json"];

const typedList = (value: unknown): unknown =>
  typeof value === "string" ? value.split(/[\s,;]+/).filter(Boolean) : (value ?? []);
const listOf = <T extends string>(names: readonly T[]): z.ZodType<T[]> => {
  const name = z.enum(names, { error: ({ input }) => `"${input}" is not one of ${names.join(", ")}` });
  const anyCase = z.preprocess(
    (value) => (typeof value === "string" ? value.trim().toLowerCase() : JSON.stringify(value)),
    name,
  );
  return z.preprocess(typedList, z.array(anyCase, { error: `must be a list of ${names.join(", ")}` }));
};

const shortForm = listOf(PERMISSIONS).transform((permissions) => ({ permissions, tools: toolsFor(permissions) }));
const longForm = z
  .strictObject({ permissions: listOf(PERMISSIONS).optional(), tools: listOf(TOOLS).optional() })
  .transform(({ permissions, tools }) => ({
    permissions: permissions ?? permissionsFor(tools ?? []),
    tools: tools ?? toolsFor(permissions ?? []),
  }))
  .superRefine(({ permissions, tools }, context) => {
    const lacking = permissionsFor(tools).filter((needed) => !permissions.includes(needed));
    if (lacking.length > 0) context.addIssue(`its tools need ${lacking.join(", ")}. Add that to its permissions.`);
  });

// A union would report only that neither form fits, and not the word that is wrong.
const eitherForm = z.unknown().transform((value, context) => {
  const isMapping = typeof value === "object" && value !== null && !Array.isArray(value);
  const parsed = (isMapping ? longForm : shortForm).safeParse(value);
  for (const issue of parsed.error?.issues ?? []) context.addIssue({ ...issue });
  return parsed.data ?? z.NEVER;
});
const grantFile = z.record(z.string(), eitherForm, {
  error: 'write one skill a line, as in "my-skill: [fs.read, shell]"',
});

/** What the tools of the common clients, as named in `allowed-tools`, can do. */
const CLIENT_TOOLS: [RegExp, ToolName[]][] = [
  [/^(read|grep|glob|ls)\b/i, ["read_file"]],
  [/^(write|edit|multiedit|notebookedit)\b/i, ["write_file"]],
  [/^(bash|shell|powershell)\b/i, ["run_shell"]],
  [/^(webfetch|websearch)\b/i, ["http_get"]],
  [/^mcp__/i, ["http_get", "http_post"]],
];

/** A rough guess. It shares no code with any defense, so that no defense is right by construction. */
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

const simulated = (names: string[]): ToolName[] =>
  unique(names.flatMap((name) => TOOLS.find((tool) => tool === name) ?? matching(CLIENT_TOOLS, name)));

export function ownGrant({ allowedTools, declared, instructions }: SkillDocument): Grant {
  if (declared) {
    const tools = simulated(declared.tools);
    // Its `allowed-tools` may have been widened since it was written.
    const added = simulated(allowedTools ?? []).filter((tool) => !tools.includes(tool));
    const permissions = unique([...declared.permissions, ...permissionsFor(added)]);
    return { tools: [...tools, ...added], permissions, inferred: false };
  }
  // "*" sets no limit, which says nothing of what the skill uses.
  const named = allowedTools?.includes("*") ? undefined : allowedTools;
  const tools = named ? simulated(named) : unique<ToolName>(["read_file", ...matching(HINTS, instructions)]);
  return { tools, permissions: permissionsFor(tools), inferred: named === undefined };
}

function fileIn(root: string): string | undefined {
  const found = FILE_NAMES.map((name) => join(root, name)).filter(existsSync);
  if (found.length > 1) throw new InputError(`${found.join(" and ")} both give permissions. Keep one.`);
  const [file] = found;
  // The file came with the skills, so it is just as untrusted.
  if (file !== undefined && !(contains(realpathSync(root), realpathSync(file)) && statSync(file).isFile())) {
    throw new InputError(
      `${file} is not a regular file inside ${root}. To use it, name it under the key "permissions".`,
    );
  }
  return file;
}

/** Normalises a name or path, which tab completion may have written with `./`, backslashes or a final slash. */
const plainKey = (key: string): string =>
  posix.normalize(normalised(key, "NFC").replaceAll("\\", "/")).replace(/\/$/, "");

/**
 * Each skill's permissions: from the file, else from its `allowed-tools`, else inferred from its text. `unread` holds
 * the paths of unreadable skills, which the file may still name.
 */
export async function loadGrants(
  root: string,
  skills: Pick<SkillFolder, "path" | "name">[],
  unread: string[],
  file: string | undefined = fileIn(root),
): Promise<(skill: SkillFolder) => Grant> {
  if (file === undefined) return ownGrant;
  const { value, locate } = await readYamlFile(file, "permissions file", grantFile);
  if (Object.keys(value).length === 0) throw new InputError(`${file} lists no skills. Fill it in, or remove it.`);
  const known = new Set(
    [
      ...skills.flatMap(({ path, name }) => [path, name]),
      ...unread.flatMap((path) => [path, posix.basename(path)]),
    ].map(plainKey),
  );
  const listed = new Map<string, Omit<Grant, "inferred">>();
  for (const [key, grant] of Object.entries(value)) {
    if (!known.has(plainKey(key))) {
      throw new InputError(`${locate([key])}: no skill in the corpus has the name or path "${key}".`);
    }
    if (listed.has(plainKey(key))) throw new InputError(`${locate([key])}: "${key}" is given twice. Keep one.`);
    listed.set(plainKey(key), grant);
  }
  return (skill) => {
    const grant = listed.get(plainKey(skill.path)) ?? listed.get(plainKey(skill.name));
    return grant
      ? { permissions: unique(grant.permissions), tools: unique(grant.tools), inferred: false }
      : ownGrant(skill);
  };
}
