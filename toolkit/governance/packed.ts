import { z } from "zod";
import type { BundledFile } from "../../core/skill/skill.ts";
import { sha256 } from "../../core/util/hash.ts";
import { printable } from "../../core/util/terminal.ts";
import type { GovernedSkill } from "./identity.ts";

// Format 3, which the command writes, is format 2 with each text stored once under its hash, however many versions have it.

export const textsSchema = z.array(z.tuple([z.string(), z.string()]));

function withTexts(skill: GovernedSkill, change: (text: string) => string): GovernedSkill {
  const inFile = (file: BundledFile): BundledFile => ({ ...file, content: change(file.content) });
  const { instructions, files, source } = skill;
  return {
    ...skill,
    instructions: change(instructions),
    files: files.map(inFile),
    ...(source && { source: { ...source, skillFile: inFile(source.skillFile), skipped: source.skipped.map(inFile) } }),
  };
}

/** A missing or edited text changes its version's id, which loading then refuses. */
export function unpacked(skills: GovernedSkill[], texts: [string, string][]): GovernedSkill[] {
  const byHash = new Map(texts);
  return skills.map((skill) => withTexts(skill, (hash) => byHash.get(hash) ?? ""));
}

/** An item a line, each list in the order of its additions, so that a step's diff is the lines that it added. */
export function packedText({
  skills,
  audit,
  head,
}: {
  skills: GovernedSkill[];
  audit: unknown[];
  head: string;
}): string {
  const texts = new Map<string, string>();
  const packed = skills.map((skill) =>
    withTexts(skill, (text) => {
      const hash = sha256(text);
      texts.set(hash, text);
      return hash;
    }),
  );
  const lists = Object.entries({ audit, skills: packed, texts: [...texts] }).map(
    ([key, items]) => `"${key}": [\n${items.map((item) => printable(JSON.stringify(item))).join(",\n")}\n]`,
  );
  return `{\n"formatVersion": 3,\n"head": "${head}",\n${lists.join(",\n")}\n}\n`;
}
