import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { z } from "zod";
import { writeAtomically } from "../../util/files.ts";

const storedReply = z.object({
  text: z.string(),
  inputTokens: z.number(),
  outputTokens: z.number(),
  served: z.string().optional(),
});

export type StoredReply = z.infer<typeof storedReply>;

export interface CallCache {
  isEmpty(): boolean;
  get(key: string): StoredReply | undefined;
  put(key: string, reply: StoredReply): void;
}

/** One model's answers, a file each, named by a hash of the request. Prompts are not stored. Copy the folder to replay it. */
export function openCallCache(folder: string): CallCache {
  const pathOf = (key: string): string => join(folder, key.slice(0, 2), `${key}.json`);
  return {
    isEmpty: () => !existsSync(folder),
    get(key) {
      try {
        return storedReply.parse(JSON.parse(readFileSync(pathOf(key), "utf8")));
      } catch {
        // Missing or damaged: either way the question is asked again.
        return undefined;
      }
    },
    put: (key, reply) => writeAtomically(pathOf(key), JSON.stringify(reply)),
  };
}
