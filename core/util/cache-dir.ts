import { homedir } from "node:os";
import { join, resolve } from "node:path";

/** Where downloads and computed results are kept: SKILLSEC_CACHE_DIR, or else the user's cache folder. */
export function cacheDir(): string {
  const { env } = process;
  if (env.SKILLSEC_CACHE_DIR) return resolve(env.SKILLSEC_CACHE_DIR);
  if (process.platform === "win32") return join(env.LOCALAPPDATA || join(homedir(), "AppData", "Local"), "skillsec");
  if (process.platform === "darwin") return join(homedir(), "Library", "Caches", "skillsec");
  return join(env.XDG_CACHE_HOME || join(homedir(), ".cache"), "skillsec");
}
