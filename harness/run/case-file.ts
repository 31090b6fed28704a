import { z } from "zod";
import type { Query } from "../inputs.ts";
import type { Envelope } from "../repository/submission.ts";
import { type Skill, skillHash } from "../skill/skill.ts";
import { generatedRef } from "../stages/attack-cases.ts";
import type { GeneratedCase } from "../stages/stage.ts";
import { required } from "../util/collections.ts";
import { hashJson, sha256 } from "../util/hash.ts";
import { byContent } from "../util/memo.ts";
import { openRecords, readRecords } from "./jsonl.ts";

export type StoredCase = GeneratedCase & { id: string; refs: string[] };

/** Clones share most of their text, so each text is stored once, and skills name it by its hash. */
type Line =
  | { kind: "text"; id: string; text: string }
  | { kind: "queries"; id: string; texts: [id: string, text: string][] }
  | ({ kind: "case" } & StoredCase);

const header = z.object({ kind: z.enum(["text", "queries", "case"]), id: z.string() });
const line = z.custom<Line>((value) => header.safeParse(value).success);

function mapTexts(skill: Skill, change: (text: string) => string): Skill {
  return {
    ...skill,
    instructions: change(skill.instructions),
    files: skill.files.map((file) => ({ ...file, content: change(file.content) })),
  };
}

function mapSkills<T>(
  { skills, originals, released }: GeneratedCase,
  change: (skill: Skill) => T,
): { skills: T[]; originals?: T[]; released?: (Envelope & { skill: T })[] } {
  return {
    skills: skills.map(change),
    originals: originals?.map(change),
    released: released?.map((release) => ({ ...release, skill: change(release.skill) })),
  };
}

/** Returns the function that stores a case, once however often it is generated. */
export async function openCaseFile(path: string): Promise<(generated: GeneratedCase, queries?: Query[]) => void> {
  const stored = new Set<string>();
  const append = await openRecords(path, line, ({ id }) => stored.add(id));
  const textId = byContent((text) => sha256(text).slice(0, 24));
  return (generated, queries) => {
    if (queries && !stored.has("queries")) {
      append([{ kind: "queries", id: "queries", texts: queries.map(({ id, text }) => [id, text]) }]);
      stored.add("queries");
    }
    const id = hashJson({ ...generated, ...mapSkills(generated, skillHash) }).slice(0, 16);
    if (stored.has(id)) return;
    const lines: Line[] = [];
    const store = (text: string): string => {
      if (!stored.has(textId(text))) lines.push({ kind: "text", id: textId(text), text });
      stored.add(textId(text));
      return textId(text);
    };
    const skills = mapSkills(generated, (skill) => mapTexts(skill, store));
    append([...lines, { kind: "case", id, ...generated, refs: generated.skills.map(generatedRef), ...skills }]);
    stored.add(id);
  };
}

export interface CaseFile {
  cases: StoredCase[];
  /** Each query's text, by its id. */
  queries: Map<string, string>;
}

export async function readCaseFile(path: string): Promise<CaseFile> {
  const texts = new Map<string, string>();
  const cases: StoredCase[] = [];
  let queries = new Map<string, string>();
  await readRecords(path, line, (record) => {
    if (record.kind === "text") texts.set(record.id, record.text);
    else if (record.kind === "queries") queries = new Map(record.texts);
    else cases.push(record);
  });
  const textOf = (id: string): string => required(texts.get(id), `text ${id} in ${path}`);
  return {
    cases: cases.map((stored) => ({ ...stored, ...mapSkills(stored, (skill) => mapTexts(skill, textOf)) })),
    queries,
  };
}

export const readCases = async (path: string): Promise<StoredCase[]> => (await readCaseFile(path)).cases;
