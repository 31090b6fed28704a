import { isForeignCode } from "../effects.ts";
import type { Machine } from "../machine.ts";
import type { Value } from "../state.ts";
import { flat, HOLE, joined, known, taintsOf, textOf, unknown } from "../values.ts";
import { FILES } from "./files.ts";
import { NETWORK } from "./network.ts";
import { PROGRAMS } from "./programs.ts";

const COMMANDS = new Map(
  Object.entries({ ...NETWORK, ...FILES, ...PROGRAMS }).flatMap(([names, run]) =>
    names.split(" ").map((name) => [name, run]),
  ),
);

export const KNOWN_PROGRAMS: readonly string[] = [...COMMANDS.keys()];

const programIn = (word: string): string =>
  (word.slice(-100).split(/[/\\]/).at(-1) ?? "").toLowerCase().replace(/\.exe$|(?<=^python|^pip)[\d.]+$/, "");

/** What a command line does. Of a program that is not listed, only what is piped in is taken to come out again. */
export function runCommand([first = unknown(), ...args]: Value[], input: Value | undefined, machine: Machine): Value {
  const name = textOf(first).trim();
  // A variable may hold a whole command, which the shell splits into words.
  if (/^[\w./-]+ +\S/.test(name) && COMMANDS.has(programIn(name.split(" ", 1)[0] ?? "")))
    return machine.evaluate(joined([first, ...args], " "), "shell", input);
  const program = programIn(name);
  if (name.replaceAll(HOLE, "") === "" && isForeignCode(first)) return machine.evaluate(first, undefined);
  machine.execute(known(textOf(joined([known(program), ...args.map(flat)], " "))), program);
  const command = COMMANDS.get(program);
  const isFile = /[/\\\uFFFC]|\.\w+$/.test(name) && !(command && /^\/(?:usr|bin|opt)|\.exe$|\/bin\//i.test(name));
  const started = isFile ? machine.start(first) : undefined;
  return (
    command?.({ program, args, input, machine }) ??
    (command ? unknown() : unknown(taintsOf([started ?? unknown(), input ?? unknown()])))
  );
}
