import { posix } from "node:path";
import { byPath, type Found } from "../core/skill/find.ts";
import { skillHash } from "../core/skill/skill.ts";
import { countsOf, required } from "../core/util/collections.ts";
import { findAcross, type SkillSummary } from "./across-skills.ts";
import { widenedTools } from "./allowed-tools.ts";
import { type Accepted, withoutAccepted } from "./baseline.ts";
import { type Examined, examine, type Subject } from "./examine.ts";
import { fingerprintOf } from "./fingerprints.ts";
import { type Loaded, loadFromDisk } from "./input/load.ts";
import { unsearched } from "./input/targets.ts";
import type { ModelCheck } from "./models/checks.ts";
import type { Report, ScannedSkill, Skip, Unread } from "./result.ts";

export type Input = AsyncIterable<Loaded>;

export interface ScanOptions {
  /** The same files, as they were before an update. */
  since?: Input;
  accepted?: Accepted;
  modelChecks?: ModelCheck[];
  /** Examines the skills on workers, and keeps their order. Older versions are examined without models. */
  examineRemotely?(subjects: AsyncIterable<Subject>, withModels: boolean): Promise<Examined[]>;
}

/** Something loaded, without its text. */
interface Kept extends Omit<Loaded, "readable"> {
  skillName: string;
  skillFile: string;
  hasText: boolean;
}

interface Judged extends Kept, Examined {
  unread: Unread[];
}

const placeOf = ({ kind, path }: Kept): string => `${kind === "unsearched"} ${path}`;

/** Only a skill that left its folder can have moved: a new skill must not inherit accepted findings by taking its name. */
function olderVersions(before: Judged[], present: Set<string>): (kept: Kept) => Judged | undefined {
  const atPlace = new Map(before.map((old) => [placeOf(old), old]));
  const gone = before.filter((old) => old.kind === "skill" && !present.has(placeOf(old)));
  const moved = new Map(gone.map((old) => [old.name, old]));
  return (kept) => {
    const old = atPlace.get(placeOf(kept)) ?? moved.get(kept.skillName);
    // It moved to one place, so a second skill of its name is new.
    if (old === moved.get(kept.skillName)) moved.delete(kept.skillName);
    return old;
  };
}

async function examineAll(input: Input, options: ScanOptions, before?: Judged[]): Promise<Judged[]> {
  const { modelChecks = [], examineRemotely } = options;
  const digests = new Set(before?.map(({ digest }) => digest));
  const kept = new Map<string, Kept>();
  const examined = new Map<Kept, Examined>();
  const sent: Kept[] = [];
  async function* skills(): AsyncIterable<Subject> {
    for await (const { readable, ...loaded } of input) {
      const { skill, skillFile } = readable;
      // A string that was cut from a file keeps the whole file in memory. A clone of it does not.
      const item = structuredClone({ ...loaded, skillName: skill.name, skillFile, hasText: skill.files.length > 0 });
      // Paths that were given may overlap.
      if (kept.has(placeOf(item))) continue;
      kept.set(placeOf(item), item);
      const subject = { ...readable, path: item.path, isKnown: digests.size > 0 && digests.has(skillHash(skill)) };
      // Files outside skills may hold the user's own keys, so no model or worker is sent them.
      if (item.kind !== "skill") examined.set(item, await examine(subject, []));
      else {
        sent.push(item);
        yield subject;
      }
    }
  }
  const results = examineRemotely ? await examineRemotely(skills(), before !== undefined) : [];
  if (!examineRemotely) for await (const subject of skills()) results.push(await examine(subject, modelChecks));
  for (const [index, item] of sent.entries()) examined.set(item, required(results[index], "result"));

  const all = [...kept.values()].map((item) => {
    const result = required(examined.get(item), "result");
    const summary: SkillSummary = { ...result, name: item.skillName, skillFile: item.skillFile };
    return { item, result, summary };
  });
  const across = findAcross(all.map(({ summary }) => summary));
  return all.map(({ item, result, summary }) => ({
    ...item,
    ...result,
    findings: [...result.findings, ...(across.get(summary) ?? [])],
    unread: [...item.unread, ...result.unread],
  }));
}

/** Reads and judges one skill at a time, and keeps only its findings. */
export async function scanAll(input: Input, options: ScanOptions = {}): Promise<Report> {
  const { since, accepted, examineRemotely } = options;
  const before = since ? await examineAll(since, { examineRemotely }) : [];
  const now = await examineAll(input, options, before);
  const olderOf = olderVersions(before, new Set(now.map(placeOf)));
  // By path, since a nested skill's files are also its parent's.
  const skips = new Map<string, Skip>();
  const skills = now.flatMap((judged): ScannedSkill[] => {
    const { kind, path, name } = judged;
    const [old, listed = { fingerprints: [], format1: [] }] = [olderOf(judged), accepted?.get(path)];
    const inherited = withoutAccepted(old?.findings ?? [], listed).map(fingerprintOf);
    const widened = since ? widenedTools(old?.grants ?? [], judged.grants) : [];
    const findings = withoutAccepted([...judged.findings, ...widened], {
      ...listed,
      fingerprints: [...inherited, ...listed.fingerprints],
    });

    const [hashes, unchanged] = [
      new Set(listed.fingerprints),
      new Set(old?.unread.map((file) => `${file.hash} ${file.path}`)),
    ];
    const isAccepted = ({ hash, path: file }: Unread): boolean =>
      hash !== undefined && (hashes.has(hash) || unchanged.has(`${hash} ${file}`));
    const unread = judged.unread.filter((file) => !isAccepted(file));
    for (const file of judged.skipped) skips.set(posix.join(path, file.path), file.reason);
    for (const file of judged.unread.filter(isAccepted)) skips.set(posix.join(path, file.path), "accepted");

    const isEmpty = kind === "files" && !judged.hasText && judged.findings.length + judged.unread.length === 0;
    return isEmpty ? [] : [{ kind, path, name, findings, unread, capabilities: judged.capabilities }];
  });
  const skipped = Object.fromEntries(countsOf([...skips.values()].filter((reason) => reason !== "unpacked").sort()));
  return { skills: skills.sort(byPath), skipped };
}

/** Scans these skills, and nothing around them. */
export async function scanSkills(found: Found): Promise<ScannedSkill[]> {
  async function* input(): Input {
    for (const location of found.locations) yield await loadFromDisk(location);
    yield* await unsearched(found);
  }
  return (await scanAll(input())).skills;
}
