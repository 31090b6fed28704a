import { printable } from "../../core/util/terminal.ts";

const COMMANDS: Record<string, string> = {
  "\\": "\\textbackslash{}",
  "^": "\\textasciicircum{}",
  "~": "\\textasciitilde{}",
  "<": "\\textless{}",
  ">": "\\textgreater{}",
  "|": "\\textbar{}",
  "`": "\\textasciigrave{}",
  '"': "\\texttt{\\char34}",
  "†": "$^{\\dagger}$",
  "‡": "$^{\\ddagger}$",
  "§": "$^{\\mathsection}$",
  "…": "\\dots{}",
  "–": "\\textendash{}",
  "—": "\\textemdash{}",
};

/** The accented letters that LaTeX sets in any font encoding. */
const LETTER = /[À-ÏÑ-ÖØ-Ýß-ïñ-öø-ýÿ]/;

function escaped(character: string): string {
  if ("#$%&_{}".includes(character)) return `\\${character}`;
  // After the end of a row, these would be read as its arguments.
  if ("[]*".includes(character)) return `{${character}}`;
  if (/[ -~]/.test(character) || LETTER.test(character)) return COMMANDS[character] ?? character;
  // pdflatex stops at a character that it has no glyph for.
  return COMMANDS[character] ?? `{[}U+${character.codePointAt(0)?.toString(16).toUpperCase().padStart(4, "0")}{]}`;
}

/** Any text, as LaTeX that prints it and does nothing else. */
export const latexText = (text: string): string =>
  [...printable(text)]
    .map(escaped)
    .join("")
    .replace(/-(?=-)/g, "-{}");
