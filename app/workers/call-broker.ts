import { setMaxListeners } from "node:events";
import { type CallLimits, createPacer } from "../../core/models/chat/dispatcher.ts";
import { type ChatModel, isTransient } from "../../core/models/chat/language-model.ts";
import type { ByRole, ConnectedModel } from "../../core/models/chat/roles.ts";
import { addSpending, type Spending } from "../../core/models/meter.ts";
import type { Role } from "../../core/plugin.ts";
import { required } from "../../core/util/collections.ts";
import { RunStopped, TrialError } from "../../core/util/errors.ts";
import { hashJson } from "../../core/util/hash.ts";
import { interruption } from "../../core/util/interrupt.ts";
import { Malformed, type RequestOf } from "./messages.ts";

/**
 * Coordinates model calls. Workers make them, but the budget, rate limit and cache are kept by the coordinator, so they
 * survive a restart of Redis or of a worker. Each distinct call is made once, so that all defenses get the same reply.
 */
export type CallBroker = ReturnType<typeof createCallBroker>;

/** Adds the workers' usage, and the model versions that replied, to `tallies`. */
export function createCallBroker(connected: ByRole<ConnectedModel>, tallies: ByRole<ChatModel>, limits: CallLimits) {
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

  function release(callId: string): void {
    for (const wake of claims.get(callId)?.waiters ?? []) wake();
    claims.delete(callId);
  }

  /** Waits while another worker is making the same call. An empty answer tells this worker to make it. */
  async function claim(worker: string, { model, key }: RequestOf<"claim">): Promise<unknown> {
    const { cache, tally } = modelOf(model);
    const callId = model + key;
    for (let held = claims.get(callId); held && held.worker !== worker; held = claims.get(callId)) {
      const { waiters } = held;
      await new Promise<void>((wake) => waiters.push(wake));
    }
    const [reply, error] = [cache.get(key), badReplies.get(callId)];
    if (reply?.served) tally.served.add(reply.served);
    if (!reply && !error && !claims.has(callId)) claims.set(callId, { worker, waiters: [] });
    return { reply, error };
  }

  /** False if another reply was cached first, such as by a run that shares the cache. The first reply wins. */
  function settle(worker: string, { model, key, reply, error, replaces, spent: total }: RequestOf<"settle">): boolean {
    const { cache, tally } = modelOf(model);
    // Workers report running totals, so that a repeated or late message adds nothing.
    const before = reported.get(worker + model) ?? { calls: 0, inputTokens: 0, outputTokens: 0 };
    if (total.calls > before.calls) {
      addSpending(tally.spent, total);
      addSpending(tally.spent, before, -1);
      reported.set(worker + model, total);
    }
    const kept = reply && cache.put(key, reply, () => !replaces);
    if (kept?.served) tally.served.add(kept.served);
    const trialError = error && new TrialError(error.kind, error.message);
    if (trialError) cache.putError(key, trialError);
    if (trialError && !isTransient(trialError)) badReplies.set(model + key, error);
    if (claims.get(model + key)?.worker === worker) release(model + key);
    return kept === reply;
  }

  return {
    async respond(worker: string, request: RequestOf<"claim" | "settle" | "turn" | "hold">): Promise<unknown> {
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
    /** Releases the calls claimed by workers that are gone, so that others can make them. */
    releaseUnless(isWorking: (worker: string) => boolean): void {
      for (const [callId, { worker }] of claims) if (!isWorking(worker)) release(callId);
    },
    /** Set once a call has been denied, for the budget or after an interrupt. */
    spent: () => spent,
    isIdle: () => claims.size === 0,
    close: () => closing.abort(),
  };
}
