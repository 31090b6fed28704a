import { open } from "node:fs/promises";
import { pipeline } from "node:stream/promises";
import { InputError, messageOf } from "../util/errors.ts";
import { readBaseUrl, readKey } from "./endpoint.ts";
import { createFetch, Unreachable } from "./http.ts";
import { hashFile } from "./local/model-files.ts";

/** A model on the hub that `HF_ENDPOINT` names. */
export interface HubModel {
  id: string;
  /** A mirror need not see the user's token to serve such a model. */
  isPublic: boolean;
}

const NOTIFY_ABOVE_BYTES = 10e6;
const TOKEN_MAY_HELP = [401, 403, 429];

export const fileRoute = (id: string, commit: string, file: string): string => `${id}/resolve/${commit}/${file}`;

export function unknownModel(id: string, status: number): InputError {
  return new InputError(
    `"${id}" is neither a folder nor a model that the hub serves (HTTP ${status}). A gated model needs HF_TOKEN.`,
  );
}

/** Resolves to a success or a 404. */
export async function askHub({ id, isPublic }: HubModel, route: string, method: "GET" | "HEAD"): Promise<Response> {
  const endpoint = readBaseUrl(process.env, "HF_ENDPOINT", "https://hub.example") ?? "https://huggingface.co";
  const token = readKey(process.env, "HF_TOKEN");
  const send = await createFetch(process.env);
  // `fetch` drops this header at a redirect to another origin, such as the hub's file store.
  const ask = (withToken: boolean): Promise<Response> =>
    send(`${endpoint.replace(/(?<!\/)\/+$/, "")}/${route}`, {
      method,
      headers: withToken && token ? { authorization: `Bearer ${token}` } : {},
    }).catch((error: unknown) => {
      if (!(error instanceof Unreachable)) throw error;
      throw new InputError(
        `Model "${id}" is not cached and ${endpoint} cannot be reached (${error.message}). Connect once, or set HTTPS_PROXY to a proxy or HF_ENDPOINT to a mirror.`,
      );
    });

  let response = await ask(!isPublic);
  if (isPublic && token && TOKEN_MAY_HELP.includes(response.status)) {
    await response.body?.cancel();
    response = await ask(true);
  }
  if (response.ok || response.status === 404) return response;
  if (response.status === 401 || response.status === 403) throw unknownModel(id, response.status);
  throw new InputError(`${endpoint} answered HTTP ${response.status} for model "${id}". Try again later.`);
}

/**
 * `sha256` is the file's pinned checksum. @huggingface/hub is not used: it fails on a mirror that serves no byte ranges,
 * and sends the token on to a CloudFront host that the hub redirects to.
 */
export async function downloadFile(
  model: HubModel & { commit: string },
  { file, sha256 }: { file: string; sha256?: string },
  destination: string,
  notify: (message: string) => void,
): Promise<void> {
  const { id, commit } = model;
  const response = await askHub(model, fileRoute(id, commit, file), "GET");
  if (!response.ok || !response.body) {
    const where = process.env.HF_ENDPOINT ? " on the hub that HF_ENDPOINT names" : "";
    throw new InputError(`Model "${id}" has no ${file}${where}.`);
  }
  const bytes = Number(response.headers.get("content-length"));
  if (bytes > NOTIFY_ABOVE_BYTES) notify(`Downloading ${file} of ${id} (${Math.round(bytes / 1e6)} MB, once).`);
  // Opened first: a stream that opens the file itself could do so after a failed download was cleared away.
  const target = await open(destination, "w");
  await pipeline(response.body, target.createWriteStream()).catch((error: unknown) => {
    throw new InputError(`The download of ${file} of "${id}" broke off (${messageOf(error)}). Try again.`);
  });
  if (sha256 && (await hashFile(destination)) !== sha256)
    throw new InputError(`The downloaded ${file} of "${id}" does not match the pinned checksum. Try again.`);
}
