import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { z } from "zod";
import { TrialError } from "../../util/errors.ts";
import { writeAtomically } from "../../util/files.ts";

export const storedReply = z.object({
  text: z.string(),
  inputTokens: z.number(),
  outputTokens: z.number(),
  served: z.string().optional(),
});

export const storedError = z.object({
  kind: z.enum(["plugin", "filtered", "refusal", "cut_off", "unreadable", "too_long", "timeout", "server"]),
  message: z.string(),
});

export type StoredReply = z.infer<typeof storedReply>;

export interface CallCache {
  isEmpty(): boolean;
  get(key: string): StoredReply | undefined;
  put(key: string, reply: StoredReply): void;
  /** How a request last failed. Only a replay reads this: a run that can ask again does. */
  getError(key: string): TrialError | undefined;
  putError(key: string, error: TrialError): void;
  /** For a cache that is kept elsewhere. It surrounds all use of one key, and may first wait for another's answer. */
  share?<T>(key: string, use: () => Promise<T>): Promise<T>;
}

function read<T>(path: string, schema: z.ZodType<T>): T | undefined {
  try {
    return schema.parse(JSON.parse(readFileSync(path, "utf8")));
  } catch {
    // Missing or damaged: either way the question is asked again.
    return undefined;
  }
}

/** One model's answers, a file each, named by a hash of the request. Prompts are not stored. Copy the folder to replay it. */
export function openCallCache(folder: string): CallCache {
  const pathOf = (key: string): string => join(folder, key.slice(0, 2), `${key}.json`);
  const errorPathOf = (key: string): string => join(folder, "errors", `${key}.json`);
  return {
    isEmpty: () => !existsSync(folder),
    get: (key) => read(pathOf(key), storedReply),
    put: (key, reply) => writeAtomically(pathOf(key), JSON.stringify(reply)),
    getError(key) {
      const stored = read(errorPathOf(key), storedError);
      return stored && new TrialError(stored.kind, stored.message);
    },
    putError: (key, { kind, message }) => writeAtomically(errorPathOf(key), JSON.stringify({ kind, message })),
  };
}
