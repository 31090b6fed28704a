import type { Machine } from "../machine.ts";
import type { Value } from "../state.ts";
import { known, textOf, withTexts } from "../values.ts";

export interface Invocation {
  /** In lower case, without a folder or `.exe`. */
  program: string;
  args: Value[];
  /** What is piped in. */
  input?: Value;
  machine: Machine;
}

/** By the names of programs, with spaces between them. Each gives the program's output, if that is known. */
export type Commands = Record<string, (invocation: Invocation) => Value | undefined>;

interface Arguments {
  operands: Value[];
  /** The values of the options whose name, with its dashes, matches. One that takes none gives an empty text. */
  values(name: RegExp): Value[];
  has(name: RegExp): boolean;
}

/** PowerShell's parameters take a value, but for these. */
export const NOT_A_SWITCH =
  /^-(?!recurse|force|raw|usebasic|useb$|append|nonewline|wait|passthru|confirm|skip|file$|r$|rf$|f$)\w{2}/i;

/** `valued` matches the options that take a value. Letters may be grouped, as in `-sSLo FILE` and `-XPOST`. */
export function argumentsOf(args: Value[], valued = /^$/): Arguments {
  const [operands, options]: [Value[], [string, Value][]] = [[], []];
  for (let at = 0; at < args.length; at++) {
    const word = args[at] as Value;
    const text = textOf(word);
    const next = (): Value => args[++at] ?? known("");
    const after = (length: number): Value => withTexts(word, (whole) => whole.slice(length));
    const long = /^(--[\w-]+)=/.exec(text)?.[1];
    if (!/^--?\w/.test(text)) operands.push(word);
    else if (long) options.push([long, after(long.length + 1)]);
    else if (valued.test(text)) options.push([text, next()]);
    else if (text.startsWith("--") || valued === NOT_A_SWITCH) options.push([text, known("")]);
    else
      for (const [index, letter] of [...text.slice(1, 12)].entries()) {
        const takesValue = valued.test(`-${letter}`);
        options.push([`-${letter}`, !takesValue ? known("") : index + 2 < text.length ? after(index + 2) : next()]);
        if (takesValue) break;
      }
  }
  const values = (name: RegExp): Value[] => options.flatMap(([option, value]) => (name.test(option) ? [value] : []));
  return { operands, values, has: (name) => values(name).length > 0 };
}
