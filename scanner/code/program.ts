import { sha256 } from "../../core/util/hash.ts";
import { createMemo } from "../../core/util/memo.ts";
import type { Line } from "../rules/hit.ts";
import { JAVASCRIPT } from "./languages/javascript.ts";
import { POWERSHELL } from "./languages/powershell.ts";
import { PYTHON } from "./languages/python.ts";
import { SHELL } from "./languages/shell.ts";
import type { Language, Parse } from "./parsers.ts";
import { type Expression, translate } from "./syntax.ts";

export interface Program {
  body: Expression;
  comments: Line[];
  hasErrors: boolean;
  isWhole: boolean;
}

const TRANSLATIONS = { shell: SHELL, powershell: POWERSHELL, python: PYTHON, javascript: JAVASCRIPT };

/** Manuals write prompts and `<placeholders>`, and build files put a word before a command. None of that is syntax. */
const asShell = (text: string): string =>
  text
    .replace(/^[ \t]*(?:[$%] |RUN |@(?=\w))/gm, (prefix) => " ".repeat(prefix.length))
    .replace(/(?<!<)<([A-Za-z][\w .:/|-]{0,60}?)(?<! )>/g, (whole) => "_".repeat(whole.length));

/** The shell's grammar takes quadratic time over one long word, and over many here-documents. */
const MAX_WORD = 1000;
const MAX_HERE_DOCUMENTS = 100;

function withinLimits(text: string): string {
  let count = 0;
  return text
    .replace(/[\w+/=-]+/g, (word) => word.slice(0, MAX_WORD))
    .replaceAll("<<", () => (++count > MAX_HERE_DOCUMENTS ? "  " : "<<"));
}

const MAX_CACHED_LENGTH = 30_000;
const cached = createMemo(4096);

/** Variants of one skill share most of their code, so short texts are parsed once. */
export function programOf(written: string, language: Language, parse: Parse): Program {
  const compile = (code: string): Program => {
    const quoted = language === "shell" ? withinLimits(code) : code;
    const text = language === "shell" ? asShell(quoted) : code;
    const { root, hasErrors, isWhole } = parse(`${text}\n`, language);
    const isCut = language === "shell" && code.split("<<", MAX_HERE_DOCUMENTS + 2).length > MAX_HERE_DOCUMENTS + 1;
    return { ...translate(root, text, TRANSLATIONS[language], quoted), hasErrors, isWhole: isWhole && !isCut };
  };
  if (written.length > MAX_CACHED_LENGTH) return compile(written);
  // A string that was cut from a file keeps the whole file in memory. A clone of it does not.
  return cached(`${language} ${sha256(written)}`, () => compile(structuredClone(written)));
}
