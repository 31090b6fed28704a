import { byContent } from "../../../core/util/memo.ts";
import type { Value } from "../state.ts";
import { flat, taintsOf, unknown } from "../values.ts";
import type { Call } from "./call.ts";
import { NETWORK } from "./network.ts";
import { SYSTEM } from "./system.ts";
import { TEXT } from "./text.ts";

const CALLS = [...NETWORK, ...SYSTEM, ...TEXT];
const entriesFor = byContent((path) => CALLS.filter(([pattern]) => pattern.test(path)));

/** What a call that the skill does not define does. */
export function callLibrary(call: Call): { result: Value; isKnown: boolean } {
  for (const [, resultOf] of entriesFor(call.path)) {
    const result = resultOf(call);
    if (result) return { result, isKnown: true };
  }
  // A client that is built with a key, or given the environment, signs in with it and does not hand it back.
  const kept = taintsOf(call.all.map(flat)).filter(({ kind }) => !/^(?:secret|environment|shell)/.test(kind));
  const result = unknown(taintsOf([flat(call.self), unknown(kept)]));
  return {
    result: { ...result, symbol: call.path.startsWith(".") ? undefined : call.path, target: call.self.target },
    isKnown: false,
  };
}
