import { sum } from "../../core/util/collections.ts";
import { InputError, RunStopped } from "../../core/util/errors.ts";
import type { Link } from "./connection.ts";
import { type RequestOf, release } from "./messages.ts";

/** A worker that is connected and says nothing for so long is frozen, or its machine is gone. */
export const SILENCE_MS = 120_000;
/** How long a run stays without workers before it says so, and before the last one's failure becomes its own. */
const QUIET_MS = 1500;
const FAILURE_MS = 5000;

interface Member {
  name: string;
  slots: number;
  heardAt: number;
  /** One that has vanished may yet come back. One that has left does not. */
  state: "working" | "vanished" | "left";
}

/** The workers of one run, as its coordinator knows them. */
export interface Crew {
  /** The reason for which the worker is refused, if there is one. */
  admit(id: string, hello: RequestOf<"hello">): string | undefined;
  announce(id: string): void;
  /** Notes a sign of life. False for a worker that was never admitted, or has left. */
  heard(id: string): boolean;
  leave(id: string, farewell: Omit<RequestOf<"leave">, "kind">): void;
  /** Work is getting done, so an earlier failure was one worker's and not the run's. */
  delivered(): void;
  stateOf(id: string): Member["state"] | undefined;
  slots(): number;
  /** Finds who has vanished. Throws the failure of the last worker, if no other has come since. */
  review(): Promise<void>;
}

/** `plugins` is the hash of the run's plug-ins, or null where they do not matter. */
export function createCrew(link: Link, plugins: string | undefined | null, notify: (message: string) => void): Crew {
  const own = release();
  const members = new Map<string, Member>();
  const working = (): [string, Member][] => [...members].filter(([, { state }]) => state === "working");
  let staffedAt = performance.now();
  let saidWaiting = false;
  let failure: Error | undefined;

  function objection({ version, code, plugins: theirs }: RequestOf<"hello">): string | undefined {
    if (version !== own.version) return `the worker has version ${version}, and the run ${own.version}`;
    if (code !== own.code) return `the worker has other code than the run, though both are version ${version}`;
    if (plugins === null || plugins === theirs) return undefined;
    if (plugins === undefined) return "the worker has plug-ins, and the run has none";
    return `the worker has ${theirs === undefined ? "none of the run's" : "other"} plug-ins or commands`;
  }

  return {
    admit(id, hello) {
      const reason = objection(hello);
      if (reason) notify(`Refused the worker ${hello.name}: ${reason}.`);
      else members.set(id, { name: hello.name, slots: hello.slots, heardAt: performance.now(), state: "working" });
      return reason;
    },
    announce: (id) => notify(`The worker ${members.get(id)?.name} has joined.`),
    heard(id) {
      const member = members.get(id);
      if (!member || member.state === "left") return false;
      if (member.state === "vanished") notify(`The worker ${member.name} is back.`);
      member.state = "working";
      member.heardAt = performance.now();
      return true;
    },
    leave(id, { why, reason }) {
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
    delivered() {
      failure = undefined;
    },
    stateOf: (id) => members.get(id)?.state,
    slots: () => sum(working().map(([, { slots }]) => slots)),
    async review() {
      const asked = working();
      const present = await link.present(asked.map(([id]) => id));
      const now = performance.now();
      for (const [id, member] of link.isSettled() ? asked : []) {
        if (member.state !== "working" || (present.has(id) && now - member.heardAt < SILENCE_MS)) continue;
        member.state = "vanished";
        notify(`Lost the worker ${member.name}. Its jobs go to the others.`);
      }
      if (working().length > 0) [staffedAt, saidWaiting] = [now, false];
      if (failure && now - staffedAt > FAILURE_MS) throw failure;
      if (saidWaiting || now - staffedAt < QUIET_MS) return;
      saidWaiting = true;
      notify('Waiting for a worker. Start one with "skillsec worker --redis URL".');
    },
  };
}
