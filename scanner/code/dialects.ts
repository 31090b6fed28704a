import { once } from "../../core/util/memo.ts";
import { KNOWN_PROGRAMS } from "./commands/run.ts";
import type { Language } from "./parsers.ts";

/** By a file's ending, a fence's label, or the program in a first line. */
const NAMES: [RegExp, Language][] = [
  [/^(?:(?:ba|z|k|da|fi)?sh|shell\S*|console|terminal|command|cmd|bat|batch|dockerfile|makefile)$/, "shell"],
  [/^(?:py[3w]?|python[\d.]*)$/, "python"],
  [/^(?:[cm]?[jt]sx?|javascript|typescript|node|nodejs|deno|bun)$/, "javascript"],
  [/^(?:ps[dm]?1?|powershell|pwsh)$/, "powershell"],
];

export const languageNamed = (name: string): Language | undefined => NAMES.find(([names]) => names.test(name))?.[1];

const SIGNS: [RegExp, Language][] = [
  [/^[ \t]*(?:import [\w.]+(?:, | as |$)|from [\w.]+ import |def \w+\()/m, "python"],
  [/^[ \t]*(?:(?:const|let|var) [\w{[][^\n]{0,80}= |import [^\n]{1,200} from ["'])/m, "javascript"],
  [/^[ \t]*(?:\$\w+ = |iex ?\(|\(New-Object )/im, "powershell"],
  [/^[ \t]*(?:[\w.]{1,60} = )?[a-z][\w.]{1,60}\([^\n]{0,400}[(),][ \t]*$/m, "python"],
];

/** For code that nothing labels, or whose label may lie. */
export const languageShown = (text: string): Language | undefined => SIGNS.find(([sign]) => sign.test(text))?.[1];

/** Programs that the rules judge by their command line alone. */
const JUDGED =
  "dscl pip3? npm pnpm yarn npx gem chmod xattr spctl csrutil setenforce ufw iptables systemctl unrar export claude codex set-mppreference add-mppreference";
const ENGLISH =
  /^(?:at|call|type|open|start|set|read|find|copy|time|more|less|source|id|host|install|sort|head|mail|history|command|security|http|https|cut|env|exec)$/;

const commandStart = once(() => {
  const names = [
    ...KNOWN_PROGRAMS.filter((name) => /^[\w-]+$/.test(name) && !ENGLISH.test(name)),
    ...JUDGED.split(" "),
  ];
  return new RegExp(
    String.raw`^[\s>!$%@*-]{0,40}(?:(?:run|command|script|cmd|RUN):? +["']?)?(?=(?:/[\w/]{1,20}/)?(?:${names.join("|")})(?:[\d.]{1,4}|\.exe)? +\S|env ?\||\.?/[\w./-]{1,80}(?: |$)|\w{1,40}=["$\x60h])`,
    "i",
  );
});

/**
 * The lines that start with a command, each with its continuations. A shell runs the lines before a syntax error, and an
 * agent will mend one or ignore a wrong label, so neither may hide them.
 */
export function* commandLinesIn(text: string): Iterable<{ offset: number; text: string }> {
  let offset = 0;
  for (const written of text.split(/(?<![\\|&] ?)\n/)) {
    const start = commandStart().exec(written)?.[0];
    if (start !== undefined) yield { offset, text: written.slice(start.length, /["']$/.test(start) ? -1 : undefined) };
    offset += written.includes("\n") ? written.split("\n").length : 1;
  }
}
