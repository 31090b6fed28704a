import type { z } from "zod";
import { type CallCache, storedError } from "../../core/models/chat/call-cache.ts";
import type { CallLimits, Pacer } from "../../core/models/chat/dispatcher.ts";
import type { ChatModel } from "../../core/models/chat/language-model.ts";
import { type ByRole, type ConnectedModel, startModels } from "../../core/models/chat/roles.ts";
import type { Role } from "../../core/plugin.ts";
import { required } from "../../core/util/collections.ts";
import { InputError, RunStopped, TrialError } from "../../core/util/errors.ts";
import { hashJson } from "../../core/util/hash.ts";
import type { Channel } from "./channel.ts";
import { answer, parsed } from "./messages.ts";

/** The coordinator has denied a call. That ends the run, and is no fault of this worker's. */
export class CallDenied extends RunStopped {}

export type SharedCalls = ReturnType<typeof shareCalls>;

/** No call is begun after `leaving`. */
export function shareCalls({ ask }: Channel, leaving: AbortSignal) {
  const inFlight = new Set<Promise<unknown>>();
  let stopped: RunStopped | undefined;
  const pacer: Pacer = {
    async takeTurn(id, halted) {
      halted.throwIfAborted();
      if (!leaving.aborted && (await ask({ kind: "turn", id })) === true) return halted.throwIfAborted();
      throw new CallDenied("the run allows no more calls");
    },
    holdFor(id, ms) {
      if (ms > 0) ask({ kind: "hold", id, ms }).catch(() => undefined);
    },
  };

  function cacheOf(model: string, started: () => ChatModel): CallCache {
    const answers = new Map<string, z.output<typeof answer>>();
    async function share<T>(key: string, use: () => Promise<T>): Promise<T> {
      const known = parsed(answer, await ask({ kind: "claim", model, key }), "answer");
      if (known.error) throw new TrialError(known.error.kind, known.error.message);
      answers.set(key, known);
      const [outcome] = await Promise.allSettled([use()]);
      if (outcome.status === "rejected" && outcome.reason instanceof RunStopped) stopped = outcome.reason;
      const now = answers.get(key);
      answers.delete(key);
      if (now !== known || !known.reply) {
        const replaces = known.reply !== undefined;
        const accepted = await ask({ kind: "settle", model, key, ...now, replaces, spent: started().spent });
        if (accepted === false) return share(key, use);
      }
      if (outcome.status === "rejected") throw outcome.reason;
      return outcome.value;
    }
    return {
      isEmpty: () => false,
      get: (key) => answers.get(key)?.reply,
      put(key, reply) {
        answers.set(key, { reply });
        return reply;
      },
      getError: () => undefined,
      putError: (key, error) => void answers.set(key, { error: storedError.safeParse(error).data }),
      share(key, use) {
        const call = share(key, use).finally(() => inFlight.delete(call));
        inFlight.add(call);
        return call;
      },
    };
  }

  return {
    /** Models that use this machine's API keys, and the coordinator's cache, rate limit and budget. */
    start(connected: ByRole<ConnectedModel>, limits: CallLimits): ByRole<ChatModel> {
      const shared = Object.entries(connected).map(([role, model]) => {
        if (model.connection.unavailable) throw new InputError(model.connection.unavailable);
        const cache = cacheOf(hashJson(model.identity), () => required(models[role as Role], role));
        return [role, { ...model, cache }];
      });
      const models: ByRole<ChatModel> = startModels(Object.fromEntries(shared), limits, pacer);
      return models;
    },
    /** Resolves once every call that was begun has reached the coordinator's cache. */
    settled: () => Promise.allSettled(inFlight),
    throwIfStopped(): void {
      if (stopped) throw stopped;
    },
  };
}
