import { windows } from "./pattern.ts";
import { decode } from "./reveal.ts";

export interface Statement {
  line: number;
  indent: number;
  text: string;
  /** The text with its string literals emptied, but for what they interpolate. */
  bare: string;
}

export interface Line {
  line: number;
  text: string;
}

const MAX_JOINED_LINES = 25;
const TOKEN =
  /"""[^"]{0,1200}"""|"(?:[^"\\]|\\.){0,1200}"|(?<!\w\w\w)'(?:[^'\\]|\\.){0,1200}'|(?:^|\s)(?:#(?![!{])|\/\/).*/g;
const INTERPOLATED = /\$\([^)]{0,300}\)?|\$\{?[\w:]{1,60}|\{[\w.]{1,60}/g;
const CONTINUES = /(?:[\\|,(+=[]|&&|\s`|[(,=:]\s?@?\{)$/;

const emptied = (text: string): string =>
  text.replace(TOKEN, (literal) => `"${literal.match(INTERPOLATED)?.join(" ") ?? ""}"`);

function depthOf(bare: string): number {
  let depth = 0;
  for (const [mark] of bare.matchAll(/[()[\]{}]/g)) depth += "([{".includes(mark) ? 1 : -1;
  return depth;
}

/** Undoes the ways of writing a name or a path in parts. */
function rejoined(text: string): string {
  if (!/["'] ?\+|''|""|IFS|~|home/i.test(text)) return text;
  return text
    .replace(/(["']) ?\+ ?\1|(?<=\w)(?:''|"")(?=\w)/g, "")
    .replace(/\$\{?IFS\}?/g, " ")
    .replace(
      /(?:(?:pathlib\.)?Path\.home\(\)|(?:os\.)?homedir\(\)|process\.env\.HOME|os\.environ\[["']HOME["']\]|(?:os\.path\.)?expanduser\(["']~["']\))(?: ?[/,+] ?(["'])\/?)?/g,
      (_, quote) => (quote ? `${quote}~/` : '"~"'),
    )
    .replace(/["']~\/[\w./-]{1,80}(?:["'] ?[/,] ?["'](?!utf)\.?\w[\w.-]{2,80}){1,8}/g, (path) =>
      path.replace(/["'] ?[/,] ?["']/g, "/"),
    );
}

/**
 * Cuts at `;`, `&&` and `||` outside quotes, so that each command is judged on its own arguments. The shell tokenizer
 * would misread this text, which may be Python, JavaScript or PowerShell, where `#`, `<<` and `\` mean other things.
 */
function splitStatements(text: string): string[] {
  if (!/[;&|]/.test(text)) return [text];
  return text.match(/(?:"(?:[^"\\]|\\.){0,1200}"|'[^']{0,1200}'|(?!;|&&|\|\|)[\s\S])+/g) ?? [];
}

/** The statements and comments of shell, Python, JavaScript or PowerShell, read by what those have in common. */
export function parseCode(lines: Line[]): { statements: Statement[]; comments: Line[] } {
  const statements: Statement[] = [];
  const comments: Line[] = [];
  let open: (Line & { indent: number; count: number; depth: number; terminator?: string }) | undefined;
  const close = (): void => {
    if (!open) return;
    const { line, indent } = open;
    for (const text of windows(rejoined(open.text)).flatMap(splitStatements)) {
      if (text.trim()) statements.push({ line, indent, text: text.trim(), bare: emptied(text).trim() });
    }
    open = undefined;
  };
  for (const { line, text: written } of lines) {
    const trimmed = written.trim();
    if (trimmed === "") continue;
    if (open?.terminator) {
      if (trimmed === open.terminator || ++open.count > MAX_JOINED_LINES) close();
      else open.text += ` ${trimmed.replace(/;|&&|\|\|/g, " ")}`;
      continue;
    }
    let text = (decode(trimmed)?.line ?? trimmed).replace(/^\$ /, "");
    if (/#|\/\//.test(text)) {
      text = text.replace(TOKEN, (token) => {
        if (/^["']/.test(token)) return token;
        comments.push({ line, text: token.replace(/^[\s#/]+/, "") });
        return "";
      });
    }
    text = text.trimEnd();
    if (text === "") continue;
    if (open) open.text += ` ${text}`;
    else open = { line, text, indent: written.search(/\S/), count: 0, depth: 0 };
    open.terminator =
      /\b(?:cat|tee)\b/.test(text) &&
      /(?:>|\btee)\s?\S/.test(text) &&
      /rc\b|profile|\.md|\.json|cron|hooks|plist|\$/i.test(text)
        ? /<<-?\s?["']?(\w+)/.exec(text)?.[1]
        : undefined;
    if (open.terminator) continue;
    const opensBody = /(?:\)|=>|\belse|\btry) ?\{$/.test(text);
    const continues = CONTINUES.test(text.slice(-4));
    if (continues || open.count > 0) open.depth += depthOf(emptied(text));
    if (/[\\`]$/.test(text) && continues) open.text = open.text.slice(0, -1);
    const goesOn = open.depth > 0 || (continues && !text.endsWith(","));
    if (opensBody || !goesOn || ++open.count > MAX_JOINED_LINES) close();
  }
  close();
  return { statements, comments };
}
