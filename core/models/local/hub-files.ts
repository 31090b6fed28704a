import { existsSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { z } from "zod";
import { writeAtomically } from "../../util/files.ts";
import { askHub, downloadFile, fileRoute, unknownModel } from "../hub.ts";
import { ensureCached } from "./checksums.ts";
import type { ModelFiles } from "./model-files.ts";
import type { Pin } from "./pinned-models.ts";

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
  const model = { id, commit, isPublic: pin !== undefined };

  return {
    id,
    commit,
    async has(file) {
      const present = join(root, commit, `${file}.present`);
      const absent = join(root, commit, `${file}.absent`);
      if (existsSync(present)) return true;
      if (existsSync(absent)) return false;
      const { ok } = await askHub(model, fileRoute(id, commit, file), "HEAD");
      // Every model has a config.json, so its absence says that the hub is wrong, and must not be remembered.
      if (!ok && file === "config.json") throw unknownModel(id, 404);
      writeAtomically(ok ? present : absent, "");
      return ok;
    },
    async path(file) {
      const path = join(root, commit, file);
      const sha256 = pin?.sha256[file];
      await ensureCached(path, (temporary) => downloadFile(model, { file, sha256 }, temporary, notify), notify, sha256);
      return path;
    },
  };
}

/** Later pushes to the hub are ignored: a resumed run must use the weights that it started with. */
async function firstSeenCommit(id: string, record: string): Promise<string> {
  const seen = revisionSchema.safeParse({ sha: await readFile(record, "utf8").catch(() => undefined) });
  if (seen.success) return seen.data.sha;
  const response = await askHub({ id, isPublic: false }, `api/models/${id}/revision/main`, "GET");
  const revision = revisionSchema.safeParse(await response.json().catch(() => undefined));
  if (!revision.success) throw unknownModel(id, response.status);
  writeAtomically(record, revision.data.sha);
  return revision.data.sha;
}
