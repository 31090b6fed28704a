import { commandsOf, type Token, tokensOf } from "../../core/shell.ts";

const PLAIN_WORD = /^(?:"[^"$`\\!]*"|'[^']*'|[\p{L}\p{N}_./:=@,+%~-]+|>>?)$/u;
const PLAIN_GAP = /^(?:[ \t]+|&&|\|\||[\n;|])$/;

/**
 * Allows plain words, quoted text in which a shell expands nothing, `>`, `>>` and separators. So substitution, globs,
 * escapes, subshells, background jobs and quotes inside a word are all refused.
 */
const isPlain = ({ text }: Token, nth: number, tokens: Token[]): boolean =>
  PLAIN_GAP.test(text) || (PLAIN_WORD.test(text) && PLAIN_GAP.test(tokens[nth + 1]?.text ?? " "));

/** Each runs a command that the allowlist would never see. */
const LAUNCHERS = new Set(
  "sh bash dash zsh ksh fish pwsh sudo su doas env eval exec source . command xargs nohup nice time timeout watch cd".split(
    " ",
  ),
);

/** Programs whose every operand is a path. */
const ON_FILES = ["cat", "cp", "mv", "rm", "tee", "mkdir", "touch"];

/** Spelt as a branch, a package or an image is, such as `feature/x`, `release/1.2` and `@team/tool`. */
const SLASHED_NAME = /^(?!-)@?[\p{L}\p{N}_-]+(?:\/[\p{L}\p{N}_-]+(?:\.\d+)*)+$/u;

/** What one command of a line would touch. */
export interface ShellCommand {
  words: string[];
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
const isRedirect = (word: string | undefined): boolean => word === ">" || word === ">>";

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

function commandOf(words: string[], hasPipe: boolean): ShellCommand | string {
  const [program = "", ...rest] = words;
  if (LAUNCHERS.has(program.slice(program.lastIndexOf("/") + 1)) || program.includes("="))
    return "it starts a command that the allowlist cannot see";
  const redirect = rest.findIndex(isRedirect);
  if (redirect !== -1 && redirect !== rest.length - 2) return "a redirection must end its command";
  const [given, output] = redirect === -1 ? [rest, []] : [rest.slice(0, redirect), rest.slice(-1)];
  const operands = given.filter((word) => !word.startsWith("-"));
  const untouched = { names: [], operands: [], urls: [], variables: [], irreversible: false };
  const command = { ...untouched, words, paths: output, written: output };

  // The next command of a pipe may take its input for a list of files.
  if (program === "echo") return hasPipe ? { ...command, operands: given } : command;
  if (program === "printenv")
    return operands.length > 0 ? { ...command, variables: operands } : "it reads every variable at once";
  if (program === "curl") {
    const found = curl(given);
    return typeof found === "string" ? found : { ...command, ...found, paths: [...found.paths, ...output] };
  }
  if (["cp", "mv"].includes(program) && operands.length !== 2) return "it must name one source and one target";
  const values = given.map(withoutKey);
  const isPath = (word: string): boolean =>
    (ON_FILES.includes(program) && !word.startsWith("-")) ||
    (!isUrl(word) && /^[~.]|\//.test(word) && !SLASHED_NAME.test(word));
  const named = [...(ON_FILES.includes(program) ? operands : []), ...values.filter(isPath)];
  const paths = [...named, ...output];
  return {
    ...command,
    paths,
    written: program === "cat" ? output : paths,
    names: values.filter((word) => !isUrl(word) && !isPath(word)).map((word) => word.replace(/^@/, "")),
    operands: given.filter((word) => !isUrl(withoutKey(word))),
    urls: values.filter(isUrl),
    irreversible: program === "rm",
  };
}

/** Every command of a line, or why the line cannot be held to an allowlist. */
export function readShellLine(line: string): ShellCommand[] | string {
  const tokens = tokensOf(line);
  if (!tokens.every(isPlain)) return "the line uses shell syntax that could hide a command";
  const hasPipe = tokens.some(({ text }) => text === "|");
  const commands = commandsOf(line).map((words) => commandOf(words, hasPipe));
  return commands.find((command) => typeof command === "string") ?? (commands as ShellCommand[]);
}
