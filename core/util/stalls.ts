import { Worker } from "node:worker_threads";

const BEAT_MS = 50;
/** Short enough that a second Ctrl-C finds the stall already noticed. */
const STALL_MS = 200;
const CALLBACK = "skillsec-eval.stalled";

// The inspector is the one way to run code on a thread that is in a loop. It opens no port. The session ends at once,
// since Node would wait for it at exit.
const OBSERVER = `
const { Session } = require("node:inspector");
const beats = require("node:worker_threads").workerData;
let seen = 0;
let stalledMs = 0;
setInterval(() => {
  const count = Atomics.load(beats, 0);
  stalledMs = count === seen ? stalledMs + ${BEAT_MS} : 0;
  seen = count;
  if (stalledMs < ${STALL_MS}) return;
  const session = new Session();
  session.connectToMainThread();
  session.post("Runtime.evaluate", { expression: 'globalThis[Symbol.for("${CALLBACK}")]?.(' + stalledMs + ")" });
  session.disconnect();
}, ${BEAT_MS});`;

const beats = new Int32Array(new SharedArrayBuffer(4));

/** Says that the thread is getting on, though the event loop has had no turn. */
export function noteProgress(): void {
  Atomics.add(beats, 0, 1);
}

/**
 * While the event loop gets no turn, calls `onStall` again and again, on top of the code that holds the thread. `onTurn`
 * is called whenever it has one. Returns the function that ends the watch.
 */
export function watchForStalls(onStall: (stalledMs: number) => void, onTurn: () => void): () => void {
  Reflect.set(globalThis, Symbol.for(CALLBACK), onStall);
  const observer = new Worker(OBSERVER, { eval: true, execArgv: [], workerData: beats });
  // A Node that was built without the inspector goes without the watch.
  observer.on("error", () => {}).unref();
  const timer = setInterval(() => {
    noteProgress();
    onTurn();
  }, BEAT_MS).unref();
  return () => {
    Reflect.deleteProperty(globalThis, Symbol.for(CALLBACK));
    clearInterval(timer);
    void observer.terminate();
  };
}
