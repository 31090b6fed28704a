import { commandsOf, type Token, tokensOf } from "../../core/shell.ts";

/** One command of a line, with nothing left for a shell to expand. */
export interface SimpleCommand {
  /** The `NAME=value` words in front of it. */
  assignments: string[];
  words: string[];
  /** Those that name a file. */
  redirects: { operator: string; path: string }[];
  /** The separator that follows it, or "". */
  next: string;
}

const LITERAL_QUOTES = /"[^"$`\\!]*"|'[^']*'/g;
const SPECIAL = /[^\p{L}\p{N}_./:=@,+%~^-]/u;
const PLAIN = /^(?:[ \t]+|&&|\|\||[\n;|]|[12&]?>>?|[12]?>&[12]|<)$/;

/** Refuses substitution, variables, globs, escapes, subshells, here-documents and background jobs. */
const isPlain = ({ kind, text }: Token): boolean =>
  kind === "word" ? !SPECIAL.test(text.replace(LITERAL_QUOTES, "")) : PLAIN.test(text);

const unquoted = (word: string): string => commandsOf(word)[0]?.[0] ?? "";

function commandOf(tokens: Token[], next: string): SimpleCommand | string {
  const command: SimpleCommand = { assignments: [], words: [], redirects: [], next };
  let isRedirected = false;
  for (let index = 0; index < tokens.length; index++) {
    const { kind, text } = tokens[index] as Token;
    if (kind === "word") {
      // Some shells read `a &> b c` as two commands.
      if (isRedirected) return "a redirection must end its command";
      (command.words.length === 0 && /^\w+=/.test(text) ? command.assignments : command.words).push(unquoted(text));
      continue;
    }
    isRedirected = true;
    if (/&\d$/.test(text)) continue;
    const target = tokens[++index];
    if (target?.kind !== "word") return "a redirection names no file";
    if (target.text !== "/dev/null") command.redirects.push({ operator: text, path: unquoted(target.text) });
  }
  return command;
}

/** A line's commands, or why they cannot be known without running it. */
export function simpleCommandsOf(line: string): SimpleCommand[] | string {
  const tokens = tokensOf(line);
  if (!tokens.every(isPlain)) return "the line uses shell syntax that could hide a command";
  const commands: SimpleCommand[] = [];
  let pending: Token[] = [];
  for (const token of [...tokens, { kind: "separator", text: "", index: line.length } as const]) {
    if (token.kind === "word" || token.kind === "redirect") pending.push(token);
    if (token.kind !== "separator" || pending.length === 0) continue;
    const command = commandOf(pending, token.text);
    if (typeof command === "string") return command;
    commands.push(command);
    pending = [];
  }
  return commands;
}
