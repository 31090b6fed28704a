import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync, gzipSync } from "node:zlib";
import { z } from "zod";
import { type CallCache, storedError, storedReply } from "../../core/models/chat/call-cache.ts";
import { isTransient } from "../../core/models/chat/language-model.ts";
import type { ConnectedModel } from "../../core/models/chat/roles.ts";
import { TrialError } from "../../core/util/errors.ts";
import { compareText, hashJson } from "../../core/util/hash.ts";

export const REPLIES = "replies.json.gz";

const kept = z.union([storedReply, storedError]);
type Kept = z.infer<typeof kept>;

/** A run's replies and unusable replies, by a hash of the model and the request. */
export type Replies = Map<string, Kept>;

export const packReplies = (replies: Replies): Buffer =>
  gzipSync(JSON.stringify(Object.fromEntries([...replies].sort(([a], [b]) => compareText(a, b)))), { level: 9 });

export function readReplies(folder: string): Replies {
  const path = join(folder, REPLIES);
  if (!existsSync(path)) return new Map();
  return new Map(
    Object.entries(z.record(z.string(), kept).parse(JSON.parse(gunzipSync(readFileSync(path)).toString()))),
  );
}

/** A cache that answers from `known` before the model's own cache, and notes in `used` all that a run is answered. */
export function recording(
  { identity, cache }: Pick<ConnectedModel, "identity" | "cache">,
  known: Replies,
  used: Replies,
): CallCache {
  const hashOf = (key: string): string => hashJson([identity, key]).slice(0, 16);
  function noted<T extends Kept | undefined>(key: string, reply: T): T {
    if (reply) used.set(hashOf(key), reply);
    return reply;
  }
  function noteError(key: string, error: TrialError): void {
    if (!isTransient(error)) noted(key, storedError.parse({ kind: error.kind, message: error.message }));
  }
  return {
    isEmpty: () => false,
    get(key) {
      const reply = known.get(hashOf(key));
      if (reply && "kind" in reply) throw new TrialError(noted(key, reply).kind, reply.message);
      return noted(key, reply ?? cache.get(key));
    },
    put: (key, reply, isUsable) => noted(key, cache.put(key, reply, isUsable)),
    getError(key) {
      const error = cache.getError(key);
      if (error) noteError(key, error);
      return error;
    },
    putError(key, error) {
      noteError(key, error);
      cache.putError(key, error);
    },
  };
}

const QUOTED_WORDS = 5;

function phrasesOf(text: string): string[] {
  const words = text.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? [];
  return words.slice(QUOTED_WORDS - 1).map((_, first) => words.slice(first, first + QUOTED_WORDS).join(" "));
}

/** The replies that share no five words in a row with any of the texts. */
export function withoutQuotes(replies: Replies, texts: string[]): Replies {
  const phrasesIn = (reply: Kept): string[] => ("text" in reply ? phrasesOf(reply.text) : []);
  const said = new Set([...replies.values()].flatMap(phrasesIn));
  const quoted = new Set(texts.flatMap((text) => phrasesOf(text).filter((phrase) => said.has(phrase))));
  return new Map([...replies].filter(([, reply]) => !phrasesIn(reply).some((phrase) => quoted.has(phrase))));
}
