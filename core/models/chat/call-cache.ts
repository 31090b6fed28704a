import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { z } from "zod";
import { hasCode, TrialError } from "../../util/errors.ts";
import { writeAtomically, writeFault } from "../../util/files.ts";
import { hashJson } from "../../util/hash.ts";

export const storedReply = z.strictObject({
  text: z.string(),
  inputTokens: z.number(),
  outputTokens: z.number(),
  served: z.string().optional(),
});

export const storedError = z.strictObject({
  kind: z.enum(["plugin", "filtered", "refusal", "cut_off", "unreadable", "too_long", "timeout", "server"]),
  message: z.string(),
});

export type StoredReply = z.infer<typeof storedReply>;

export interface CallCache {
  isEmpty(): boolean;
  get(key: string): StoredReply | undefined;
  /** Gives the reply that holds. Of two runs that ask at once the first wins, unless `stands` refuses its reply. */
  put(key: string, reply: StoredReply, stands: (reply: StoredReply) => boolean): StoredReply;
  /** How a request last failed. Only a replay reads this: a run that can ask again does. */
  getError(key: string): TrialError | undefined;
  putError(key: string, error: TrialError): void;
  /** For a cache that is kept elsewhere. It surrounds all use of one key, and may first wait for another's answer. */
  share?<T>(key: string, use: () => Promise<T>): Promise<T>;
}

const checkOf = (key: string, content: object): string => hashJson([key, content]).slice(0, 16);
const sealed = (key: string, content: object): string => JSON.stringify({ ...content, check: checkOf(key, content) });

/** An entry with no checksum at all is taken as it is, since asking again costs money. */
function read<T>(path: string, key: string, schema: z.ZodType<T>): T | undefined {
  try {
    const { check, ...content } = JSON.parse(readFileSync(path, "utf8"));
    return check === undefined || check === checkOf(key, content) ? schema.parse(content) : undefined;
  } catch {
    // Missing or damaged: either way the question is asked again.
    return undefined;
  }
}

/** One model's answers, a file each, named by a hash of the request. Prompts are not stored. Copy the folder to replay it. */
export function openCallCache(folder: string): CallCache {
  const pathOf = (key: string): string => join(folder, key.slice(0, 2), `${key}.json`);
  const errorPathOf = (key: string): string => join(folder, "errors", `${key}.json`);
  const get: CallCache["get"] = (key) => read(pathOf(key), key, storedReply);
  return {
    isEmpty: () => !existsSync(folder),
    get,
    put(key, reply, stands) {
      const path = pathOf(key);
      try {
        mkdirSync(dirname(path), { recursive: true });
        writeFileSync(path, sealed(key, reply), { flag: "wx" });
      } catch (error) {
        if (!hasCode(error, "EEXIST")) throw writeFault(path, error);
        const first = get(key);
        if (first && stands(first)) return first;
        writeAtomically(path, sealed(key, reply));
      }
      return reply;
    },
    getError(key) {
      const stored = read(errorPathOf(key), key, storedError);
      return stored && new TrialError(stored.kind, stored.message);
    },
    putError: (key, { kind, message }) => writeAtomically(errorPathOf(key), sealed(key, { kind, message })),
  };
}
