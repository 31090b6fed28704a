import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import pLimit from "p-limit";
import { BLANK_SKILL } from "../../core/skill/skill.ts";
import { type SkillView, viewOf } from "../../core/skill/view.ts";
import { folderNameOf, writeSkillFolder } from "../../core/skill/write.ts";
import { unique } from "../../core/util/collections.ts";
import { TrialError } from "../../core/util/errors.ts";
import { inWorkspace } from "./program.ts";
import { type Level, reaches, readSarif } from "./sarif.ts";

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
  declareTools: boolean;
}

/** By skill id: the rules that block it, or why it has no verdict. */
type Outcomes = Map<string, string[] | TrialError>;

/** By skill id. */
type Batch = Map<string, SkillView>;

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
function holdsNameOf(skill: SkillView, other: SkillView): boolean {
  const name = folderNameOf(other);
  return folderNameOf(skill) === name || skill.files.some(({ path }) => foldersIn(`/${path}`).includes(name));
}

/** Starts the scanner once. Throws a `TrialError` for a failure that cannot be attributed to one skill. */
function scanTogether(skills: SkillView[], scanner: Scanner): Promise<Outcomes> {
  return inWorkspace(async ({ folder, run }) => {
    const [root, output] = [join(folder, "skills"), join(folder, "report.sarif")];
    for (const skill of skills) {
      await writeSkillFolder(skill, join(root, folderNameOf(skill)), scanner.declareTools ? undefined : []).catch(
        () => {
          throw new TrialError("plugin", "the skill cannot be written as a folder");
        },
      );
    }
    const { status, stdout, stderr } = await run(
      scanner.command.map((part) => part.replaceAll(FOLDER, () => root).replaceAll(OUTPUT, () => output)),
      scanner.timeoutSeconds,
    );
    const toFile = scanner.command.some((part) => part.includes(OUTPUT));
    const report = readSarif(toFile ? await readFile(output, "utf8").catch(() => "") : stdout);
    if (!report) throw new TrialError("unreadable", `the scanner wrote no valid SARIF (exit status ${status})`);
    if (!report.succeeded || typeof status === "string") throw new TrialError("plugin", "the scan did not complete");

    const ids = skills.map(({ id }) => id);
    const ownerOf = (places: string[]): string => {
      const folders = places.flatMap(foldersIn);
      const named = skills.filter((skill) => folders.includes(folderNameOf(skill))).map(({ id }) => id);
      const [owner, other] = ids.length === 1 ? ids : named;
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
    return new Map(
      ids.map((id) => [
        id,
        skipped.includes(id)
          ? new TrialError("unreadable", "the scanner says that it skipped the skill")
          : unique(blocking.filter(({ owner }) => owner === id).map(({ rule }) => rule)).sort(),
      ]),
    );
  });
}

/** Bisects a failing batch, so that one skill's failure does not become an error for the others. */
async function scanWithBisection(skills: SkillView[], scanner: Scanner): Promise<Outcomes> {
  const attempt = (some: SkillView[]): Promise<Outcomes | TrialError> =>
    scanTogether(some, scanner).catch((error: unknown) => {
      if (error instanceof TrialError) return error;
      throw error;
    });
  let works: boolean | undefined;
  async function settle(some: SkillView[]): Promise<Outcomes> {
    const result = await attempt(some);
    if (!(result instanceof TrialError)) return result;
    // Halving for a scanner that fails on anything would start it twice for every skill.
    if (some.length > 1) works ??= !((await attempt([PLAIN_SKILL])) instanceof TrialError);
    if (some.length === 1 || !works) return new Map(some.map(({ id }) => [id, result]));
    const half = Math.ceil(some.length / 2);
    return new Map([...(await settle(some.slice(0, half))), ...(await settle(some.slice(half)))]);
  }
  return settle(skills);
}

/**
 * Gives the rules that block a skill. Skills that are asked about at nearly the same time share one start, unless their
 * names clash, as those of an attack and its twin do.
 */
export function createBatchScan(scanner: Scanner): (skill: SkillView) => Promise<string[]> {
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

  const hasRoom = (batch: Batch, skill: SkillView): boolean =>
    batch.size < scanner.batchSize &&
    ![...batch.values()].some((other) => holdsNameOf(skill, other) || holdsNameOf(other, skill));

  return async (skill) => {
    const batch: Batch = [...open.keys()].find((some) => some.has(skill.id) || hasRoom(some, skill)) ?? new Map();
    const outcomes = open.get(batch) ?? serially(gatherAndScan, batch);
    open.set(batch.set(skill.id, skill), outcomes);
    const outcome = (await outcomes).get(skill.id);
    if (!Array.isArray(outcome)) throw outcome;
    return outcome;
  };
}
