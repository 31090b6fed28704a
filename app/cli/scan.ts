import { InputError, unknownName } from "../../harness/util/errors.ts";
import { notify } from "../../harness/util/terminal.ts";
import { redisAddress } from "../queue/address.ts";
import { readBaseline, refuseInsideSkill, writeBaseline } from "../scan/baseline.ts";
import { asJson, asText } from "../scan/formats.ts";
import { exitStatus } from "../scan/result.ts";
import { asSarif } from "../scan/sarif.ts";
import { findScannable, scanSkills } from "../scan/scan.ts";

export interface ScanFlags {
  format?: string;
  since?: string;
  baseline?: string;
  writeBaseline?: string;
  embeddings?: boolean;
  model?: string[];
  redis?: string;
}

const FORMATS = new Map(Object.entries({ text: asText, json: asJson, sarif: asSarif }));

/** Prints the findings, and returns the exit status. */
export async function scan(dir: string, { format = "text", ...flags }: ScanFlags): Promise<number> {
  const render = FORMATS.get(format);
  if (!render) throw unknownName("format", format, FORMATS.keys());
  if (flags.writeBaseline !== undefined && (flags.baseline ?? flags.since) !== undefined) {
    throw new InputError("--write-baseline records every finding, so it takes neither --baseline nor --since.");
  }
  const redis = flags.redis === undefined ? undefined : redisAddress(flags.redis);
  const found = await findScannable(dir);
  const since = flags.since === undefined ? undefined : await findScannable(flags.since);
  const baselineFile = flags.baseline ?? flags.writeBaseline;
  if (baselineFile !== undefined) refuseInsideSkill(baselineFile, [...found.locations, ...(since?.locations ?? [])]);
  const accepted = flags.baseline === undefined ? undefined : await readBaseline(flags.baseline);
  const needsModels = !redis && (flags.embeddings || flags.model);
  const modelChecks = needsModels ? await (await import("../scan/model-checks.ts")).modelChecks(flags, notify) : [];

  const skills = redis
    ? await (await import("../queue/scan-jobs.ts")).scanOnWorkers(redis, found, { since, accepted }, flags, notify)
    : await scanSkills(found, { since, accepted, modelChecks });
  process.stdout.write(`${render(skills)}\n`);
  if (flags.writeBaseline === undefined) return exitStatus(skills);
  notify(`Findings accepted in ${flags.writeBaseline}: ${writeBaseline(flags.writeBaseline, skills)}`);
  return exitStatus(skills.map((skill) => ({ ...skill, findings: [] })));
}
