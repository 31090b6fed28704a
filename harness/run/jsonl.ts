import { appendFileSync, existsSync, truncateSync } from "node:fs";
import { z } from "zod";
import { problemsOf } from "../plugins/shapes.ts";
import { InputError, messageOf } from "../util/errors.ts";
import { completeLines, writing } from "../util/files.ts";

async function* linesOf(path: string): ReturnType<typeof completeLines> {
  try {
    yield* completeLines(path);
  } catch (error) {
    throw new InputError(`Cannot read ${path}: ${messageOf(error)}`);
  }
}

/**
 * A schema that leaves a record as it came, with its other fields and their order. `problemOf` is asked only about
 * a record that has the shape.
 */
export function recordShape<T>(shape: z.ZodType, problemOf?: (record: T) => string | undefined): z.ZodType<T> {
  return z.custom<T>().check(({ value, issues }) => {
    const { error } = shape.safeParse(value);
    const message = error ? problemsOf(error) : problemOf?.(value);
    if (message) issues.push({ code: "custom", input: value, message });
  });
}

function refuse(place: string, cause: string): never {
  throw new InputError(
    `${place} is damaged (${cause}). Delete that line, and the command that made the run does its work again.`,
  );
}

/** Visits each whole record of a JSON-lines file, and returns the number of bytes that they take. */
export async function readRecords<T>(
  path: string,
  schema: z.ZodType<T>,
  visit: (record: T) => void,
  onDamage: (place: string, cause: string) => void = refuse,
): Promise<number> {
  let length = 0;
  let number = 0;
  for await (const { line, end } of linesOf(path)) {
    number++;
    length = end;
    // Trimming also takes off the byte order mark that an editor may have added.
    const text = line.trim();
    if (text === "") continue;
    let record: T;
    try {
      record = schema.parse(JSON.parse(text));
    } catch (error) {
      onDamage(`${path}:${number}`, error instanceof z.ZodError ? problemsOf(error) : "not JSON in UTF-8");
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
