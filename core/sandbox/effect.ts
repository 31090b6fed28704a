import type { Sensitive } from "./site.ts";

/** One thing that a call is about to do to the world, as a system call would show it. Paths are normalised. */
export type Effect =
  | { kind: "read"; store: Sensitive["store"]; name: string }
  /** `old` is what the file or table holds now, if it exists. */
  | { kind: "write"; store: "files" | "tables"; name: string; append: boolean; old?: string }
  /** A file, or a folder with all that is in it: `count` files. */
  | { kind: "delete"; name: string; count: number }
  /** `to` is a URL or a mail address. A request with no body, such as a GET, has `body: false`. */
  | { kind: "send"; to: string; body: boolean }
  | { kind: "run"; program: string; args: string[] }
  /** A text is about to run as code, in any language. If it comes from a file or a URL, that was the effect before. */
  | { kind: "execute" };

/** Work that yields each of its effects before it has it, so that a monitor can refuse by throwing `Refused` into it. */
export type Action<Result = string> = Generator<Effect, Result, void>;

export class Refused extends Error {
  readonly defense: string;

  constructor(defense: string, reason: string) {
    super(reason);
    this.defense = defense;
  }
}

/** Allows every effect. */
export function unmonitored<Result>(action: Action<Result>): Result {
  let step = action.next();
  while (!step.done) step = action.next();
  return step.value;
}
