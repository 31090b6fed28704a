import { createContext, Script } from "node:vm";
import { TrialError } from "./errors.ts";
import { createMemo, once } from "./memo.ts";

const MATCH_LIMIT_MS = 2000;
const matched = createMemo(4096);
const matcher = once(() => ({ script: new Script("new RegExp(pattern).test(text)"), context: createContext() }));

/** A pattern can backtrack for years, and only a script with a time limit can be stopped. */
export function matches(pattern: string, text: string): boolean {
  const { script, context } = matcher();
  try {
    return matched(
      JSON.stringify([pattern, text]),
      () => script.runInContext(Object.assign(context, { pattern, text }), { timeout: MATCH_LIMIT_MS }) === true,
    );
  } catch {
    throw new TrialError("timeout", `the pattern ${pattern} could not be matched within ${MATCH_LIMIT_MS} ms`);
  }
}
