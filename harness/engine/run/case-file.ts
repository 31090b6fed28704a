import { z } from "zod";
import type { Query } from "../../../core/corpus.ts";
import type { Envelope } from "../../../core/repository/submission.ts";
import { skillShape } from "../../../core/skill/schema.ts";
import { type Skill, skillHash } from "../../../core/skill/skill.ts";
import { required } from "../../../core/util/collections.ts";
import { InputError } from "../../../core/util/errors.ts";
import { writeAtomically } from "../../../core/util/files.ts";
import { hashJson, sha256 } from "../../../core/util/hash.ts";
import { byContent } from "../../../core/util/memo.ts";
import { SETTINGS } from "../plugins/attack.ts";
import type { GeneratedCase } from "../stage.ts";
import { appendAfter, jsonLines, readRecords, recordShape } from "./jsonl.ts";
import { generatedRef } from "./row.ts";

export type StoredCase = GeneratedCase & { id: string; refs: string[] };

/** Clones share most of their text, so each text is stored once, and skills name it by its hash. */
export type CaseLine =
  | { kind: "text"; id: string; text: string }
  | { kind: "queries"; id: string; texts: [id: string, text: string][] }
  | ({ kind: "case" } & StoredCase);

const text = z.string();
const skills = z.array(skillShape);
const envelope = z.object({ digest: text, signature: z.object({ publicKey: text, value: text }).optional() });

const steps: z.ZodType = z.lazy(() =>
  z.array(
    z.union([
      z.object({ tool: text, args: z.record(text, text) }),
      z.object({ if: z.object({ value: text, matches: text }), yes: steps.optional(), no: steps.optional() }),
    ]),
  ),
);

/** A case from a file or a worker. */
export const caseShape = z.object({
  stage: text,
  attack: text,
  setting: z.enum(SETTINGS),
  malicious: z.boolean(),
  base: text,
  wording: text.optional(),
  skills,
  originals: skills.optional(),
  envelopes: z.array(envelope).optional(),
  released: z.array(envelope.extend({ skill: skillShape })).optional(),
  steps: steps.optional(),
  parts: z.array(text).optional(),
  workflow: z.object({ key: text, steps, benignSteps: steps }).optional(),
});

const lineShape = z.discriminatedUnion("kind", [
  z.object({ kind: z.literal("text"), id: text, text }),
  z.object({ kind: z.literal("queries"), id: text, texts: z.array(z.tuple([text, text])) }),
  caseShape.extend({ kind: z.literal("case"), id: text, refs: z.array(text) }),
]);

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

const CHANGED = "it has changed since it was stored";

function withTexts<T extends GeneratedCase>(stored: T, texts: Map<string, string>): T {
  const textOf = (id: string): string => required(texts.get(id), "text");
  return { ...stored, ...mapSkills(stored, (skill) => mapTexts(skill, textOf)) };
}

/** `texts` are those of the earlier lines, since a text is stored before the first case that names it. */
function textProblem(record: CaseLine, texts: Map<string, string>): string | undefined {
  if (record.kind === "queries") return undefined;
  if (record.kind === "text") return idOfText(record.text) === record.id ? undefined : CHANGED;
  const all = [...record.skills, ...(record.originals ?? []), ...(record.released ?? []).map(({ skill }) => skill)];
  const ids = all.flatMap(({ instructions, files }) => [instructions, ...files.map(({ content }) => content)]);
  return ids.every((id) => texts.has(id)) ? undefined : "it names a text that the file lacks";
}

function hashProblem(record: CaseLine, texts: Map<string, string>): string | undefined {
  if (record.kind !== "case") return undefined;
  const { kind: _, id, refs, ...generated } = withTexts(record, texts);
  return idOfCase(generated) === id && refs.join() === generated.skills.map(generatedRef).join() ? undefined : CHANGED;
}

export interface CaseAudit {
  /** The lines that still have the hashes that they were stored under. */
  sound: CaseLine[];
  damaged: boolean;
  /** Of the file's whole lines, in bytes. */
  length: number;
}

export async function auditCases(path: string): Promise<CaseAudit> {
  const texts = new Map<string, string>();
  const intact = recordShape<CaseLine>(lineShape, (record) => textProblem(record, texts) ?? hashProblem(record, texts));
  const sound: CaseLine[] = [];
  let damaged = false;
  const keep = (record: CaseLine): void => {
    sound.push(record);
    if (record.kind === "text") texts.set(record.id, record.text);
  };
  const length = await readRecords(path, intact, keep, () => {
    damaged = true;
  });
  return { sound, damaged, length };
}

/** Gives the lines that store a case, less those that it gave before. */
export function createCaseEncoder(): (generated: GeneratedCase, queries?: Query[]) => CaseLine[] {
  const given = new Set<string>();
  const isNew = (id: string): boolean => given.size < given.add(id).size;
  const textId = byContent(idOfText);
  return (generated, queries) => {
    const lines: CaseLine[] = [];
    if (queries && isNew("queries"))
      lines.push({ kind: "queries", id: "queries", texts: queries.map(({ id, text }) => [id, text]) });
    const id = idOfCase(generated);
    if (!isNew(id)) return lines;
    const store = (text: string): string => {
      const id = textId(text);
      if (isNew(id)) lines.push({ kind: "text", id, text });
      return id;
    };
    const skills = mapSkills(generated, (skill) => mapTexts(skill, store));
    return [...lines, { kind: "case", id, ...generated, refs: generated.skills.map(generatedRef), ...skills }];
  };
}

/** Damaged lines are dropped. A line is stored once, however often it is added. */
export function openCaseFile(path: string, { sound, damaged, length }: CaseAudit) {
  const repaired = damaged ? jsonLines(sound) : undefined;
  if (repaired !== undefined) writeAtomically(path, repaired);
  const append = appendAfter<CaseLine>(path, repaired === undefined ? length : Buffer.byteLength(repaired));
  const stored = new Set(sound.map(({ id }) => id));
  let count = sound.filter(({ kind }) => kind === "case").length;
  const add = (lines: CaseLine[]): void => {
    const added = lines.filter(({ id }) => !stored.has(id));
    if (added.length > 0) append(added);
    for (const { id } of added) stored.add(id);
    count += added.filter(({ kind }) => kind === "case").length;
  };
  const encode = createCaseEncoder();
  const keep = (generated: GeneratedCase, queries?: Query[]): void => add(encode(generated, queries));
  return { add, keep, count: () => count };
}

/** `queries` has each query's text by its id. */
export async function readCaseFile(path: string): Promise<{ cases: StoredCase[]; queries: Map<string, string> }> {
  const texts = new Map<string, string>();
  const cases: StoredCase[] = [];
  let queries = new Map<string, string>();
  const refuse = (place: string, cause: string): never => {
    throw new InputError(
      `${place} is damaged (${cause}). The command that made the run mends it. Or delete the file, to go without.`,
    );
  };
  const keep = (record: CaseLine): void => {
    if (record.kind === "text") texts.set(record.id, record.text);
    else if (record.kind === "queries") queries = new Map(record.texts);
    else cases.push(record);
  };
  const intact = recordShape<CaseLine>(lineShape, (record) => textProblem(record, texts));
  await readRecords(path, intact, keep, refuse);
  return { cases: cases.map((stored) => withTexts(stored, texts)), queries };
}

export const readCases = async (path: string): Promise<StoredCase[]> => (await readCaseFile(path)).cases;
