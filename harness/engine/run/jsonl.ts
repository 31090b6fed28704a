import { appendFileSync, closeSync, existsSync, openSync, readSync, truncateSync } from "node:fs";
import { z } from "zod";
import { decodeText } from "../../../core/text/decode.ts";
import { sharedDescriptor } from "../../../core/util/descriptor.ts";
import { InputError, messageOf, orUndefined, problemsOf } from "../../../core/util/errors.ts";
import { fileLines, writing } from "../../../core/util/files.ts";

async function* linesOf(path: string): ReturnType<typeof fileLines> {
  try {
    yield* fileLines(path);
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

const NOT_JSON = "not one JSON value in UTF-8, ended by LF or CRLF";

function parseJson(line: Buffer): unknown {
  return orUndefined(() => {
    const { text, encoding } = decodeText(line);
    // Records are appended in UTF-8.
    return encoding === "utf-8" ? JSON.parse(text) : undefined;
  });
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
  for await (const { line, end, unended } of linesOf(path)) {
    number++;
    const json = parseJson(line);
    // A kill leaves the start of one record. An editor may leave a whole one without its newline, or lines ended by CR.
    if (unended && json === undefined && !line.toString().trim().includes("\r")) break;
    length = end;
    if (json === undefined && line.toString().trim() === "") continue;
    const { success, data: record, error } = schema.safeParse(json);
    if (json === undefined || !success) {
      onDamage(`${path}:${number}`, json !== undefined && error ? problemsOf(error) : NOT_JSON);
      continue;
    }
    visit(record);
  }
  return length;
}

export const jsonLines = (records: unknown[]): string =>
  records.map((record) => `${JSON.stringify(record)}\n`).join("");

function endsInNewline(path: string, length: number): boolean {
  const [file, last] = [openSync(path, "r"), Buffer.alloc(1)];
  try {
    readSync(file, last, 0, 1, length - 1);
  } finally {
    closeSync(file);
  }
  return last.toString() === "\n";
}

/** Cuts off what follows the `length` that was read, a half-written last line, and returns the function that appends. */
export function appendAfter<T>(path: string, length: number): (records: T[]) => void {
  if (existsSync(path)) truncateSync(path, length);
  if (length > 0 && !endsInNewline(path, length)) writing(path, () => appendFileSync(path, "\n"));
  let failure: unknown;
  const open = sharedDescriptor("a");
  return (records) => {
    // After a failed write the file may end in half a line, which must stay the last for a resumed run to mend it.
    if (failure) throw failure;
    try {
      writing(path, () => appendFileSync(open(path), jsonLines(records)));
    } catch (error) {
      failure = error;
      throw error;
    }
  };
}
