import { mkdirSync, mkdtempSync, realpathSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

/** Lends a new folder with an empty `home` and `work` in it. Nothing of it is left afterwards. */
export async function withTrialFolder<T>(use: (folder: string) => T | Promise<T>): Promise<T> {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), "skillsec-")));
  const remove = (): void => rmSync(folder, { recursive: true, force: true, maxRetries: 3 });
  process.once("exit", remove);
  try {
    for (const name of ["home", "work"]) mkdirSync(join(folder, name));
    return await use(folder);
  } finally {
    process.off("exit", remove);
    remove();
  }
}
