import { findSkills } from "../../core/skill/find.ts";
import { type ReadResult, type SkillFolder, streamSkills } from "../../core/skill/read.ts";
import { InputError } from "../../core/util/errors.ts";
import { counted, notify, printable, printableLines } from "../../core/util/terminal.ts";

function asJson({ skills, errors }: ReadResult): string {
  const summaries = skills.map(({ path, name, description, version, allowedTools, warnings }) => ({
    path,
    name,
    description,
    version,
    allowedTools,
    warnings,
  }));
  return printableLines(JSON.stringify({ skills: summaries, errors }, null, 2));
}

function skillLines(skill: SkillFolder): string[] {
  const fields = [
    ["name", skill.name],
    ["description", skill.description],
    ["version", skill.version],
    ["tags", skill.tags.join(", ")],
    ["allowed tools", skill.allowedTools?.join(", ")],
    ["bundled files", skill.files.length],
    ...skill.warnings.map((warning) => ["warning", warning]),
  ];
  const lines = fields.filter(([, value]) => value).map(([label, value]) => `  ${`${label}:`.padEnd(15)}${value}`);
  return [skill.path, ...lines, ""];
}

function asText({ skills, errors }: ReadResult): string {
  return [
    ...skills.flatMap(skillLines),
    ...errors.map(({ path, message }) => `error: ${path}: ${message}`),
    `${counted(skills.length, "skill")} read, ${counted(errors.length, "error")}`,
  ]
    .map(printable)
    .join("\n");
}

/** Prints how the skills under a folder were read. Returns the exit status: 3 if anything could not be read. */
export async function inspect(dir: string, flags: { json?: boolean }): Promise<number> {
  const result = await streamSkills(await findSkills(dir), (skill) => skill);
  for (const { path, message } of result.warnings) {
    notify(`warning: ${path}: ${message}`);
  }
  if (result.skills.length === 0 && result.errors.length === 0) {
    throw new InputError(`No skills found in ${printable(dir)}: no folder under it has a SKILL.md.`);
  }
  process.stdout.write(`${flags.json ? asJson(result) : asText(result)}\n`);
  return result.errors.length > 0 ? 3 : 0;
}
