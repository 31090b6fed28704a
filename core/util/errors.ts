import type { z } from "zod";

/** Bad usage, input or key. It stops the command with exit status 2, and its message is all that the user sees. */
export class InputError extends Error {}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

export function hasCode(error: unknown, code: string): boolean {
  return error instanceof Error && "code" in error && error.code === code;
}

/** For reading outside data where any failure means the same: it is missing, damaged or of another form. */
export function orUndefined<T>(read: () => T): T | undefined {
  try {
    return read();
  } catch {
    return undefined;
  }
}

export function unknownName(kind: string, name: string, valid: Iterable<string>): InputError {
  return new InputError(`Unknown ${kind} "${name}". Valid: ${[...valid].join(", ")}.`);
}

/** A budget or quota is spent, or a server is gone. The run stops with exit status 3, and can be resumed. */
export class RunStopped extends Error {}

export type TrialErrorKind =
  | "plugin"
  | "filtered"
  | "refusal"
  | "cut_off"
  | "unreadable"
  | "too_long"
  | "timeout"
  | "server"
  | "crash"
  | "no_tools"
  | "unstable";

/** Something kept one trial from a verdict. The trial is recorded as errored, and the run goes on. */
export class TrialError extends Error {
  readonly kind: TrialErrorKind;

  constructor(kind: TrialErrorKind, message: string) {
    super(message);
    this.kind = kind;
  }
}

export const problemsOf = ({ issues }: z.ZodError): string =>
  issues
    .slice(0, 3)
    .map(({ path, message }) => (path.length > 0 ? `${path.join(".")}: ${message}` : message))
    .join("; ");

export function oneOf<T extends string>(kind: string, name: string, valid: readonly T[]): T {
  if (!valid.includes(name as T)) throw unknownName(kind, name, valid);
  return name as T;
}
