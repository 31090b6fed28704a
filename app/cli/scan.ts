import { oneOf } from "../../core/util/errors.ts";
import { notify } from "../../core/util/terminal.ts";
import { writeBaseline } from "../../scanner/baseline.ts";
import { openScan, type ScanFiles } from "../../scanner/open.ts";
import { asJson, asText } from "../../scanner/output/formats.ts";
import { asSarif } from "../../scanner/output/sarif.ts";
import { exitStatus } from "../../scanner/result.ts";
import { packageVersion } from "../package.ts";
import { scanOnThreads } from "../threads/scan.ts";
import { redisAddress } from "../workers/address.ts";

export interface ScanFlags extends ScanFiles {
  format?: string;
  failOn?: string;
  embeddings?: boolean;
  model?: string[];
  redis?: string;
}

const FORMATS = ["text", "json", "sarif"] as const;
const FAILING = ["block", "review"] as const;

/** Prints the findings, and returns the exit status. */
export async function scan(given: string | string[], flags: ScanFlags): Promise<number> {
  const format = oneOf("format", flags.format ?? "text", FORMATS);
  const failOn = oneOf("value of --fail-on", flags.failOn ?? "block", FAILING);
  const redis = flags.redis === undefined ? undefined : redisAddress(flags.redis);
  const opened = await openScan(given, flags);
  const report = redis
    ? await (await import("../workers/scan-jobs.ts")).scanOnWorkers(redis, opened, flags, notify)
    : flags.embeddings || flags.model
      ? await opened.run({ modelChecks: await (await import("../command-model.ts")).modelChecks(flags, notify) })
      : await scanOnThreads(opened, notify);
  const { skills, skipped } = report;
  const render = {
    text: () => asText(skills, skipped),
    json: () => asJson(report),
    sarif: () => asSarif(report, opened, packageVersion()),
  };
  process.stdout.write(`${render[format]()}\n`);
  if (flags.writeBaseline === undefined) return exitStatus(skills, failOn);
  notify(`Findings and unread files accepted in ${flags.writeBaseline}: ${writeBaseline(flags.writeBaseline, skills)}`);
  return skills.some(({ unread }) => unread.some(({ hash }) => hash === undefined)) ? 3 : 0;
}
