import { spawnSync } from "node:child_process";
import { closeSync, mkdirSync, mkdtempSync, openSync, readFileSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { cacheDir } from "../../core/util/cache-dir.ts";
import { notify } from "../../core/util/terminal.ts";
import { inProject } from "../reference/runs.ts";

export interface PerfOptions {
  skills?: number[];
  /** Another installed checkout, to measure beside this one. */
  against?: string;
}

export interface Usage {
  seconds: number;
  cpuSeconds: number;
  peakGb: number;
}

/** A scan that blocks a skill, or meets a file that it does not open, has still done all its work. */
const SCAN_VERDICTS: (number | null)[] = [1, 3];

export async function secondsOf(work: () => unknown): Promise<number> {
  const started = performance.now();
  await work();
  return (performance.now() - started) / 1000;
}

/** A cache with everything downloaded and nothing computed. */
export function coldCache(scratch: string): string {
  const folder = mkdtempSync(join(scratch, "cache-"));
  for (const name of ["corpus", "models"]) {
    mkdirSync(join(cacheDir(), name), { recursive: true });
    symlinkSync(join(cacheDir(), name), join(folder, name), "junction");
  }
  return folder;
}

/** Runs a program to its end. It throws if the program fails, so that a failure is never reported as a time. */
export function runProgram(
  program: string,
  args: string[],
  log: string,
  env: NodeJS.ProcessEnv = {},
  cwd = inProject(""),
): void {
  const output = openSync(log, "w");
  const options = { cwd, env: { ...process.env, ...env } };
  const { status, signal, error } = spawnSync(program, args, { ...options, stdio: ["ignore", output, output] });
  closeSync(output);
  if (status === 0 || (SCAN_VERDICTS.includes(status) && args.includes("scan"))) return;
  const ending = readFileSync(log, "utf8").slice(-2000);
  throw new Error(`${program} ${args.join(" ")} failed (${error?.message ?? signal ?? status}):\n${ending}`);
}

/** Makes the process write its resource usage to a file as it exits. */
const REPORTER = `data:text/javascript,${encodeURIComponent(`
  import { writeFileSync } from "node:fs";
  import { isMainThread } from "node:worker_threads";
  if (isMainThread) process.on("exit", () => writeFileSync(process.env.USAGE_FILE, JSON.stringify(process.resourceUsage())));
`)}`;

/** The command as a user of the checkout runs it, in a process of its own. */
export async function measureCommand(
  args: string[],
  cache: string,
  scratch: string,
  checkout?: string,
): Promise<Usage> {
  const folder = mkdtempSync(join(scratch, "command-"));
  const env = { SKILLSEC_CACHE_DIR: cache, USAGE_FILE: join(folder, "usage.json") };
  const node = ["--import", REPORTER, "--import", "tsx", "app/cli/main.ts"];
  const seconds = await secondsOf(() =>
    runProgram(process.execPath, [...node, ...args], join(folder, "log"), env, checkout),
  );
  const used: NodeJS.ResourceUsage = JSON.parse(readFileSync(env.USAGE_FILE, "utf8"));
  const usage = { seconds, cpuSeconds: (used.userCPUTime + used.systemCPUTime) / 1e6, peakGb: used.maxRSS / 1e6 };
  notify(`${checkout ?? "."}: skillsec ${args.join(" ")}: ${usageCells(usage).join(", ")}`);
  return usage;
}

export const USAGE_COLUMNS = ["Seconds", "CPU seconds", "Peak GB"];

export const usageCells = ({ seconds, cpuSeconds, peakGb }: Usage): string[] => [
  seconds.toFixed(1),
  cpuSeconds.toFixed(1),
  peakGb.toFixed(2),
];
