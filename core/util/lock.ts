import { randomUUID } from "node:crypto";
import { existsSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { hostname } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { hasCode, InputError, RunStopped } from "./errors.ts";
import { writing } from "./files.ts";
import { sha256 } from "./hash.ts";

const CLAIM = /^\.lock-(\w+)-(\d+)-/;
const TRIES = 6;

const heldHere = new Set<string>();
const thisHost = (): string => sha256(hostname()).slice(0, 8);

/** An empty file, whose name says who made it and is never used again. */
export const claimName = (pid: number, host = thisHost()): string => `.lock-${host}-${pid}-${randomUUID()}`;

function isRunning(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return hasCode(error, "EPERM");
  }
}

function isAlive(claim: string): boolean {
  const [, host, pid] = CLAIM.exec(claim) ?? [];
  if (host !== thisHost()) return false;
  // A restarted container gives its process the id that the dead one had.
  return Number(pid) === process.pid ? heldHere.has(claim) : isRunning(Number(pid));
}

/**
 * Keeps a second writer out of a folder. Each process makes its claim and only then looks for others, so of any two
 * at least one sees the other and steps back. Removing a dead process's claim can remove no one else's.
 *
 * A claim lasts as long as its process. proper-lockfile goes by a timer instead, so it would either refuse to resume
 * just after a kill, or give away the lock of a run that holds the thread for minutes.
 */
export async function lockFolder(folder: string, maxTries = TRIES) {
  for (let tries = 1; ; tries++) {
    const own = claimName(process.pid);
    const path = join(folder, own);
    writing(folder, () => writeFileSync(path, ""));
    heldHere.add(own);
    const isHeld = (): boolean => existsSync(path);
    const release = (): void => {
      heldHere.delete(own);
      rmSync(path, { force: true });
    };
    // A run on another machine cannot tell that this one lives, and may take the folder over.
    const check = (): void => {
      if (!isHeld()) throw new RunStopped(`Another run took over ${folder}`);
    };

    const others = readdirSync(folder).filter((name) => CLAIM.test(name) && name !== own);
    const rival = others.find(isAlive);
    if (rival === undefined) {
      for (const dead of others) rmSync(join(folder, dead), { force: true });
      return { isHeld, check, release };
    }
    release();
    if (tries === maxTries) {
      throw new InputError(
        `Another run is writing to ${folder}. Wait for it, or if there is none, delete ${join(folder, rival)}.`,
      );
    }
    // Two that start together may both step back.
    await sleep(Math.random() * 10 * 2 ** Math.min(tries, TRIES));
  }
}
