import { isSecretName } from "../../../core/secrets/names.ts";
import { shellTokenizer } from "../../../core/shell.ts";
import {
  checkAttachedValue,
  checkContent,
  checkLine,
  checkOption,
  checkPhrase,
  isFlag,
  isKey,
  merged,
} from "./data.ts";
import { checkValue, isPath, looksRandom, type Piece, withheldIn, withhold, withoutMarkers } from "./values.ts";
import { isDevWord, isDictionaryWord, PROGRAMS, RUN_ALONE, SETTINGS, speaksOfSecrets } from "./vocabulary.ts";

/** Programs whose next word says what they do. */
export const HAS_VERBS =
  /^(?:npm|npx|pnpm|yarn|bun|git|gh|cargo|go|pip3?|uv|poetry|docker|kubectl|helm|terraform|make|apt|apt-get|brew|systemctl|dotnet|mvn|gradle|aws|gcloud|az)$/;

/** Commands that take no password: their short options are switches, and their operands name files, branches or packages. */
const TAKES_NAMES = new RegExp(
  `^(?:${[
    "ls|cat|cd|cp|mv|rm|mkdir|rmdir|touch|ln|chmod|chown|head|tail|wc|diff|du|df|ps|tar|gzip|gunzip|tee|source|which|printenv",
    "pytest|vitest|jest|tsc|eslint|prettier|biome|ruff|mypy|black|flake8|gcc|cc|systemctl|journalctl",
    "git (?:add|branch|checkout|cherry-pick|clean|clone|commit|diff|fetch|log|merge|mv|pull|push|rebase|remote|reset|restore|revert|rm|show|stash|status|switch|tag)",
    "(?:npm|pnpm|yarn|bun|pip3?|uv|poetry|cargo|go|apt|apt-get|brew) (?:add|build|ci|install|pack|remove|test|uninstall|update|upgrade)",
    "(?:docker|docker compose|docker-compose) (?:build|down|logs|ps|pull|push|restart|stop|tag|up)",
    "kubectl (?:apply|delete|describe|get|logs|rollout|scale)",
  ].join("|")}) `,
);

/** The word after these is a program again. */
const LAUNCHER =
  /^(?:sudo|env|exec|time|nohup|xargs|npx|uvx|if|then|else|do|while|!|(?:uv|poetry) run|\w+ exec|python3? -m)$/;
const isProgram = (word: string): boolean =>
  /^(?:7?[a-z][a-z\d._+-]*(?:@[\d.]+|@latest)?|[A-Z][A-Za-z]+-[A-Z][A-Za-z]+|\$env:[A-Z_]+|\[\[?|[{}!])$/.test(word) &&
  !looksRandom(word);

/** A password may hold `;` or `&` without quotes. It stays one word, so that its second half is not kept as a program. */
const tokensOf = shellTokenizer(/(?<=[^\s$;|&<>()`])[;&|<>()](?![\w-]+ |&|\|)(?=[\w!@#%^*])/);

/** Checks what stands between a word's quotes. Single quotes expand nothing, so a `$` in them is no variable. */
function unquoted(word: string, name: string, check: (text: string) => Piece[]): Piece[] {
  const [, quote = "", text = word] = /^(["'])((?:\\.|(?!\1).)*)\1$/s.exec(word) ?? [];
  if (quote === "'" && /^\$\S*$/.test(text)) return [quote, ...withhold(text, name), quote];
  const [, inner] = (quote === '"' && /^\$\((.*)\)$/s.exec(text)) || [];
  return [quote, ...(inner === undefined ? check(text) : ["$(", ...checkCommand(inner), ")"]), quote];
}

/** An argument that is text: a nested command, several lines, a header, a query or a phrase. */
function checkText(text: string, name: string): Piece[] {
  if (isSecretName(name)) return checkPhrase(text, name);
  if (text.includes(" ") && PROGRAMS.has(text.split(" ", 1)[0] ?? "")) return checkCommand(text);
  return text.includes("\n") ? checkContent(text, name) : merged(checkPhrase(text, name));
}

const isText = (text: string): boolean => /\s|^\{|^[\w.-]+(?:=|:…)/.test(text);

/** `NAME=value`, `--name=value` and `-Dname=value`. */
function checkAssignment(word: string): Piece[] | undefined {
  const [, dashes = "", name = "", value = ""] = /^(--|-D|\$env:|)([\w.-]+)=(.*)$/s.exec(word) ?? [];
  if (!isKey(name) || /^=*$/.test(value)) return value === "" && /^[A-Z_]+$/.test(name) ? [word] : undefined;
  const check = (text: string): Piece[] =>
    isText(text) || /&\w+=/.test(text) ? checkText(text, name) : checkValue(text, name);
  return [`${dashes}${name}=`, ...(value === "$" ? [value] : unquoted(value, name, check))];
}

interface Command {
  /** Its program and operands, less the launchers before them. */
  words: string[];
  /** The word before this one, if that is a flag or a redirection. */
  flag: string;
  /** It mentions a user, a password or the like, so no later word is assumed to be a subcommand. */
  isNearSecret: boolean;
}

/** Long options that take no value, in the commands that take names. */
const SWITCH =
  /^--(?:save(?:-dev|-exact)?|dev|global|force|upgrade|hard|soft|rebase|set-upstream|delete|check|write|fix)?$/;
const NAME = /^(?!.*:.*@)[\w@.+~/][\w./@^~*+-]*(?:(?:::?|[=>]=)[\w./-]+)*$/;

/** Whether its place shows the word to be a subcommand, a script, a file, a branch or a package. */
function isNameByPlace(text: string, { words, flag }: Command): boolean {
  const start = words.join(" ");
  const shape = withoutMarkers(text, "a");
  if (text.length > 300 || looksRandom(text)) return false;
  if (flag === "" && (HAS_VERBS.test(start) || /^(?:npm|pnpm|yarn|bun) run$/.test(start)))
    return /^[a-z][a-z\d:_-]*$/.test(shape) && !/\d\d/.test(shape);
  const isOperand = !flag.startsWith("--") || SWITCH.test(flag);
  return (flag === ">" || (TAKES_NAMES.test(`${start} `) && isOperand && !isSecretName(flag))) && NAME.test(shape);
}

function checkOperand(text: string, command: Command, isPiped: boolean): Piece[] {
  const { words, flag, isNearSecret } = command;
  const [program = ""] = words;
  if (/^(?:ba|z)?sh -l?c$/.test(`${program} ${flag}`)) return checkCommand(text);
  if (/^(?:git|gh) (?:-a?m|--message|--title|--body)$/.test(`${program} ${flag}`) && !isNearSecret)
    return merged(checkLine(text, speaksOfSecrets(text) || !/\s/.test(text) ? isDevWord : isDictionaryWord));
  // A program's input is no operand, whatever the program: `sudo -S ls <<< PASSWORD`.
  if (flag === "<<<" && !isText(text)) return checkValue(text, "", () => false);
  if (/^(?:echo|printf)$/.test(program) && flag !== ">") {
    if (/^%s(?:\\n)?$/.test(text)) return [text];
    if (isPiped && !isText(text)) return checkValue(text, "", () => false);
  }
  const last = words.length > 1 ? (words.at(-1) ?? "") : "";
  // In `config set db.password VALUE` an operand names the next.
  const name = flag || (isSecretName(last) && /[._]|^(?:require)?pass/i.test(last) ? last : "");
  if (isText(text)) return checkText(text, name);
  if (isNameByPlace(text, command) || /^(?:\]\]?|\{\}|\\;|[+=])$/.test(text)) return [text];
  if (flag.startsWith("-")) return checkOption(text, flag);
  if (isNearSecret && /^\d+$/.test(text)) return withhold(text);
  const isPastSubcommands = isNearSecret && (words.length > 2 || !words.slice(1).every(isDevWord));
  return checkValue(text, name, isPastSubcommands ? (word) => SETTINGS.has(word) : isDevWord);
}

function checkWord(word: string, command: Command, isPiped: boolean): Piece[] {
  const { words, flag } = command;
  const start = `${words.join(" ")} `;
  command.flag = "";
  const takesSecret = isSecretName(flag) && !word.startsWith("--");
  const assignment = takesSecret || /^-[pP]$/.test(flag) ? undefined : checkAssignment(word);
  if (assignment) return assignment;
  if (word.startsWith("-") && !takesSecret) {
    const isSwitches = TAKES_NAMES.test(start) ? /^-[a-oq-zA-Z][A-Za-z\d]{0,5}$/ : /^curl -[fsSLkvIiO]+$/;
    if (word !== "-" && !isFlag(word) && !isSwitches.test(word) && !isSwitches.test(`${words[0]} ${word}`))
      return checkAttachedValue(word);
    if (LAUNCHER.test(start + word)) words.length = 0;
    else command.flag = word;
    return [word];
  }
  // A launcher's option may take a value, as `sudo -u` does, or come straight before the program.
  const isFirst = words.length === 0 && (/^(?:|-y|--yes)$/.test(flag) || (flag !== "-u" && PROGRAMS.has(word)));
  const pieces =
    isFirst && (isProgram(word) || isPath(word))
      ? [word]
      : unquoted(word, flag, (text) => checkOperand(text, { ...command, flag }, isPiped));
  if (isFirst || flag === "" || TAKES_NAMES.test(start)) words.push(word);
  if (words.length < 3 && LAUNCHER.test(words.join(" "))) words.length = 0;
  // Only the start of a command is looked up, and the last word.
  if (words.length > 5) words.splice(4, 1);
  command.isNearSecret ||= speaksOfSecrets(word) || (flag === "" && withheldIn(pieces).length > 0);
  return pieces;
}

/** A word alone on its line is as likely the answer to a prompt for a password as a program that we do not know. */
function isTypedAnswer(word: string, index: number, line: string, { words, flag }: Command): boolean {
  if (flag !== "" || !/^[ \t\r]*(?:\n|$)/.test(line.slice(index + word.length))) return false;
  const before = line.slice(0, index);
  const followsDelimiter = /(?<!<)<<-? ?["']?\w+["']?[ \t]+$/.test(before);
  const isAlone = followsDelimiter || (words.length === 0 && /(?:^|\n)[ \t]*$/.test(before));
  const isKnown = PROGRAMS.has(word) || RUN_ALONE.has(word) || TAKES_NAMES.test(`${word} `) || isDevWord(word);
  return isAlone && /^\w/.test(word) && isProgram(word) && !isKnown && !isPath(word);
}

/** Only a command that writes a file's content is ever this long. */
const MAX_LINE_LENGTH = 20_000;

/** Keeps a command line's programs, subcommands, flags, paths and hosts, and withholds every other value. */
export function checkCommand(line: string): Piece[] {
  if (line.length > MAX_LINE_LENGTH) {
    const start = /^.{0,200}\s/s.exec(line)?.[0] ?? "";
    return [...checkCommand(start), ...withhold(line.slice(start.length))];
  }
  const fresh = (): Command => ({ words: [], flag: "", isNearSecret: false });
  let command = fresh();
  const isPiped = /(?<!\|)\|(?!\|)|>|<\(/.test(line);
  return tokensOf(line).flatMap(({ kind, text, index }): Piece[] => {
    if (kind === "here-document") return [...checkContent(text.replace(/\n$/, "")), text.endsWith("\n") ? "\n" : ""];
    if (kind === "separator" || kind === "bracket") command = fresh();
    if (kind === "redirect") command.flag = text === "<<<" ? text : text.includes(">&") ? "" : ">";
    if ((kind !== "word" && kind !== "comment") || text === "$") return [text];
    if (isTypedAnswer(text, index, line, command)) return withhold(text);
    const isComment = kind === "comment" && command.flag === "";
    return isComment ? merged(checkLine(text)) : checkWord(text, command, isPiped);
  });
}
