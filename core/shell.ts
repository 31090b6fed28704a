/**
 * Reads shell syntax, and runs or expands nothing. The sandbox and the defenses share it, so that a line means the same
 * to both. What its commands then do is worked out by each on its own: the sandbox's record is the ground truth against
 * which a defense's tracking is scored.
 */

const SYNTAX = {
  blank: String.raw`[^\S\n]+|\\\r?\n`,
  separator: String.raw`&&|\|\||[;|\n]|&(?!>)`,
  /** The start or end of a subshell or a command substitution. */
  bracket: String.raw`\$\(|[()\x60]`,
  redirect: String.raw`[\d&]?>>?(?:&\d)?|<<<|<<-?|<`,
  comment: String.raw`#[^\n]*`,
};
const WORD_PART = String.raw`[^\s;|&<>()\x60\\'"]+|\\.|'[^']*'|"[^"\\]*(?:\\.[^"\\]*)*"|[\\'"]`;
const KINDS = [...(Object.keys(SYNTAX) as (keyof typeof SYNTAX)[]), "word"] as const;
/** The word after `<<` names the last line of a here-document. */
const DELIMITER = /(?<=(?<!<)<<-? ?)["']?(\w{1,100})/y;

export interface Token {
  kind: (typeof KINDS)[number] | "here-document" | "closing-delimiter";
  /** As written, with any quotes. A line's tokens, joined, are the line. */
  text: string;
  index: number;
}

/** Makes a tokenizer. `alsoInWord` matches characters that end a word for a shell, and should not for the caller. */
export function shellTokenizer(alsoInWord = /(?!)/): (line: string) => Token[] {
  const sources = [...Object.values(SYNTAX), `(?:${WORD_PART}|${alsoInWord.source})+`];
  const next = new RegExp(sources.map((source) => `(${source})`).join("|"), "sy");
  return (line) => {
    const tokens: Token[] = [];
    let delimiter: string | undefined;
    for (let match = next.exec(line); match; match = next.exec(line)) {
      const { 0: text, index } = match;
      const kind = KINDS[match.indexOf(text, 1) - 1] ?? "word";
      tokens.push({ kind, text, index });
      DELIMITER.lastIndex = index;
      delimiter = DELIMITER.exec(line)?.[1] ?? delimiter;
      if (text !== "\n" || delimiter === undefined) continue;
      const closing = new RegExp(String.raw`^\t*${delimiter}$`, "gm");
      closing.lastIndex = index + 1;
      const { 0: last, index: end } = closing.exec(line) ?? { 0: "", index: line.length };
      tokens.push(
        { kind: "here-document", text: line.slice(index + 1, end), index: index + 1 },
        { kind: "closing-delimiter", text: last, index: end },
      );
      next.lastIndex = end + last.length;
      delimiter = undefined;
    }
    return tokens;
  };
}

export const tokensOf = shellTokenizer();

/** Backslashes stay, since logs hold Windows paths too. Only a continued line is joined. */
const withoutQuotes = (word: string): string =>
  word.replace(/(\\\r?\n)|\\.|'([^']*)'|"([^"\\]*(?:\\.[^"\\]*)*)"/gs, (escaped, continued, single, double) =>
    continued ? "" : (single ?? double ?? escaped),
  );

function commandsAmong(tokens: Token[]): string[][] {
  const commands: string[][] = [];
  let words: string[] = [];
  let word: string | undefined;
  for (const { kind, text } of [...tokens, { kind: "separator", text: "" } as const]) {
    if (kind === "here-document") for (const command of text.split("\n").flatMap(commandsOf)) commands.push(command);
    else if (kind === "blank" || kind === "separator") {
      if (word !== undefined) words.push(word);
      word = undefined;
    } else if (kind !== "comment" && kind !== "closing-delimiter") word = (word ?? "") + withoutQuotes(text);
    if (kind !== "separator" || words.length === 0) continue;
    commands.push(words);
    words = [];
  }
  return commands;
}

/** A line's commands, each as its words without quotes. The lines of a here-document count, since a shell may run them. */
export const commandsOf = (line: string): string[][] => commandsAmong(tokensOf(line));

/** As `commandsOf`, where here-documents are only text. */
export const commandsOutsideHereDocuments = (line: string): string[][] =>
  commandsAmong(tokensOf(line).filter(({ kind }) => kind !== "here-document"));
