import { InputError } from "../util/errors.ts";
import { sha256 } from "../util/hash.ts";

export function readKey(env: NodeJS.ProcessEnv, variable: string): string | undefined {
  const key = env[variable]?.trim() || undefined;
  // Such a key would fail inside `fetch` and look like a network error.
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

/** Replaces lone surrogates, which `JSON.stringify` allows and servers reject. */
export const wellFormed = (text: string): string => Buffer.from(text).toString();
