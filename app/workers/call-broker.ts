import { setMaxListeners } from "node:events";
import { type CallLimits, createPacer } from "../../core/models/chat/dispatcher.ts";
import { type ChatModel, isTransient, type Spending } from "../../core/models/chat/language-model.ts";
import type { ByRole, ConnectedModel } from "../../core/models/chat/roles.ts";
import type { Role } from "../../core/models/provider.ts";
import { required } from "../../core/util/collections.ts";
import { RunStopped, TrialError } from "../../core/util/errors.ts";
import { hashJson } from "../../core/util/hash.ts";
import { interruption } from "../../core/util/interrupt.ts";
import { Malformed, type RequestOf } from "./messages.ts";

/**
 * The coordinator's part in model calls. Workers make them, but the budget, the pace and the answers are kept here,
 * where no restart of Redis or of a worker can touch them. Each question is put once, so that all configurations meet
 * the same answer.
 */
export interface CallDesk {
  respond(worker: string, request: RequestOf<"claim" | "settle" | "turn" | "hold">): Promise<unknown>;
  /** Passes on the questions that workers who are gone had undertaken to ask. */
  releaseUnless(isWorking: (worker: string) => boolean): void;
  /** Set once a call has been denied, for the budget or after an interrupt. */
  spent(): RunStopped | undefined;
  /** Whether no worker holds a question, and so no answer is on its way. */
  isIdle(): boolean;
  close(): void;
}

/** What workers spend, and the versions that answer, are added to `tallies`. */
export function openCallDesk(
  connected: ByRole<ConnectedModel>,
  tallies: ByRole<ChatModel>,
  limits: CallLimits,
): CallDesk {
  const models = new Map(
    Object.entries(connected).map(([role, { identity, cache }]) => [
      hashJson(identity),
      { cache, tally: required(tallies[role as Role], role) },
    ]),
  );
  const pacer = createPacer(limits);
  const closing = new AbortController();
  const halted = AbortSignal.any([closing.signal, interruption]);
  setMaxListeners(0, halted);
  const claims = new Map<string, { worker: string; waiters: (() => void)[] }>();
  const badReplies = new Map<string, RequestOf<"settle">["error"]>();
  const reported = new Map<string, Spending>();
  let spent: RunStopped | undefined;

  function modelOf(hash: string): NonNullable<ReturnType<typeof models.get>> {
    const model = models.get(hash);
    if (!model) throw new Malformed("call to a model that the run does not have");
    return model;
  }

  function release(question: string): void {
    for (const wake of claims.get(question)?.waiters ?? []) wake();
    claims.delete(question);
  }

  /** The answer, once it is known. With none in it, the worker is to ask. */
  async function claim(worker: string, { model, key }: RequestOf<"claim">): Promise<unknown> {
    const { cache, tally } = modelOf(model);
    const question = model + key;
    for (let held = claims.get(question); held && held.worker !== worker; held = claims.get(question)) {
      const { waiters } = held;
      await new Promise<void>((wake) => waiters.push(wake));
    }
    const [reply, error] = [cache.get(key), badReplies.get(question)];
    if (reply?.served) tally.served.add(reply.served);
    if (!reply && !error && !claims.has(question)) claims.set(question, { worker, waiters: [] });
    return { reply, error };
  }

  /** False if another answer was saved first, as by a run that shares the cache. That one holds. */
  function settle(worker: string, { model, key, reply, error, replaces, spent: total }: RequestOf<"settle">): boolean {
    const { cache, tally } = modelOf(model);
    // Workers give their totals, so that a message that comes twice or late adds nothing.
    const before = reported.get(worker + model) ?? { calls: 0, inputTokens: 0, outputTokens: 0 };
    if (total.calls > before.calls) {
      for (const field of ["calls", "inputTokens", "outputTokens"] as const)
        tally.spent[field] += total[field] - before[field];
      reported.set(worker + model, total);
    }
    const kept = reply && cache.put(key, reply, () => !replaces);
    if (kept?.served) tally.served.add(kept.served);
    const fault = error && new TrialError(error.kind, error.message);
    if (fault) cache.putError(key, fault);
    if (fault && !isTransient(fault)) badReplies.set(model + key, error);
    if (claims.get(model + key)?.worker === worker) release(model + key);
    return kept === reply;
  }

  return {
    async respond(worker, request) {
      if (request.kind === "claim") return claim(worker, request);
      if (request.kind === "settle") return settle(worker, request);
      if (request.kind === "hold") return pacer.holdFor(request.id, request.ms);
      try {
        await pacer.takeTurn(request.id, halted);
        return true;
      } catch (error) {
        if (error instanceof RunStopped) spent = error;
        return false;
      }
    },
    releaseUnless(isWorking) {
      for (const [question, { worker }] of claims) if (!isWorking(worker)) release(question);
    },
    spent: () => spent,
    isIdle: () => claims.size === 0,
    close: () => closing.abort(),
  };
}
