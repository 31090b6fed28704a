import { type BundledFile, fileHash, type Skill } from "../../core/skill/skill.ts";
import { viewOf } from "../../core/skill/view.ts";
import { decodeText } from "../../core/text/decode.ts";
import { contentOfFile } from "../../scanner/analysis/content.ts";
import { baseName, startedIn } from "../../scanner/analysis/mentions.ts";
import { addedFindings, type FindingsCache, summaryOf } from "../../scanner/findings.ts";
import type { GovernedSkill } from "./identity.ts";

/** Why a skill's content is not fit for review. The reasons go into the audit log, and so quote none of it. */
export type Scanner = (skill: Skill, id: string) => Promise<string[]>;

/** Skipped files such as Finder metadata are binary, and are scanned only for a script hidden in them. */
const asText = ({ path, encoding, content }: BundledFile): BundledFile => ({
  path,
  encoding: "utf8",
  content: Buffer.from(content, encoding).toString().replaceAll("\0", ""),
});

/** What a scanner is given: the whole skill file as the instructions, and the skipped files among the bundled ones. */
export function scannedForm({ source, ...skill }: GovernedSkill): Skill {
  if (!source) return skill;
  const { text } = decodeText(Buffer.from(source.skillFile.content, source.skillFile.encoding));
  // A program may have changed the instructions since it read the folder.
  const instructions = text.endsWith(skill.instructions) ? text : `${text}\n${skill.instructions}`;
  return { ...skill, instructions, files: [...skill.files, ...source.skipped.map(asText)] };
}

/** A picture that something runs is a program, and its strings do not show all that it does. */
function unreadIn({ instructions, files }: Skill): { key: string; message: string }[] {
  const binary = files
    .map((file) => ({ file, content: contentOfFile(file) }))
    .filter(({ content }) => content.kind !== "text");
  if (binary.length === 0) return [];
  const started = startedIn([instructions, ...files.flatMap((file) => contentOfFile(file).readings)]);
  return binary.flatMap(({ file, content }) => {
    const key = fileHash(file);
    if (content.kind === "opaque") return [{ key, message: `${file.path} is ${content.reason}, which is not read` }];
    const message = `${file.path} is run as a program, though it is not text`;
    return started.has(baseName(file.path)) ? [{ key, message }] : [];
  });
}

/**
 * The scan that is part of a registry's tests: what `scan` blocks, and the files that it cannot read. What a `reviewed`
 * version already has does not count.
 */
export async function scanFailures(skill: Skill, cache: FindingsCache = {}, reviewed?: Skill): Promise<string[]> {
  const blocking = (await addedFindings(viewOf(skill), reviewed && viewOf(reviewed), cache))
    .filter(({ severity }) => severity === "high")
    .map(summaryOf);
  const known = new Set(reviewed && unreadIn(reviewed).map(({ key }) => key));
  const unread = unreadIn(skill).filter(({ key }) => !known.has(key));
  return [...blocking, ...unread.map(({ message }) => message)];
}
