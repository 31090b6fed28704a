import type { Machine } from "../machine.ts";
import type { Language } from "../parsers.ts";
import type { Value } from "../state.ts";

export interface Call {
  /** The dotted name, in lower case and with aliases resolved. Of an unknown object's method, `.method`. */
  path: string;
  /** The object whose method it is. */
  self: Value;
  args: Value[];
  /** Keyword arguments, and the fields of a record that is given as options. */
  options: Map<string, Value>;
  /** The arguments, by position and by keyword. */
  all: Value[];
  language: Language;
  machine: Machine;
}

/** The first entry whose pattern matches the call's path, and that gives a value, decides. */
export type Calls = [path: RegExp, result: (call: Call) => Value | undefined][];

export const optionsOf = ({ options }: Call, name: RegExp): Value[] =>
  [...options].flatMap(([key, value]) => (name.test(key) ? [value] : []));

/** The first argument, or else the keyword of this name. */
export const firstOf = (call: Call, name: RegExp): Value | undefined => optionsOf(call, name)[0] ?? call.args[0];
