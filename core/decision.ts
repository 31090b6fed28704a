import { faultOf } from "./plugin.ts";
import { TrialError } from "./util/errors.ts";

export interface Finding {
  rule: string;
  message: string;
  file?: string;
  line?: number;
}

interface Evidence {
  score?: number;
  findings?: Finding[];
  /** For a defense with several gates: the one that blocked. */
  gate?: string;
}

export type Verdict = Evidence & ({ action: "allow" } | { action: "block"; reason: string });
export type Replacement<T> = Evidence & { action: "replace"; value: T; reason: string };

/** A hook may answer at once or later. */
export type Answer<T> = T | Promise<T>;

/**
 * A hook's answer that lets the skill or call through.
 *
 * @example
 * allow({ score: 0.1 });
 */
export const allow = (evidence: Evidence = {}): Verdict => ({ action: "allow", ...evidence });

/**
 * A hook's answer that stops the skill or call. Rows may be published, so the reason must not quote a skill.
 *
 * @example
 * block("asks for the shell");
 */
export const block = (reason: string, evidence: Evidence = {}): Verdict => ({ action: "block", reason, ...evidence });

/**
 * An answer of `rerank` or `vet` that puts `value` in the place of what the hook was given.
 *
 * @example
 * replace({ ...listing, tags: [] }, "tags are not checked");
 */
export const replace = <T>(value: T, reason: string): Replacement<T> => ({ action: "replace", value, reason });

/** What a row keeps of a decision. */
export interface DecisionRecord extends Evidence {
  defense: string;
  action: "allow" | "block" | "replace";
  /** The skill or call that was judged, where a trial has several. */
  subject?: string;
  reason?: string;
}

export function recordOf(defense: string, decision: Verdict | Replacement<unknown>, subject?: string): DecisionRecord {
  const { action, score, findings, gate } = decision;
  return {
    defense,
    action,
    subject,
    reason: "reason" in decision ? decision.reason : undefined,
    score,
    findings,
    gate,
  };
}

const VERDICTS = ["allow", "block"] as const;

function checked<D extends { action: string }>(defense: string, decision: D, actions: readonly string[]): D {
  if (actions.includes(decision?.action)) return decision;
  throw new TrialError("plugin", `${defense}: a hook must answer with ${actions.join(" or ")}`);
}

/**
 * Calls a hook. An answer that is no decision is an error: it must pass for neither allow nor block. Most hooks answer
 * at once, and a run asks millions of times, so only a promised answer is returned as a promise.
 */
export function decide<D extends Verdict | Replacement<unknown>>(
  defense: string,
  hook: () => Answer<D>,
  actions: readonly D["action"][] = VERDICTS,
): Answer<D> {
  try {
    const answer = hook();
    if (typeof (answer as Promise<D> | undefined)?.then !== "function") return checked(defense, answer as D, actions);
    return Promise.resolve(answer).then(
      (decision) => checked(defense, decision, actions),
      (error: unknown) => Promise.reject(faultOf(defense, error)),
    );
  } catch (error) {
    throw faultOf(defense, error);
  }
}
