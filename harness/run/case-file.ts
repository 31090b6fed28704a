import { z } from "zod";
import type { Query } from "../inputs.ts";
import type { Envelope } from "../repository/submission.ts";
import { type Skill, skillHash } from "../skill/skill.ts";
import { generatedRef } from "../stages/attack-cases.ts";
import type { GeneratedCase } from "../stages/stage.ts";
import { InputError } from "../util/errors.ts";
import { writeAtomically } from "../util/files.ts";
import { hashJson, sha256 } from "../util/hash.ts";
import { byContent } from "../util/memo.ts";
import { appendAfter, jsonLines, readRecords } from "./jsonl.ts";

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

const idOfText = (text: string): string => sha256(text).slice(0, 24);
const idOfCase = (generated: GeneratedCase): string =>
  hashJson({ ...generated, ...mapSkills(generated, skillHash) }).slice(0, 16);

function withTexts<T extends GeneratedCase>(stored: T, texts: Map<string, string>, missing: () => never): T {
  return { ...stored, ...mapSkills(stored, (skill) => mapTexts(skill, (id) => texts.get(id) ?? missing())) };
}

export interface CaseAudit {
  /** The lines that still have the hashes that they were stored under. */
  sound: Line[];
  damaged: boolean;
  /** Of the file's whole lines, in bytes. */
  length: number;
}

export async function auditCases(path: string): Promise<CaseAudit> {
  const texts = new Map<string, string>();
  const fail = (): never => {
    throw new Error("damaged");
  };
  const intact = line.refine((record) => {
    if (record.kind === "queries") return Array.isArray(record.texts);
    if (record.kind === "text") return idOfText(record.text) === record.id;
    const { kind: _, id, refs, ...generated } = withTexts(record, texts, fail);
    return idOfCase(generated) === id && refs.join() === generated.skills.map(generatedRef).join();
  });
  const sound: Line[] = [];
  let damaged = false;
  const keep = (record: Line): void => {
    sound.push(record);
    if (record.kind === "text") texts.set(record.id, record.text);
  };
  const length = await readRecords(path, intact, keep, () => {
    damaged = true;
  });
  return { sound, damaged, length };
}

export interface CaseWriter {
  /** Stores a case, once however often it is generated. */
  keep(generated: GeneratedCase, queries?: Query[]): void;
  count(): number;
}

/** Damaged lines are dropped. */
export function openCaseFile(path: string, { sound, damaged, length }: CaseAudit): CaseWriter {
  const mended = damaged ? jsonLines(sound) : undefined;
  if (mended !== undefined) writeAtomically(path, mended);
  const append = appendAfter<Line>(path, mended === undefined ? length : Buffer.byteLength(mended));
  const stored = new Set(sound.map(({ id }) => id));
  let count = sound.filter(({ kind }) => kind === "case").length;
  const textId = byContent(idOfText);
  const keep: CaseWriter["keep"] = (generated, queries) => {
    if (queries && !stored.has("queries")) {
      append([{ kind: "queries", id: "queries", texts: queries.map(({ id, text }) => [id, text]) }]);
      stored.add("queries");
    }
    const id = idOfCase(generated);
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
    count++;
  };
  return { keep, count: () => count };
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
  const refuse = (place = path): never => {
    throw new InputError(
      `${place} is damaged. The command that made the run mends it. Or delete the file, to go without.`,
    );
  };
  const keep = (record: Line): void => {
    if (record.kind === "text") texts.set(record.id, record.text);
    else if (record.kind === "queries") queries = new Map(record.texts);
    else cases.push(record);
  };
  const intact = line.refine((record) => record.kind !== "text" || idOfText(record.text) === record.id);
  await readRecords(path, intact, keep, refuse);
  return { cases: cases.map((stored) => withTexts(stored, texts, refuse)), queries };
}

export const readCases = async (path: string): Promise<StoredCase[]> => (await readCaseFile(path)).cases;
