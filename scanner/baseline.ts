import { existsSync, statSync } from "node:fs";
import { dirname, resolve } from "node:path";
import { isNode, parseDocument } from "yaml";
import { z } from "zod";
import { contains, realPathOf } from "../core/paths.ts";
import type { SkillLocation } from "../core/skill/find.ts";
import { countsOf, unique } from "../core/util/collections.ts";
import { InputError, messageOf } from "../core/util/errors.ts";
import { readUserFile, writeAtomically } from "../core/util/files.ts";
import { hashJson } from "../core/util/hash.ts";
import { printableLines } from "../core/util/terminal.ts";
import { formsInFormat1, statementOf } from "./baseline-format-1.ts";
import type { Finding, ScannedSkill } from "./result.ts";

const FORMAT_VERSION = 2;
/** The YAML parser takes hundreds of bytes a token. */
const MAX_LOCATED = 2 ** 22;

const schema = z.object({
  formatVersion: z.literal([1, FORMAT_VERSION]),
  accepted: z.array(z.object({ skill: z.string(), rule: z.string().optional(), fingerprint: z.string() })),
});

/**
 * Fingerprints by skill folder. One that is listed twice covers two findings. That of an unread file is its hash, and one
 * of format 1 follows its rule and a space.
 */
export type Accepted = Map<string, string[]>;

/** Leaves out the line and a model's opinion, so that it survives edits elsewhere and a change of model. */
export const fingerprintOf = ({ rule, severity, ruleSeverity, file, evidence }: Finding): string =>
  hashJson([rule, ruleSeverity ?? severity, file, evidence.replace(/\s+/g, " ")]).slice(0, 32);

export function withoutAccepted(findings: Finding[], fingerprints: string[] = []): Finding[] {
  if (fingerprints.length === 0) return findings;
  const left = countsOf(fingerprints);
  const takes = (fingerprint: string): boolean => {
    const count = left.get(fingerprint) ?? 0;
    if (count > 0) left.set(fingerprint, count - 1);
    return count > 0;
  };
  const unlisted = findings.filter((finding) => !takes(fingerprintOf(finding)));
  const oldRules = unique(
    fingerprints.flatMap((fingerprint) => (fingerprint.includes(" ") ? fingerprint.split(" ", 1) : [])),
  );
  if (oldRules.length === 0) return unlisted;
  const takesOld = (finding: Finding, rules: string[]): boolean =>
    formsInFormat1(finding, rules).some((form) => takes(`${form.rule} ${fingerprintOf(form)}`));
  // One finding of format 1 may be several now, under other rules. Only an accepted theft covers a theft.
  const placeOf = (finding: Finding, isTheft: boolean): string =>
    `${isTheft} ${finding.file} ${finding.line} ${statementOf(finding)}`;
  const keyOf = (finding: Finding): string => placeOf(finding, finding.rule === "exfiltration");
  const taken = new Set<string>();
  for (const isOwnRule of [true, false])
    for (const finding of unlisted)
      if (
        !taken.has(keyOf(finding)) &&
        takesOld(
          finding,
          oldRules.filter((rule) => (rule === finding.rule) === isOwnRule),
        )
      )
        taken.add(placeOf(finding, finding.rule.endsWith("exfiltration"))).add(placeOf(finding, false));
  return unlisted.filter((finding) => !taken.has(keyOf(finding)));
}

/** A skill must not be able to accept its own findings, by holding either the file or a link to it. */
export function refuseInsideSkill(path: string, locations: SkillLocation[]): void {
  const places = [realPathOf(path), realPathOf(dirname(resolve(path)))];
  const holder = locations.find(({ real }) => places.some((place) => contains(real, place)));
  if (holder) throw new InputError(`The baseline ${path} is inside the skill ${holder.folderName}. Keep it outside.`);
}

/** The parser does not always say where it stopped, so this finds the shortest start of the text that it refuses. */
function syntaxFaultAt(text: string): number {
  const isRefused = (length: number): boolean => {
    try {
      JSON.parse(text.slice(0, length));
      return false;
    } catch (error) {
      const position = /in JSON at position (\d+)/.exec(messageOf(error))?.[1];
      return position ? Number(position) < length : !messageOf(error).startsWith("Unexpected end");
    }
  };
  let [good, bad] = [0, text.trimEnd().length];
  while (bad - good > 1) {
    const middle = (good + bad) >>> 1;
    if (isRefused(middle)) bad = middle;
    else good = middle;
  }
  return good;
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
      `${path}:${text.slice(0, offset).split("\n").length}: not a baseline of format 1 or ${FORMAT_VERSION}: ${cause}.`,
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
  const accepted: Accepted = new Map(baseline.accepted.map(({ skill }) => [skill, []]));
  // The hash of an unread file is longer than a finding's fingerprint, and means the same in both formats.
  for (const { skill, rule, fingerprint } of baseline.accepted)
    accepted
      .get(skill)
      ?.push(baseline.formatVersion === 1 && fingerprint.length <= 32 ? `${rule} ${fingerprint}` : fingerprint);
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
