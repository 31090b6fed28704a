import { SingleBar } from "cli-progress";
import { printableLines } from "../../core/util/terminal.ts";

export interface Progress {
  update(label: string, done: number, total: number): void;
  notify(message: string): void;
  stop(): void;
}

/** A bar on a terminal, and a line every five seconds in a log. All of it goes to standard error. */
export function createProgress(): Progress {
  let bar: SingleBar | undefined;
  const stop = (): void => {
    bar?.stop();
    bar = undefined;
  };
  return {
    update(label, done, total) {
      if (bar) return bar.update(done);
      const format = `${label} [{bar}] {value}/{total} trials, {duration_formatted}`;
      bar = new SingleBar({ format, barsize: 30, linewrap: true, noTTYOutput: true, notTTYSchedule: 5000 });
      bar.start(total, done);
    },
    notify(message) {
      const clearLine = bar && process.stderr.isTTY ? "\r\u001b[K" : "";
      console.error(clearLine + printableLines(message));
    },
    stop,
  };
}
