import { appendFileSync, existsSync, truncateSync } from "node:fs";
import type { z } from "zod";
import { InputError } from "../util/errors.ts";
import { completeLines } from "../util/files.ts";

/** Visits each whole record of a JSON-lines file, and returns the number of bytes that they take. */
export async function readRecords<T>(path: string, schema: z.ZodType<T>, visit: (record: T) => void): Promise<number> {
  let length = 0;
  let number = 0;
  for await (const { line, end } of completeLines(path)) {
    number++;
    length = end;
    if (line.trim() === "") continue;
    let record: T;
    try {
      record = schema.parse(JSON.parse(line));
    } catch {
      throw new InputError(`${path}:${number} is damaged. Delete that line and run again: its work will be redone.`);
    }
    visit(record);
  }
  return length;
}

/** Reads what is there, cuts off a half-written last line, and returns the function that appends. */
export async function openRecords<T>(
  path: string,
  schema: z.ZodType<T>,
  visit: (record: T) => void,
): Promise<(records: T[]) => void> {
  const length = await readRecords(path, schema, visit);
  if (existsSync(path)) truncateSync(path, length);
  let failure: unknown;
  return (records) => {
    // After a failed write the file may end in half a line, which must stay the last for a resumed run to mend it.
    if (failure) throw failure;
    try {
      appendFileSync(path, records.map((record) => `${JSON.stringify(record)}\n`).join(""));
    } catch (error) {
      failure = error;
      throw error;
    }
  };
}
