import { constants } from "node:fs";
import { type FileHandle, open } from "node:fs/promises";
import { hasCode, messageOf } from "../util/errors.ts";
import { enforce, type Limit, SkillError } from "./limits.ts";

// A file may be swapped for a pipe or a link after it was listed. Windows has neither flag.
const FLAGS = constants.O_RDONLY | (constants.O_NONBLOCK ?? 0) | (constants.O_NOFOLLOW ?? 0);

export async function withFile<T>(real: string, use: (file: FileHandle, size: number) => Promise<T>): Promise<T> {
  const file = await open(real, FLAGS);
  try {
    const stats = await file.stat();
    if (!stats.isFile()) throw new SkillError("not a regular file");
    return await use(file, stats.size);
  } finally {
    await file.close();
  }
}

export const readBounded = (real: string, limit: Limit): Promise<Buffer> =>
  withFile(real, (file, size) => {
    enforce(limit, size);
    return file.readFile();
  });

/** Node's own messages hold absolute paths, which would make a report differ between machines. */
export function causeOf(error: unknown): string {
  if (hasCode(error, "EACCES") || hasCode(error, "EPERM")) return "cannot be read: permission denied";
  if (error instanceof Error && "syscall" in error && "code" in error) return `cannot be read: ${error.code}`;
  return messageOf(error);
}
