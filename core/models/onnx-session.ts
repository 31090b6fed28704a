import { availableParallelism } from "node:os";

/** Beyond this a small model gains little, and a shared machine loses much. */
const MAX_THREADS = 8;

/** Threads that spin while they wait halve the speed as soon as anything else wants a core. */
export function sessionOptions(): { intraOpNumThreads: number; extra: Record<string, unknown> } {
  return {
    intraOpNumThreads: Math.min(availableParallelism(), MAX_THREADS),
    extra: { session: { intra_op: { allow_spinning: "0" } } },
  };
}
