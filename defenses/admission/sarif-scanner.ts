import { z } from "zod";
import { allow, block } from "../../core/decision.ts";
import { InputError, TrialError } from "../../core/util/errors.ts";
import { createMemo, once } from "../../core/util/memo.ts";
import { isPattern } from "../../core/util/patterns.ts";
import { defineDefense } from "../../harness/engine/plugins/defense.ts";
import { createBatchScan, FOLDER, OUTPUT, type Scanned } from "../analysis/batch-scan.ts";
import { inWorkspace } from "../analysis/program.ts";
import { LEVELS } from "../analysis/sarif.ts";
import { cachedScan } from "../analysis/scan-cache.ts";
import { type SkillFolder, skillFolderOf, withoutGit } from "../analysis/skill-folder.ts";

const ID = "sarif-scanner";

/** About how many cases are made from one skill. They share its name and so no batch, and it takes more to fill one. */
const CASES_OF_ONE_NAME = 8;

const words = z.array(z.string().min(1)).default([]);

const options = z.strictObject({
  command: words.describe(`program and arguments, with ${FOLDER}, and ${OUTPUT} unless it prints its SARIF`),
  threshold: z
    .union([z.enum(LEVELS), z.number().min(0).max(10)], "must be note, warning, error or a number from 0 to 10")
    .default("error")
    .describe("least level (note, warning, error) or security-severity (0 to 10) that blocks"),
  timeoutSeconds: z.number().positive().max(86_400).default(300).describe("for one start of the scanner"),
  label: z
    .string()
    .regex(/^\w[\w.-]*$/, "must be letters, digits, dots and dashes")
    .default(ID)
    .describe("its name in rows and tables"),
  batchSize: z.int().min(1).max(1024).default(64).describe("most skills in one start of the scanner"),
  versionCommand: words.describe("program and arguments that print its version"),
  skipPattern: z
    .string()
    .refine(isPattern, "must be a regular expression")
    .default("\\bskipping\\b")
    .describe("matches a line of its log that says a skill was not scanned"),
  skipRules: words.describe("ids of rules that say a skill was not scanned"),
  // Few real skills have the field, and a scanner that finds it holds the skill to a list that its author never wrote.
  declareTools: z.boolean().default(false).describe("write the benchmark's tools of each skill as its allowed-tools"),
  // Off by default, since a scanner under development changes while its version does not.
  cache: z.boolean().default(false).describe("keep verdicts between runs, for as long as its version is the same"),
});

type Options = z.output<typeof options>;

function requireCommand({ command, cache, versionCommand }: Options): void {
  if (cache && versionCommand.length === 0)
    throw new InputError(`${ID}.cache needs ${ID}.versionCommand, or an upgrade would go unnoticed.`);
  if (command.some((part) => part.includes(FOLDER))) return;
  throw new InputError(
    `${ID} needs the option ${ID}.command, a list that holds ${FOLDER}. Set it under "options:" in a --config file.`,
  );
}

/** The version in a SARIF report will not do: scanners are known to write a constant there. */
async function versionOf({ versionCommand, timeoutSeconds }: Options): Promise<string> {
  if (versionCommand.length === 0) return "unknown";
  const fault = new InputError(`${ID}.versionCommand (${versionCommand.join(" ")}) failed, or printed no version.`);
  const { status, stdout, stderr } = await inWorkspace(({ run }) => run(versionCommand, timeoutSeconds)).catch(
    (error: unknown) => {
      throw error instanceof TrialError ? fault : error;
    },
  );
  const [version] = /(?<!\d)\d+\.\d[\w.+-]*/.exec(`${stdout}\n${stderr}`) ?? [];
  if (status !== 0 || !version) throw fault;
  return version;
}

/** Hooks last for one trial, and a batch spans many. */
const scans = createMemo(16);

function scanWith(chosen: Options): (skill: SkillFolder) => Promise<Scanned> {
  const scan = createBatchScan(chosen);
  if (!chosen.cache) return scan;
  const { command, threshold, skipPattern, skipRules } = chosen;
  const version = once(() => versionOf(chosen));
  return async (skill) => cachedScan([await version(), command, threshold, skipPattern, skipRules], skill, scan);
}

export const sarifScanner = defineDefense({
  id: ID,
  stage: "admission",
  description: "Runs a scanner of your choice, and rejects what its SARIF report flags",
  options,
  program(chosen) {
    requireCommand(chosen);
    const trialsInFlight = chosen.batchSize === 1 ? 1 : chosen.batchSize * CASES_OF_ONE_NAME;
    return { label: chosen.label, trialsInFlight, version: () => versionOf(chosen) };
  },
  create(chosen) {
    requireCommand(chosen);
    const scan = scans(JSON.stringify(chosen), () => scanWith(chosen));
    return {
      async check(submitted) {
        const { rules, severity: score } = await scan(skillFolderOf(withoutGit(submitted), chosen.declareTools));
        if (rules.length > 0) return block(`flagged by ${rules.join(", ")}`, { score });
        // Scanners pass over such a folder without a word.
        if (submitted.skillFile === null) throw new TrialError("unreadable", "the folder has no SKILL.md");
        return allow({ score });
      },
    };
  },
});
