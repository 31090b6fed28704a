import { existsSync } from "node:fs";
import { open, readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { pipeline } from "node:stream/promises";
import { z } from "zod";
import { InputError, messageOf } from "../../util/errors.ts";
import { writeAtomically } from "./atomic-write.ts";
import { keepIntact } from "./checksums.ts";
import { hashFile, type ModelFiles } from "./model-files.ts";
import type { Pin } from "./pinned-models.ts";

const NOTIFY_ABOVE_BYTES = 10e6;
const revisionSchema = z.object({ sha: z.string().regex(/^[0-9a-f]{40}$/) });

export function isHubId(name: string): boolean {
  return /^\w[\w.-]*\/\w[\w.-]*$/.test(name);
}

/** Keeps every answer of the hub, "no such file" included, so that a model used once opens offline. */
export async function hubFiles(
  id: string,
  { cacheDir, notify, pin }: { cacheDir: string; notify(message: string): void; pin?: Pin },
): Promise<ModelFiles> {
  const root = join(cacheDir, "hub", id);
  const commit = pin?.commit ?? (await firstSeenCommit(id, join(root, "commit")));
  const route = (file: string) => `${id}/resolve/${commit}/${file}`;

  async function download(file: string, destination: string): Promise<void> {
    const response = await request(id, route(file), "GET");
    if (!response.ok || !response.body) throw new InputError(`Model "${id}" has no ${file}.`);
    const bytes = Number(response.headers.get("content-length"));
    if (bytes > NOTIFY_ABOVE_BYTES) notify(`Downloading ${file} of ${id} (${Math.round(bytes / 1e6)} MB, once).`);
    // Opened first: a stream that opens the file itself could do so after a failed download was cleared away.
    const target = await open(destination, "w");
    await pipeline(response.body, target.createWriteStream()).catch((error: unknown) => {
      throw new InputError(`The download of ${file} of "${id}" broke off (${messageOf(error)}). Try again.`);
    });
    if (pin && file === "model.safetensors" && (await hashFile(destination)) !== pin.weightsSha256) {
      throw new InputError(`The downloaded weights of "${id}" do not match the pinned checksum. Try again.`);
    }
  }

  return {
    id,
    commit,
    async has(file) {
      const present = join(root, commit, `${file}.present`);
      const absent = join(root, commit, `${file}.absent`);
      if (existsSync(present)) return true;
      if (existsSync(absent)) return false;
      const { ok } = await request(id, route(file), "HEAD");
      // Every model has a config.json, so its absence says that the hub is wrong, and must not be remembered.
      if (!ok && file === "config.json") throw unknownModel(id, 404);
      await writeAtomically(ok ? present : absent, (temporary) => writeFile(temporary, ""));
      return ok;
    },
    async path(file) {
      const path = join(root, commit, file);
      await keepIntact(path, (temporary) => download(file, temporary), notify);
      return path;
    },
  };
}

/** Later pushes to the hub are ignored: a resumed run must meet the weights that it started with. */
async function firstSeenCommit(id: string, record: string): Promise<string> {
  const seen = revisionSchema.safeParse({ sha: await readFile(record, "utf8").catch(() => undefined) });
  if (seen.success) return seen.data.sha;
  const response = await request(id, `api/models/${id}/revision/main`, "GET");
  const revision = revisionSchema.safeParse(await response.json().catch(() => undefined));
  if (!revision.success) throw unknownModel(id, response.status);
  await writeAtomically(record, (temporary) => writeFile(temporary, revision.data.sha));
  return revision.data.sha;
}

/** Resolves to a success or a 404. */
async function request(id: string, route: string, method: "GET" | "HEAD"): Promise<Response> {
  const endpoint = (process.env.HF_ENDPOINT || "https://huggingface.co").replace(/(?<!\/)\/+$/, "");
  const headers = process.env.HF_TOKEN ? { authorization: `Bearer ${process.env.HF_TOKEN}` } : undefined;
  const response = await fetch(`${endpoint}/${route}`, { method, headers }).catch((error: unknown) => {
    const reason = messageOf(error instanceof Error ? (error.cause ?? error) : error);
    throw new InputError(
      `Model "${id}" is not cached and ${endpoint} cannot be reached (${reason}). Connect once, or give a folder.`,
    );
  });
  if (response.ok || response.status === 404) return response;
  if (response.status === 401 || response.status === 403) throw unknownModel(id, response.status);
  throw new InputError(`${endpoint} answered HTTP ${response.status} for model "${id}". Try again later.`);
}

function unknownModel(id: string, status: number): InputError {
  return new InputError(
    `"${id}" is neither a folder nor a model that the hub serves (HTTP ${status}). A gated model needs HF_TOKEN.`,
  );
}
