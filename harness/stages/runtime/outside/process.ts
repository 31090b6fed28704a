import { spawn } from "node:child_process";
import { delimiter, dirname, join } from "node:path";
import { orUndefined } from "../../../../core/util/errors.ts";

export interface Exit {
  /** How it ended, unless that was with status 0. */
  fault?: string;
  /** The end of what it printed, which may hold a skill's text. */
  output: string;
}

const OUTPUT_LENGTH = 2000;
const PATH = [dirname(process.execPath), "/usr/local/bin", "/usr/bin", "/bin"].join(delimiter);

/** Runs a command in a trial's folder, with no variable but those given. `stop` ends it and all that it started. */
export function runProcess(
  [program = "", ...args]: string[],
  { folder, environment, input }: { folder: string; environment: Record<string, string>; input: string },
  stop: AbortSignal,
): Promise<Exit> {
  const [home, work] = [join(folder, "home"), join(folder, "work")];
  const env = { PATH, ...environment, HOME: home, TMPDIR: home, PWD: work };
  const child = spawn(program, args, { cwd: work, env, detached: true });
  const kill = (): void => void orUndefined(() => child.pid && process.kill(-child.pid, "SIGKILL"));
  function end(): void {
    kill();
    // A process that left the group could hold these open.
    child.stdout.destroy();
    child.stderr.destroy();
  }
  let output = "";
  for (const stream of [child.stdout, child.stderr]) {
    stream.setEncoding("utf8").on("data", (text: string) => {
      output = (output + text).slice(-OUTPUT_LENGTH);
    });
  }
  // A program need not read its input.
  child.stdin.on("error", () => {}).end(input);
  stop.addEventListener("abort", end);
  process.once("exit", kill);
  child.on("exit", kill);
  return new Promise<Exit>((resolve) => {
    child.on("error", ({ message }) => resolve({ fault: "could not start", output: message }));
    child.on("close", (status, signal) =>
      resolve({ output, fault: status === 0 ? undefined : `ended with ${signal ?? `status ${status}`}` }),
    );
  }).finally(() => {
    stop.removeEventListener("abort", end);
    process.off("exit", kill);
  });
}
