import { InputError } from "../util/errors.ts";
import { sha256 } from "../util/hash.ts";

export function readKey(env: NodeJS.ProcessEnv, variable: string): string | undefined {
  const key = env[variable]?.trim() || undefined;
  // Such a key fails inside `fetch`, where it would pass for a network fault.
  if (key && /[^ -~]/.test(key))
    throw new InputError(`${variable} holds a line break or a character that is not ASCII.`);
  return key;
}

export function readBaseUrl(
  env: NodeJS.ProcessEnv,
  variable: string,
  example = "http://localhost:11434/v1",
): string | undefined {
  const url = env[variable]?.trim().replace(/\/$/, "") || undefined;
  if (url && !/^https?:\/\/[^/@]+(?:\/|$)/i.test(URL.canParse(url) ? url : "")) {
    throw new InputError(`${variable} must be a URL with no password in it, such as ${example}.`);
  }
  return url;
}

/** One name can mean different models on different servers. The address itself may be private. */
export const serverRevision = (baseUrl: string | undefined): string | undefined =>
  baseUrl && `server-${sha256(baseUrl).slice(0, 8)}`;

/** Half of a surrogate pair is valid in JavaScript's JSON, and an error to a server's. */
export const wellFormed = (text: string): string => Buffer.from(text).toString();
