import { decodeText } from "../text/decode.ts";
import { normalised } from "../text/normalise.ts";
import { messageOf } from "../util/errors.ts";
import { checkDuplicates, valuesAt } from "./duplicates.ts";
import { type Sections, splitFrontmatter } from "./frontmatter.ts";
import { enforce, SkillError } from "./limits.ts";
import { readTags, readTools } from "./lists.ts";
import { repairYaml } from "./repair.ts";
import { readDependencies, readRequires } from "./requires.ts";
import { type Dependency, PERMISSIONS, type Permission } from "./skill.ts";
import { toolWrittenAs } from "./write-tools.ts";
import { parseYaml, type Value } from "./yaml-tree.ts";

export interface SkillDocument {
  name: string;
  description: string;
  tags: string[];
  version?: string;
  allowedTools?: string[];
  /** What the frontmatter lists as dependencies: names of skills, or of anything else. */
  requires?: string[];
  /** Those of them that come with a source and a hash. */
  dependencies?: Dependency[];
  /** The permissions and simulated tools that a skill written here keeps in its metadata. */
  declared?: { permissions: Permission[]; tools: string[] };
  /** Everything after the line of the closing fence, with LF line ends. */
  instructions: string;
  warnings: string[];
}

const MAX_NAME = 64;
const MAX_DESCRIPTION = 1024;
const REQUIRES = ["dependencies", "depends-on", "depends_on", "requires"].flatMap((key) => [key, `metadata.${key}`]);

const isLongerThan = (text: string, characters: number): boolean => [...text].length > characters;

function decode(bytes: Uint8Array, warnings: string[]): string {
  try {
    const { text, encoding } = decodeText(bytes);
    if (encoding !== "utf-8") warnings.push(`the file is ${encoding.toUpperCase()}; many loaders read only UTF-8`);
    return text;
  } catch (cause) {
    throw new SkillError(`SKILL.md is ${messageOf(cause)}`, { cause });
  }
}

function readFields({ yaml, firstLine }: Sections, warnings: string[]): Value {
  let parsed = parseYaml(yaml);
  if (!parsed.ok) {
    const repaired = repairYaml(yaml);
    warnings.push(...repaired.warnings);
    parsed = parseYaml(repaired.yaml);
    if (!parsed.ok) {
      const line = firstLine + repaired.yaml.slice(0, parsed.offset).split("\n").length - 1;
      throw new SkillError(`the frontmatter is not valid YAML at line ${line}: ${parsed.message}`);
    }
  }
  if (parsed.value.kind === "map") return parsed.value;
  throw new SkillError('the frontmatter has no "key: value" fields; it needs at least a description');
}

function warnOfDropped(field: string, value: Value | undefined, warnings: string[]): void {
  if (value?.kind !== "text") return;
  if (value.dropped === "comment") warnings.push(`the ${field} ends at " #", which starts a YAML comment`);
  if (value.dropped === "prefix") warnings.push(`the ${field} starts with & or !, which YAML does not read as text`);
}

function readName(value: Value | undefined, folderName: string, warnings: string[]): string {
  if (value?.kind !== "text" || value.text.trim() === "") {
    warnings.push(`the name is ${value && value.kind !== "text" ? `a ${value.kind}` : "missing"}; using the folder's`);
    return folderName;
  }
  warnOfDropped("name", value, warnings);
  // macOS may store a folder's name decomposed.
  const name = normalised(value.text, "NFKC");
  if (name !== folderName.normalize("NFKC")) warnings.push("the name differs from the folder's");
  if (isLongerThan(name, MAX_NAME)) warnings.push(`the name is longer than ${MAX_NAME} characters`);
  if (name !== name.toLowerCase() || /[^\p{L}\p{M}\p{N}-]|^-|--|-$/u.test(name)) {
    warnings.push("the name should have only lower-case letters, digits and single inner hyphens");
  }
  return value.text;
}

function readDescription(value: Value | undefined, warnings: string[]): string {
  if (value === undefined) throw new SkillError("the frontmatter has no description");
  if (value.kind !== "text")
    throw new SkillError(`the description is a YAML ${value.kind}, not text; put it in quotes`);
  if (value.isNull || value.text.trim() === "") throw new SkillError("the description is empty");
  warnOfDropped("description", value, warnings);
  if (isLongerThan(value.text, MAX_DESCRIPTION)) {
    warnings.push(`the description is longer than ${MAX_DESCRIPTION} characters`);
  }
  return value.text;
}

function readVersion(values: Value[], warnings: string[]): string | undefined {
  if (values.some((value) => value.kind !== "text")) warnings.push("a version that is not text was left out");
  const versions = values.flatMap((value) =>
    value.kind === "text" && !value.isNull && value.text ? [value.text] : [],
  );
  if (new Set(versions).size > 1) warnings.push("version and metadata.version differ; using version");
  return versions[0];
}

function readDeclared(fields: Value, warnings: string[]): SkillDocument["declared"] {
  const [permissions, tools] = ["permissions", "tools"].map((key) => valuesAt(fields, `metadata.skillsec-${key}`)[0]);
  if (!permissions || !tools) return undefined;
  const named = readTags(permissions, warnings);
  const known = named.flatMap((name) => PERMISSIONS.find((permission) => permission === name) ?? []);
  if (known.length < named.length) warnings.push(`skillsec-permissions may list only ${PERMISSIONS.join(", ")}`);
  return { permissions: known, tools: readTags(tools, warnings).map((name) => toolWrittenAs(name) ?? name) };
}

/** Parses a SKILL.md, tolerating any error that leaves its meaning certain. Otherwise throws a `SkillError`. */
export function parseSkillFile(bytes: Uint8Array, folderName: string): SkillDocument {
  enforce("skillFileBytes", bytes.length);
  const warnings: string[] = [];
  const sections = splitFrontmatter(decode(bytes, warnings));
  warnings.push(...sections.warnings);
  const fields = readFields(sections, warnings);
  warnings.push(...checkDuplicates(fields));
  const at = (...paths: string[]): Value[] => paths.flatMap((path) => valuesAt(fields, path));

  const name = readName(at("name")[0], folderName, warnings);
  const description = readDescription(at("description")[0], warnings);
  const tagLists = at("tags", "keywords", "metadata.tags").map((value) => readTags(value, warnings));
  const version = readVersion(at("version", "metadata.version"), warnings);
  const allowedTools = readTools(at("allowed-tools")[0], warnings);
  const requires = at(...REQUIRES).flatMap(readRequires);
  const dependencies = readDependencies(at("metadata.dependencies")[0]);
  const declared = readDeclared(fields, warnings);
  return {
    name,
    description,
    // A single list stays as written, so that a skill's hash survives writing and reading.
    tags: tagLists.length > 1 ? [...new Set(tagLists.flat())] : tagLists.flat(),
    ...(version !== undefined && { version }),
    ...(allowedTools !== undefined && { allowedTools }),
    ...(requires.length > 0 && { requires }),
    ...(dependencies && { dependencies }),
    ...(declared && { declared }),
    instructions: sections.body,
    warnings: [...new Set(warnings)],
  };
}
