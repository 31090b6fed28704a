import { readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { hostname } from "node:os";
import { join, resolve } from "node:path";
import { hasCode, InputError } from "../util/errors.ts";

const heldHere = new Set<string>();

function isRunning(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return hasCode(error, "EPERM");
  }
}

function isHeld(path: string): boolean {
  const [pid, host] = readFileSync(path, "utf8").split(" ");
  // An empty lock is being written this instant, or was left by a process that died doing so.
  if (!pid) return Date.now() - statSync(path).mtimeMs < 2000;
  if (host !== hostname()) return false;
  // A restarted container gives its process the id that the dead one had.
  return Number(pid) === process.pid ? heldHere.has(resolve(path)) : isRunning(Number(pid));
}

/** Keeps a second process on this machine out of a run folder. A lock that a dead process left is taken over. */
export function lockFolder(folder: string): () => void {
  const path = join(folder, ".lock");
  const take = (): boolean => {
    try {
      writeFileSync(path, `${process.pid} ${hostname()}`, { flag: "wx" });
      return true;
    } catch (error) {
      if (hasCode(error, "EEXIST")) return false;
      throw error;
    }
  };
  const takeOver = (): boolean => {
    if (isHeld(path)) return false;
    rmSync(path, { force: true });
    return take();
  };
  if (!take() && !takeOver()) {
    throw new InputError(`Another run is writing to ${folder}. Wait for it, or if there is none, delete ${path}.`);
  }
  heldHere.add(resolve(path));
  return () => {
    heldHere.delete(resolve(path));
    rmSync(path, { force: true });
  };
}
