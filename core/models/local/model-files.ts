import { createHash } from "node:crypto";
import { createReadStream } from "node:fs";
import { readFile } from "node:fs/promises";
import { z } from "zod";
import { InputError, messageOf } from "../../util/errors.ts";

/** The files of one model, in a folder or on the hub. File names are relative and use `/`. */
export interface ModelFiles {
  id: string;
  /** Present when a hub commit already identifies the content. */
  commit?: string;
  has(file: string): Promise<boolean>;
  /** The file's place on disk, after downloading it if need be. */
  path(file: string): Promise<string>;
}

export async function readJson<T>(files: ModelFiles, file: string, schema: z.ZodType<T>): Promise<T> {
  if (!(await files.has(file))) throw new InputError(`Model "${files.id}" has no ${file}.`);
  const text = await readFile(await files.path(file), "utf8");
  try {
    return schema.parse(JSON.parse(text));
  } catch (error) {
    const reason = error instanceof z.ZodError ? z.prettifyError(error) : messageOf(error);
    throw new InputError(`Cannot use ${file} of model "${files.id}": ${reason}`);
  }
}

export async function hashFile(path: string): Promise<string> {
  const hash = createHash("sha256");
  for await (const chunk of createReadStream(path)) hash.update(chunk);
  return hash.digest("hex");
}
