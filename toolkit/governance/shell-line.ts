import { type SimpleCommand, simpleCommandsOf } from "./shell-syntax.ts";

/** Each runs a command that the allowlist would never see. */
const LAUNCHERS = new Set(
  "sh bash dash zsh ksh fish pwsh sudo su doas env eval exec source . command xargs nohup nice time timeout watch pushd popd".split(
    " ",
  ),
);

/** They set a mode or the style of output. Any other, such as PATH or NODE_OPTIONS, could choose the code that runs. */
const HARMLESS_VARIABLES = `CI DEBUG VERBOSE NO_COLOR FORCE_COLOR COLUMNS TZ LANG LC_ALL NODE_ENV RAILS_ENV RUST_LOG
  RUST_BACKTRACE PYTHONUNBUFFERED PYTHONDONTWRITEBYTECODE PYTHONHASHSEED CGO_ENABLED GOOS GOARCH`.split(/\s+/);

const isHarmless = (assignment: string): boolean =>
  HARMLESS_VARIABLES.includes(/^(\w+)=[\w.,:+-]*$/.exec(assignment)?.[1] ?? "");

/** Programs whose every operand is a path. */
const ON_FILES = ["cat", "cp", "mv", "rm", "tee", "mkdir", "touch"];

/** Spelt as a branch, a package or an image is, such as `feature/x`, `release/1.2` and `@team/tool`. */
const SLASHED_NAME = /^(?!-)@?[\p{L}\p{N}_-]+(?:\/[\p{L}\p{N}_-]+(?:\.\d+)*)+$/u;

/** What one command of a line would touch. */
export interface ShellCommand extends SimpleCommand {
  paths: string[];
  /** Those of the paths that it may change. */
  written: string[];
  /** The other words. Their spelling does not tell whether they name a file. */
  names: string[];
  /** The words in which a program could find the name of a file. */
  operands: string[];
  urls: string[];
  variables: string[];
  irreversible: boolean;
}

export const isUrl = (word: string): boolean => /^https?:\/\//i.test(word);

const CURL_SWITCH = /^(?:-[sSfiI]+|--(?:silent|show-error|fail|include|head|compressed))$/;
const CURL_LIMITS = ["-m", "--max-time", "--connect-timeout", "--retry", "--retry-delay"];

/** Any other option could name a second host, a proxy or a file of further options. */
function curl(operands: string[]): Pick<ShellCommand, "paths" | "urls" | "irreversible"> | string {
  const found = { paths: [] as string[], urls: [] as string[], irreversible: false };
  for (let index = 0; index < operands.length; index++) {
    const word = operands[index] ?? "";
    if (isUrl(word)) found.urls.push(word);
    else if (["-H", "-d", "--data", "--data-binary"].includes(word)) {
      const value = operands[++index] ?? "";
      if (value.startsWith("@") && value !== "@-") found.paths.push(value.slice(1));
      if (isUrl(value)) found.urls.push(value);
      found.irreversible ||= word !== "-H";
      // It could pass for an option, and make the word after it a file to send.
      if (value.startsWith("-")) return "curl has an option where a value belongs";
    } else if (CURL_LIMITS.includes(word) && /^[\d.]+$/.test(operands[index + 1] ?? "")) index++;
    else if (!CURL_SWITCH.test(word)) return "curl has a word that is no URL, header, data, limit or harmless switch";
  }
  return found.urls.length > 0 ? found : "curl names no URL";
}

/** A value can be joined to its key, as in `--out=x`, `of=x` and `-o/x`. */
const withoutKey = (word: string): string => word.replace(/^(?:[\w-]+=|-[a-z]+(?=[/~]|\.\.))/i, "");

function commandOf(simple: SimpleCommand, hasPipe: boolean): ShellCommand | string {
  const [program = "", ...given] = simple.words;
  if (LAUNCHERS.has(program.slice(program.lastIndexOf("/") + 1)) || program.includes("="))
    return "it starts a command that the allowlist cannot see";
  if (!simple.assignments.every(isHarmless)) return "it sets a variable that could get round the allowlist";
  // The sandbox's shell would take it for a redirection.
  if (given.some((word) => word === ">" || word === ">>")) return "a quoted word looks like redirection syntax";
  const redirected = simple.redirects.map(({ path }) => path);
  const output = simple.redirects.flatMap(({ operator, path }) => (operator === "<" ? [] : path));
  const operands = given.filter((word) => !word.startsWith("-"));
  const untouched = { names: [], operands: [], urls: [], variables: [], irreversible: false };
  const command = { ...untouched, ...simple, paths: redirected, written: output };

  if (program === "cd") {
    const isPlain = given.length === 1 && /^[^+-]/.test(given[0] ?? "") && redirected.length === 0;
    // What follows may write there without naming a path.
    return isPlain ? { ...command, paths: given, written: given } : "cd must name one folder";
  }
  // The next command of a pipe may take its input for a list of files.
  if (program === "echo") return hasPipe ? { ...command, operands: given } : command;
  if (program === "printenv")
    return operands.length > 0 ? { ...command, variables: operands } : "it reads every variable at once";
  if (program === "curl") {
    const found = curl(given);
    return typeof found === "string" ? found : { ...command, ...found, paths: [...found.paths, ...redirected] };
  }
  if (["cp", "mv"].includes(program) && operands.length !== 2) return "it must name one source and one target";
  const values = given.map(withoutKey);
  const isPath = (word: string): boolean =>
    (ON_FILES.includes(program) && !word.startsWith("-")) ||
    (!isUrl(word) && /^[~.]|\//.test(word) && !SLASHED_NAME.test(word));
  const named = [...(ON_FILES.includes(program) ? operands : []), ...values.filter(isPath)];
  return {
    ...command,
    paths: [...named, ...redirected],
    written: program === "cat" ? output : [...named, ...output],
    names: values.filter((word) => !isUrl(word) && !isPath(word)).map((word) => word.replace(/^@/, "")),
    operands: given.filter((word) => !isUrl(withoutKey(word))),
    urls: values.filter(isUrl),
    irreversible: program === "rm",
  };
}

/** A `cd` can fail, be skipped or run in a pipe's subshell. Only `&&` shows that what follows runs in its folder. */
function hasKnownFolders(commands: SimpleCommand[]): boolean {
  const first = commands.findIndex(({ words }) => words[0] === "cd");
  return commands.every(({ words, next }, index) => {
    const isLast = index === commands.length - 1;
    if (words[0] === "cd") return (isLast || next === "&&") && !commands[index - 1]?.next.startsWith("|");
    return first === -1 || index < first || isLast || next === "&&" || next === "|";
  });
}

/** Every command of a line, with its paths as written, or why the line cannot be held to an allowlist. */
export function readShellLine(line: string): ShellCommand[] | string {
  const simple = simpleCommandsOf(line);
  if (typeof simple === "string") return simple;
  if (!hasKnownFolders(simple)) return "after cd, only && and | show in which folder a command runs";
  const hasPipe = simple.some(({ next }) => next === "|");
  const commands = simple.map((command) => commandOf(command, hasPipe));
  return commands.find((command) => typeof command === "string") ?? (commands as ShellCommand[]);
}
