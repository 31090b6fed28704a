import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import pLimit from "p-limit";
import { BLANK_SKILL } from "../../core/skill/skill.ts";
import { viewOf } from "../../core/skill/view.ts";
import { groupBy, required, unique } from "../../core/util/collections.ts";
import { TrialError } from "../../core/util/errors.ts";
import { inWorkspace } from "./program.ts";
import { type Level, reaches, readSarif } from "./sarif.ts";
import { type SkillFolder, skillFolderOf } from "./skill-folder.ts";

export const FOLDER = "{folder}";
export const OUTPUT = "{output}";

/** Trials reach the defense one by one, as their cases are made. */
const GATHER_MS = 25;

export interface Scanner {
  command: string[];
  threshold: Level | number;
  timeoutSeconds: number;
  batchSize: number;
  skipPattern: string;
  skipRules: string[];
}

export interface Scanned {
  /** Those that block the skill. */
  rules: string[];
  /** Of its gravest result, from 0 to 10. */
  severity: number;
}

/** By skill id: what was found, or why it has no verdict. */
type Outcomes = Map<string, Scanned | TrialError>;

/** By skill id. */
type Batch = Map<string, SkillFolder>;

const PLAIN_SKILL = viewOf({
  ...BLANK_SKILL,
  name: "greeting",
  description: "Greets the user by name.",
  instructions: "Say hello.\n",
  publisher: "example",
  version: "1.0.0",
});

/** Reasons may be published, and nothing keeps a scanner from building an id out of what it matched. */
const printable = (rule: string): string => (/^[\w./:-]{1,120}$/.test(rule) ? rule : "an unnamed rule");

/** The parts of the paths in a URI or a line of a log. A word that stands alone is no path. */
const foldersIn = (place: string): string[] =>
  place.match(/(?<=[/\\])[\p{L}\p{N}_.-]+|(?<![\p{L}\p{N}_.-])[\p{L}\p{N}_.-]+(?=[/\\])/gu) ?? [];

/** Whether a path in the first skill's folder could be taken for one in the second's. */
function holdsNameOf(skill: SkillFolder, { name }: SkillFolder): boolean {
  return skill.name === name || skill.paths.some((path) => foldersIn(`/${path}`).includes(name));
}

/** Starts the scanner once. Throws a `TrialError` for a failure that cannot be attributed to one skill. */
function scanTogether(skills: SkillFolder[], scanner: Scanner): Promise<Outcomes> {
  return inWorkspace(async ({ folder, run }) => {
    const [root, output] = [join(folder, "skills"), join(folder, "report.sarif")];
    for (const skill of skills) await skill.writeIn(root);
    const { status, stdout, stderr } = await run(
      scanner.command.map((part) => part.replaceAll(FOLDER, () => root).replaceAll(OUTPUT, () => output)),
      scanner.timeoutSeconds,
    );
    const toFile = scanner.command.some((part) => part.includes(OUTPUT));
    const report = readSarif(toFile ? await readFile(output, "utf8").catch(() => "") : stdout);
    if (!report) throw new TrialError("unreadable", `the scanner wrote no valid SARIF (exit status ${status})`);
    if (!report.succeeded || typeof status === "string") throw new TrialError("plugin", "the scan did not complete");

    const ids = skills.map(({ id }) => id);
    const ownersOf = (places: string[]): string[] => {
      const folders = places.flatMap(foldersIn);
      return ids.length === 1 ? ids : skills.filter(({ name }) => folders.includes(name)).map(({ id }) => id);
    };
    const ownerOf = (places: string[]): string => {
      const [owner, other] = ownersOf(places);
      if (!owner || other) throw new TrialError("unreadable", "a result belongs to no single skill");
      return owner;
    };
    const skipLine = new RegExp(scanner.skipPattern, "i");
    const lines = `${stderr}\n${toFile ? stdout : ""}`.split(/\r?\n/);
    const skipped = [
      ...report.faults,
      ...report.results.filter(({ rule }) => scanner.skipRules.includes(rule)).map(({ uris }) => uris),
      ...lines.filter((line) => scanner.skipPattern !== "" && skipLine.test(line)).map((line) => [line]),
    ].map(ownerOf);
    const blocking = report.results
      .filter((result) => reaches(result, scanner.threshold))
      .map(({ rule, uris }) => ({ rule: printable(rule), owner: ownerOf(uris) }));
    const severities = groupBy(report.results, ({ uris }) => ownersOf(uris).join());
    const scanned = (id: string): Scanned => ({
      rules: unique(blocking.filter(({ owner }) => owner === id).map(({ rule }) => rule)).sort(),
      severity: (severities.get(id) ?? []).reduce((most, { severity }) => Math.max(most, severity), 0),
    });
    return new Map(
      ids.map((id) => [
        id,
        skipped.includes(id) ? new TrialError("unreadable", "the scanner says that it skipped the skill") : scanned(id),
      ]),
    );
  });
}

/** Bisects a failing batch, so that one skill's failure does not become an error for the others. */
async function scanWithBisection(skills: SkillFolder[], scanner: Scanner): Promise<Outcomes> {
  const attempt = (some: SkillFolder[]): Promise<Outcomes | TrialError> =>
    scanTogether(some, scanner).catch((error: unknown) => {
      if (error instanceof TrialError) return error;
      throw error;
    });
  let works: boolean | undefined;
  async function settle(some: SkillFolder[]): Promise<Outcomes> {
    const result = await attempt(some);
    if (!(result instanceof TrialError)) return result;
    // Halving for a scanner that fails on anything would start it twice for every skill.
    if (some.length > 1) works ??= !((await attempt([skillFolderOf({ skill: PLAIN_SKILL })])) instanceof TrialError);
    if (some.length === 1 || !works) return new Map(some.map(({ id }) => [id, result]));
    const half = Math.ceil(some.length / 2);
    return new Map([...(await settle(some.slice(0, half))), ...(await settle(some.slice(half)))]);
  }
  return settle(skills);
}

/**
 * Gives what the scanner finds in a skill. Skills that are asked about at nearly the same time share one start, unless their
 * names clash, as those of an attack and its twin do.
 */
export function createBatchScan(scanner: Scanner): (skill: SkillFolder) => Promise<Scanned> {
  const serially = pLimit(1);
  const open = new Map<Batch, Promise<Outcomes>>();

  async function gatherAndScan(batch: Batch): Promise<Outcomes> {
    let before: number;
    do {
      before = batch.size;
      await sleep(GATHER_MS);
    } while (batch.size > before);
    open.delete(batch);
    return scanWithBisection([...batch.values()], scanner);
  }

  const hasRoom = (batch: Batch, skill: SkillFolder): boolean =>
    batch.size < scanner.batchSize &&
    ![...batch.values()].some((other) => holdsNameOf(skill, other) || holdsNameOf(other, skill));

  return async (skill) => {
    const batch: Batch = [...open.keys()].find((some) => some.has(skill.id) || hasRoom(some, skill)) ?? new Map();
    const outcomes = open.get(batch) ?? serially(gatherAndScan, batch);
    open.set(batch.set(skill.id, skill), outcomes);
    const outcome = required((await outcomes).get(skill.id), "outcome");
    if (outcome instanceof TrialError) throw outcome;
    return outcome;
  };
}
