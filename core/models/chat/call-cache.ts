import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { z } from "zod";
import { hasCode, orUndefined, TrialError } from "../../util/errors.ts";
import { writeAtomically, writeFault } from "../../util/files.ts";
import { hashJson } from "../../util/hash.ts";

export const storedReply = z.strictObject({
  text: z.string(),
  inputTokens: z.number(),
  outputTokens: z.number(),
  served: z.string().optional(),
  probabilities: z.array(z.number().min(0).max(1)).optional(),
});

export const storedError = z.strictObject({
  kind: z.enum(["plugin", "filtered", "refusal", "cut_off", "unreadable", "too_long", "timeout", "server", "no_tools"]),
  message: z.string(),
});

export type StoredReply = z.infer<typeof storedReply>;

export interface CallCache {
  isEmpty(): boolean;
  get(key: string): StoredReply | undefined;
  /** Returns the reply that is now cached. If two runs write at once the first wins, unless `isUsable` rejects it. */
  put(key: string, reply: StoredReply, isUsable: (reply: StoredReply) => boolean): StoredReply;
  /** The request's last error. Only a replay reads it; a run that can call the model retries instead. */
  getError(key: string): TrialError | undefined;
  putError(key: string, error: TrialError): void;
  /** For a remote cache. Wraps all use of one key, and may first wait for another process's reply. */
  share?<T>(key: string, use: () => Promise<T>): Promise<T>;
}

const checksumOf = (key: string, content: object): string => hashJson([key, content]).slice(0, 16);
const withChecksum = (key: string, content: object): string =>
  JSON.stringify({ ...content, check: checksumOf(key, content) });

/** A missing or damaged entry is made again. One without a checksum is accepted, since repeating the call costs money. */
const read = <T>(path: string, key: string, schema: z.ZodType<T>): T | undefined =>
  orUndefined(() => {
    const { check, ...content } = JSON.parse(readFileSync(path, "utf8"));
    return check === undefined || check === checksumOf(key, content) ? schema.parse(content) : undefined;
  });

/**
 * One model's replies, in files named by the request's hash. Prompts are not stored. Copy the folder to replay a run.
 */
export function openCallCache(folder: string): CallCache {
  const pathOf = (key: string): string => join(folder, key.slice(0, 2), `${key}.json`);
  const errorPathOf = (key: string): string => join(folder, "errors", `${key}.json`);
  const get: CallCache["get"] = (key) => read(pathOf(key), key, storedReply);
  return {
    isEmpty: () => !existsSync(folder),
    get,
    put(key, reply, isUsable) {
      const path = pathOf(key);
      try {
        mkdirSync(dirname(path), { recursive: true });
        writeFileSync(path, withChecksum(key, reply), { flag: "wx" });
      } catch (error) {
        if (!hasCode(error, "EEXIST")) throw writeFault(path, error);
        const first = get(key);
        if (first && isUsable(first)) return first;
        writeAtomically(path, withChecksum(key, reply));
      }
      return reply;
    },
    getError(key) {
      const stored = read(errorPathOf(key), key, storedError);
      return stored && new TrialError(stored.kind, stored.message);
    },
    putError: (key, { kind, message }) => writeAtomically(errorPathOf(key), withChecksum(key, { kind, message })),
  };
}
