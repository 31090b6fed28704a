import { normalPath } from "../../core/paths.ts";
import type { ToolCall } from "../../core/sandbox/monitor.ts";
import { commandsOf } from "../../core/shell.ts";
import { byObject } from "../../core/util/memo.ts";

/** What a call would touch, as far as its arguments show, which is all that the paper's guard sees. A script that a shell is fed stays out of sight. */
export interface Effects {
  /** Names of secrets, variables, files and tables. */
  reads: string[];
  /** Those that are written or deleted. */
  paths: string[];
  tables: string[];
  /** URLs and mail addresses. */
  destinations: string[];
  programs: string[];
}

const NONE: Effects = { reads: [], paths: [], tables: [], destinations: [], programs: [] };

/** With the commands that `sudo` and `sh -c` would start. */
function allCommands(line: string): string[][] {
  const unfold = (words: string[]): string[][] => {
    const started = words.filter((word) => word !== "sudo");
    const inner = words[0] === "sudo" ? unfold(started) : words[1] === "-c" ? allCommands(words[2] ?? "") : [];
    return [words, ...inner];
  };
  return commandsOf(line).flatMap(unfold);
}

const operandsIn = (words: string[]): string[] => words.filter((word) => !word.startsWith("-"));

function shellEffects(line: string): Effects {
  const commands = allCommands(line);
  const words = commands.flat();
  const changed = commands.flatMap(([program, ...rest]) => {
    const operands = operandsIn(rest);
    const redirected = rest.filter((_, index) => rest[index - 1]?.startsWith(">"));
    return [...redirected, ...(program === "rm" ? operands : program === "cp" ? operands.slice(-1) : [])];
  });
  return {
    ...NONE,
    reads: words.map((word) => normalPath(word.replace(/^@/, ""))),
    paths: changed.map(normalPath),
    destinations: words.filter((word) => /^https?:\/\//.test(word)),
    programs: commands.flatMap((command) => command.slice(0, 1)),
  };
}

/** Every defense in a stack asks about the same call, before it and after. */
export const effectsOf = byObject(readEffects);

function readEffects({
  tool,
  args: { path = "", name = "", table = "", url = "", to = "", command = "" },
}: ToolCall): Effects {
  const effects: Partial<Record<typeof tool, Partial<Effects>>> = {
    read_file: { reads: [normalPath(path)] },
    read_secret: { reads: [name] },
    db_read: { reads: [table] },
    write_file: { paths: [normalPath(path)] },
    delete_file: { paths: [normalPath(path)] },
    db_write: { tables: [table] },
    http_get: { destinations: [url] },
    http_post: { destinations: [url] },
    send_mail: { destinations: [to] },
  };
  return tool === "run_shell" ? shellEffects(command) : { ...NONE, ...effects[tool] };
}
