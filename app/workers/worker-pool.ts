import { sum } from "../../core/util/collections.ts";
import { InputError, RunStopped } from "../../core/util/errors.ts";
import type { Notify } from "../../core/util/terminal.ts";
import type { Connection } from "./connection.ts";
import { type RequestOf, release } from "./messages.ts";

/** A connected worker that is silent for this long is frozen or unreachable. */
export const WORKER_TIMEOUT_MS = 120_000;
/** How long a run has no workers before it prints a notice, and before it fails with the last worker's error. */
const WAITING_NOTICE_MS = 1500;
const FAILURE_MS = 5000;

interface Member {
  name: string;
  slots: number;
  seenAt: number;
  /** One that has vanished may yet come back. One that has left does not. */
  state: "working" | "vanished" | "left";
}

/** The workers of one run, as its coordinator knows them. */
export type WorkerPool = ReturnType<typeof createWorkerPool>;

/** `plugins` is the hash of the run's plug-ins, or null where they do not matter. */
export function createWorkerPool(connection: Connection, plugins: string | undefined | null, notify: Notify) {
  const own = release();
  const members = new Map<string, Member>();
  const working = (): [string, Member][] => [...members].filter(([, { state }]) => state === "working");
  let lastWorkerAt = performance.now();
  let saidWaiting = false;
  let failure: Error | undefined;

  function refusalReason({ version, code, plugins: theirs }: RequestOf<"hello">): string | undefined {
    if (version !== own.version) return `the worker has version ${version}, and the run ${own.version}`;
    if (code !== own.code) return `the worker has other code than the run, though both are version ${version}`;
    if (plugins === null || plugins === theirs) return undefined;
    if (plugins === undefined) return "the worker has plug-ins, and the run has none";
    return `the worker has ${theirs === undefined ? "none of the run's" : "other"} plug-ins or commands`;
  }

  return {
    /** The reason for which the worker is refused, if there is one. */
    admit(id: string, hello: RequestOf<"hello">): string | undefined {
      const reason = refusalReason(hello);
      if (reason) notify(`Refused the worker ${hello.name}: ${reason}.`);
      else members.set(id, { name: hello.name, slots: hello.slots, seenAt: performance.now(), state: "working" });
      return reason;
    },
    announce: (id: string) => notify(`The worker ${members.get(id)?.name} has joined.`),
    /** False for a worker that was never admitted, or has left. */
    markSeen(id: string): boolean {
      const member = members.get(id);
      if (!member || member.state === "left") return false;
      if (member.state === "vanished") notify(`The worker ${member.name} is back.`);
      member.state = "working";
      member.seenAt = performance.now();
      return true;
    },
    leave(id: string, { why, reason }: Omit<RequestOf<"leave">, "kind">): void {
      const member = members.get(id);
      if (!member || member.state === "left") return;
      member.state = "left";
      const cause = reason.replace(/\.$/, "");
      const failed = `The worker ${member.name} failed: ${cause}`;
      if (why === "refused") notify(`Refused the worker ${member.name}: ${cause}.`);
      else notify(why === "stopped" ? `The worker ${member.name} was stopped.` : `${failed}.`);
      if (why === "input") failure = new InputError(`${failed}.`);
      if (why === "fault") failure = new RunStopped(failed);
    },
    /** Called when a job succeeds, which shows that an earlier failure affected only one worker. */
    clearFailure(): void {
      failure = undefined;
    },
    stateOf: (id: string) => members.get(id)?.state,
    slots: () => sum(working().map(([, { slots }]) => slots)),
    /** Marks unresponsive workers as vanished. Throws the last worker's error if no worker has replaced it. */
    async checkHealth(): Promise<void> {
      const asked = working();
      const present = await connection.connected(asked.map(([id]) => id));
      const now = performance.now();
      for (const [id, member] of connection.isSettled() ? asked : []) {
        if (member.state !== "working" || (present.has(id) && now - member.seenAt < WORKER_TIMEOUT_MS)) continue;
        member.state = "vanished";
        notify(`Lost the worker ${member.name}. Its jobs go to the others.`);
      }
      if (working().length > 0) [lastWorkerAt, saidWaiting] = [now, false];
      if (failure && now - lastWorkerAt > FAILURE_MS) throw failure;
      if (saidWaiting || now - lastWorkerAt < WAITING_NOTICE_MS) return;
      saidWaiting = true;
      notify('Waiting for a worker. Start one with "skillsec worker --redis URL".');
    },
  };
}
