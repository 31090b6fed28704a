import { closeSync, mkdtempSync, openSync, readFileSync, realpathSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, join, resolve } from "node:path";
import spawn from "cross-spawn";
import { hasCode, InputError, TrialError } from "../../core/util/errors.ts";

/** Named one by one, since no pattern finds every variable that holds a key. */
const INHERITED = ["PATH", "HOME", "LANG", "LC_ALL", "PATHEXT", "SYSTEMROOT", "USERPROFILE"];
const SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP"] as const;

export interface Finished {
  status: number | string;
  stdout: string;
  stderr: string;
}

export interface Workspace {
  folder: string;
  run(command: string[], timeoutSeconds: number): Promise<Finished>;
}

function stopGroup(pid: number): void {
  try {
    // Windows has no groups, and a `.cmd` is only the parent of the program that it starts.
    if (process.platform === "win32") spawn.sync("taskkill", ["/pid", String(pid), "/t", "/f"]);
    else process.kill(-pid, "SIGKILL");
  } catch (error) {
    if (!hasCode(error, "ESRCH") && !hasCode(error, "EPERM")) throw error;
  }
}

/** Provides a temporary folder to run a program in. Both are cleaned up when `work` ends or is interrupted. */
export async function inWorkspace<T>(work: (workspace: Workspace) => Promise<T>): Promise<T> {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), "skillsec-")));
  let running: number | undefined;

  function cleanUp(): void {
    for (const signal of SIGNALS) process.off(signal, interrupt);
    process.off("exit", cleanUp);
    if (running !== undefined) stopGroup(running);
    rmSync(folder, { recursive: true, force: true, maxRetries: 3 });
  }
  function interrupt(signal: NodeJS.Signals): void {
    cleanUp();
    if (process.listenerCount(signal) === 0) process.kill(process.pid, signal);
  }

  async function run([program = "", ...args]: string[], timeoutSeconds: number): Promise<Finished> {
    const [stdout, stderr] = [join(folder, "stdout"), join(folder, "stderr")];
    // Files, because a program that exits with a full pipe loses the end of its report.
    const streams = [openSync(stdout, "w"), openSync(stderr, "w")];
    const inherited = Object.fromEntries(INHERITED.map((name) => [name, process.env[name]]));
    let timer: NodeJS.Timeout | undefined;
    try {
      const status = await new Promise<Finished["status"]>((finish, fail) => {
        const child = spawn(basename(program) === program ? program : resolve(program), args, {
          cwd: folder,
          env: { ...inherited, TMPDIR: folder, TEMP: folder, NO_COLOR: "1" },
          stdio: ["ignore", ...streams],
          // A group of its own, so that a time-out also ends what it started.
          detached: process.platform !== "win32",
        });
        running = child.pid;
        timer = setTimeout(
          () => fail(new TrialError("timeout", `the scanner did not finish in ${timeoutSeconds} s`)),
          timeoutSeconds * 1000,
        );
        child.on("error", ({ code }: NodeJS.ErrnoException) =>
          fail(new InputError(`Cannot start the scanner "${program}" (${code}). Install it, and put it on PATH.`)),
        );
        child.on("exit", (code, signal) => {
          // Windows gives the number to another process at once.
          if (process.platform === "win32") running = undefined;
          finish(code ?? String(signal));
        });
      });
      return { status, stdout: readFileSync(stdout, "utf8"), stderr: readFileSync(stderr, "utf8") };
    } finally {
      clearTimeout(timer);
      if (running !== undefined) stopGroup(running);
      running = undefined;
      for (const stream of streams) closeSync(stream);
    }
  }

  for (const signal of SIGNALS) process.on(signal, interrupt);
  process.on("exit", cleanUp);
  try {
    return await work({ folder, run });
  } finally {
    cleanUp();
  }
}
