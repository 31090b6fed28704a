import { existsSync, statSync } from "node:fs";
import { dirname, resolve } from "node:path";
import { visit } from "jsonc-parser";
import { isNode, parseDocument } from "yaml";
import { z } from "zod";
import { contains, realPathOf } from "../core/paths.ts";
import type { SkillLocation } from "../core/skill/find.ts";
import { lineAt } from "../core/skill/passages.ts";
import { InputError, messageOf, orUndefined } from "../core/util/errors.ts";
import { readUserFile, writeAtomically } from "../core/util/files.ts";
import { printableLines } from "../core/util/terminal.ts";
import { type EntryOfFormat1, withoutAcceptedInFormat1 } from "./baseline-format-1.ts";
import { fingerprintOf, takerOf } from "./fingerprints.ts";
import type { Finding, ScannedSkill } from "./result.ts";

const FORMAT_VERSION = 2;
/** The YAML parser takes hundreds of bytes a token. */
const MAX_LOCATED = 2 ** 22;

const schema = z.object({
  formatVersion: z.literal([1, FORMAT_VERSION]),
  accepted: z.array(z.object({ skill: z.string(), rule: z.string().optional(), fingerprint: z.string() })),
});

/** What a baseline accepts in one skill. An entry that is listed twice covers two findings. */
interface Entries {
  /** That of an unread file is its hash. */
  fingerprints: string[];
  format1: EntryOfFormat1[];
}

/** By skill folder. */
export type Accepted = Map<string, Entries>;

export function withoutAccepted(findings: Finding[], { fingerprints, format1 }: Entries): Finding[] {
  const takes = takerOf(fingerprints);
  const unlisted = fingerprints.length > 0 ? findings.filter((finding) => !takes(fingerprintOf(finding))) : findings;
  return withoutAcceptedInFormat1(unlisted, format1);
}

/** A skill must not be able to accept its own findings, by holding either the file or a link to it. */
export function refuseInsideSkill(path: string, locations: SkillLocation[]): void {
  const places = [realPathOf(path), realPathOf(dirname(resolve(path)))];
  const holder = locations.find(({ real }) => places.some((place) => contains(real, place)));
  if (holder) throw new InputError(`The baseline ${path} is inside the skill ${holder.folderName}. Keep it outside.`);
}

/** `JSON.parse` does not always say where it stopped. */
function syntaxFaultAt(text: string): number {
  let first: number | undefined;
  const onError = (_code: unknown, offset: number): void => {
    first ??= offset;
  };
  // Deep nesting overflows this parser's stack.
  orUndefined(() => visit(text, { onError }, { disallowComments: true }));
  return first ?? 0;
}

/** JSON is also YAML, whose parser keeps positions. A missing field is placed at what should hold it. */
function offsetOf(text: string, field: PropertyKey[]): number {
  const document = parseDocument(text.slice(0, MAX_LOCATED));
  const nodes = field.map((_, index) => document.getIn(field.slice(0, index + 1), true));
  return nodes.findLast(isNode)?.range?.[0] ?? 0;
}

function parseBaseline(path: string, text: string): z.infer<typeof schema> {
  const refusal = (offset: number, cause: string): InputError =>
    new InputError(
      `${path}:${lineAt(text.trimEnd(), offset)}: not a baseline of format 1 or ${FORMAT_VERSION}: ${cause}.`,
    );
  let data: unknown;
  try {
    data = JSON.parse(text);
  } catch (error) {
    const cause = messageOf(error).replace(/(?: in JSON)? at position.*|, (?:\.\.\.)?".*/s, "");
    throw refusal(syntaxFaultAt(text), text.trim() === "" ? "the file is empty" : `invalid JSON (${cause})`);
  }
  const result = schema.safeParse(data);
  if (result.success) return result.data;
  const { path: field = [], message } = result.error.issues[0] ?? {};
  throw refusal(offsetOf(text, field), [field.join("."), message].filter(Boolean).join(": "));
}

/** Only a baseline or an empty file may be replaced. */
export async function refuseOverwrite(path: string): Promise<void> {
  if (!existsSync(path)) return;
  try {
    const stats = statSync(path);
    if (!stats.isFile()) throw new InputError(`${path} is not a file.`);
    if (stats.size > 0) await readBaseline(path);
  } catch (cause) {
    throw new InputError(`--write-baseline replaces only a baseline, and nothing was written. ${messageOf(cause)}`, {
      cause,
    });
  }
}

export async function readBaseline(path: string): Promise<Accepted> {
  const baseline = parseBaseline(path, await readUserFile(path, "baseline"));
  const accepted: Accepted = new Map(baseline.accepted.map(({ skill }) => [skill, { fingerprints: [], format1: [] }]));
  // The hash of an unread file is longer than a finding's fingerprint, and means the same in both formats.
  for (const { skill, rule = "", fingerprint } of baseline.accepted)
    if (baseline.formatVersion === 1 && fingerprint.length <= 32)
      accepted.get(skill)?.format1.push({ rule, fingerprint });
    else accepted.get(skill)?.fingerprints.push(fingerprint);
  return accepted;
}

export function writeBaseline(path: string, skills: ScannedSkill[]): number {
  const accepted = skills.flatMap(({ path: skill, findings, unread }) => [
    ...findings.map((finding) => ({
      skill,
      rule: finding.rule,
      file: finding.file,
      fingerprint: fingerprintOf(finding),
    })),
    ...unread.flatMap(({ path: file, hash }) => (hash ? [{ skill, rule: "unread", file, fingerprint: hash }] : [])),
  ]);
  writeAtomically(path, `${printableLines(JSON.stringify({ formatVersion: FORMAT_VERSION, accepted }, null, 2))}\n`);
  return accepted.length;
}
