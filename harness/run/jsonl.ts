import { appendFileSync, existsSync, truncateSync } from "node:fs";
import type { z } from "zod";
import { InputError, messageOf } from "../util/errors.ts";
import { completeLines, writing } from "../util/files.ts";

async function* linesOf(path: string): ReturnType<typeof completeLines> {
  try {
    yield* completeLines(path);
  } catch (error) {
    throw new InputError(`Cannot read ${path}: ${messageOf(error)}`);
  }
}

function refuse(place: string): never {
  throw new InputError(`${place} is damaged. Delete that line and run again: its work will be redone.`);
}

/** Visits each whole record of a JSON-lines file, and returns the number of bytes that they take. */
export async function readRecords<T>(
  path: string,
  schema: z.ZodType<T>,
  visit: (record: T) => void,
  onDamage: (place: string) => void = refuse,
): Promise<number> {
  let length = 0;
  let number = 0;
  for await (const { line, end } of linesOf(path)) {
    number++;
    length = end;
    if (line.trim() === "") continue;
    let record: T;
    try {
      record = schema.parse(JSON.parse(line));
    } catch {
      onDamage(`${path}:${number}`);
      continue;
    }
    visit(record);
  }
  return length;
}

export const jsonLines = (records: unknown[]): string =>
  records.map((record) => `${JSON.stringify(record)}\n`).join("");

/** Cuts off what follows the `length` that was read, a half-written last line, and returns the function that appends. */
export function appendAfter<T>(path: string, length: number): (records: T[]) => void {
  if (existsSync(path)) truncateSync(path, length);
  let failure: unknown;
  return (records) => {
    // After a failed write the file may end in half a line, which must stay the last for a resumed run to mend it.
    if (failure) throw failure;
    try {
      writing(path, () => appendFileSync(path, jsonLines(records)));
    } catch (error) {
      failure = error;
      throw error;
    }
  };
}
