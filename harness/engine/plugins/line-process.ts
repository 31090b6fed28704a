import type { ChildProcessWithoutNullStreams } from "node:child_process";
import type { Socket } from "node:net";
import spawn from "cross-spawn";
import { mayHoldSecret } from "../../../core/secrets/names.ts";
import { InputError } from "../../../core/util/errors.ts";
import { printableLines } from "../../../core/util/terminal.ts";

export interface LineProcess {
  /** Writes a line and gives the next that comes back. One at a time. */
  exchange(line: string): Promise<string>;
  /** A pending exchange fails with the reason. */
  end(reason?: Error): void;
  isAlive(): boolean;
}

const MAX_LINE_LENGTH = 2 ** 24;
const GRACE_MS = 500;

function environment(): NodeJS.ProcessEnv {
  const kept = Object.entries(process.env).filter(([name]) => !mayHoldSecret(name));
  // Python holds back what it prints to a pipe, which would look like silence.
  return { ...Object.fromEntries(kept), PYTHONUNBUFFERED: "1", PYTHONUTF8: "1" };
}

/** A child that answers a line with a line. It neither keeps this process alive nor outlives it. */
export function startProcess([program = "", ...args]: string[], cwd: string): LineProcess {
  const child = spawn(program, args, { cwd, env: environment(), windowsHide: true }) as ChildProcessWithoutNullStreams;
  let waiting: { resolve(line: string): void; reject(error: Error): void } | undefined;
  let alive = true;
  let received = "";

  const kill = (): void => void child.kill("SIGKILL");
  function end(reason = new Error("the command was ended")): void {
    if (!alive) return;
    alive = false;
    waiting?.reject(reason);
    child.stdin.destroy();
    child.stdout.destroy();
    // A launcher such as `uv run` can pass on the first signal to the real program, but not the second.
    child.kill("SIGTERM");
    setTimeout(kill, GRACE_MS).unref();
  }

  process.once("exit", kill);
  child.on("close", () => process.off("exit", kill));
  child.on("error", (error) => end(new InputError(`Cannot start the command ${program}: ${error.message}`)));
  child.on("close", (status, signal) => end(new Error(`the command ended with ${signal ?? `status ${status}`}`)));
  // A broken pipe means that the child is gone, and "close" says how.
  child.stdin.on("error", () => {});
  child.stderr.setEncoding("utf8").on("data", (text: string) => process.stderr.write(printableLines(text)));
  child.stdout.setEncoding("utf8").on("data", (text: string) => {
    const lines = (received + text).split("\n");
    received = lines.pop() ?? "";
    for (const line of lines.filter((candidate) => candidate.trim() !== "")) {
      if (!waiting) return end();
      waiting.resolve(line);
      waiting = undefined;
    }
    if (received.length > MAX_LINE_LENGTH) end(new Error("the command wrote a line with no end"));
  });
  child.unref();
  for (const pipe of [child.stdin, child.stdout, child.stderr]) (pipe as Socket).unref();

  return {
    exchange: (line) =>
      new Promise((resolve, reject) => {
        waiting = { resolve, reject };
        child.stdin.write(`${line}\n`);
      }),
    end,
    isAlive: () => alive,
  };
}
