import type { BundledFile, Skill } from "../../core/skill/skill.ts";
import { decodeText } from "../../core/text/decode.ts";
import type { GovernedSkill } from "./identity.ts";

/** Why a skill's content is not fit for review. The reasons go into the audit log, and so quote none of it. */
export type Scanner = (skill: Skill) => string[];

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
