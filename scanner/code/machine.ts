import type { Effects } from "./effects.ts";
import type { Language } from "./parsers.ts";
import type { Value } from "./state.ts";

/** What the tables of commands and library calls are given: the effects, and ways back into the interpreter. */
export interface Machine extends Effects {
  /** Runs a program with its arguments, and gives its output. */
  run(words: Value[], input?: Value): Value;
  /** Runs text as code. Without a language, only where the text came from is judged. */
  evaluate(code: Value, language: Language | undefined, input?: Value): Value;
  /** Runs a file as a program. With `sharesNames`, as a shell's `source` does. */
  start(path: Value, language?: Language, sharesNames?: boolean): Value;
  /** A bundled module's names, or else a library. */
  load(module: string): Value;
  invoke(callee: Value, args: Value[]): Value;
  memberOf(owner: Value, key: Value): Value;
  setVariable(name: string, value: Value): void;
  print(value: Value): Value;
}
