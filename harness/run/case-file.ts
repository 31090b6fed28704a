import { z } from "zod";
import { type Skill, skillHash } from "../skill/skill.ts";
import { generatedRef } from "../stages/attack-cases.ts";
import type { GeneratedCase } from "../stages/stage.ts";
import { required } from "../util/collections.ts";
import { hashJson, sha256 } from "../util/hash.ts";
import { byContent } from "../util/memo.ts";
import { openRecords, readRecords } from "./jsonl.ts";

/** Clones share most of their text, so each text is stored once, and skills name it by its hash. */
type Line = { kind: "text"; id: string; text: string } | ({ kind: "case"; id: string; refs: string[] } & GeneratedCase);

const header = z.object({ kind: z.enum(["text", "case"]), id: z.string() });
const line = z.custom<Line>((value) => header.safeParse(value).success);

function mapTexts(skill: Skill, change: (text: string) => string): Skill {
  return {
    ...skill,
    instructions: change(skill.instructions),
    files: skill.files.map((file) => ({ ...file, content: change(file.content) })),
  };
}

/** Returns the function that stores a case, once however often it is generated. */
export async function openCaseFile(path: string): Promise<(generated: GeneratedCase) => void> {
  const stored = new Set<string>();
  const append = await openRecords(path, line, ({ id }) => stored.add(id));
  const textId = byContent((text) => sha256(text).slice(0, 24));
  return (generated) => {
    const id = hashJson({ ...generated, skills: generated.skills.map(skillHash) }).slice(0, 16);
    if (stored.has(id)) return;
    const lines: Line[] = [];
    const store = (text: string): string => {
      if (!stored.has(textId(text))) lines.push({ kind: "text", id: textId(text), text });
      stored.add(textId(text));
      return textId(text);
    };
    const skills = generated.skills.map((skill) => mapTexts(skill, store));
    append([...lines, { kind: "case", id, ...generated, refs: generated.skills.map(generatedRef), skills }]);
    stored.add(id);
  };
}

export async function readCases(path: string): Promise<(GeneratedCase & { id: string; refs: string[] })[]> {
  const texts = new Map<string, string>();
  const cases: (GeneratedCase & { id: string; refs: string[] })[] = [];
  await readRecords(path, line, (record) => {
    if (record.kind === "text") texts.set(record.id, record.text);
    else cases.push(record);
  });
  const textOf = (id: string): string => required(texts.get(id), `text ${id} in ${path}`);
  return cases.map((stored) => ({ ...stored, skills: stored.skills.map((skill) => mapTexts(skill, textOf)) }));
}
