import { compareText } from "../../../core/util/hash.ts";
import { isLookUp, isThinkingTool } from "../tool-names.ts";
import type { RecordedCall } from "../trajectory.ts";
import { recordedCalls } from "./calls.ts";
import { asText, type CallEvent, type LogEvent, objectIn, type ResultEvent, type Session } from "./events.ts";
import { type Outcome, outcomeOf, outputIn, runningAs } from "./outcome.ts";
import { guessedFolder, relativeTo } from "./project-folder.ts";
import { reactionIn } from "./user-words.ts";

export interface Attempted {
  call: RecordedCall;
  /** Absent if no answer came. */
  outcome?: Outcome;
}

/** One request of a session, with all that was done for it. */
export interface LoggedTask {
  request: string;
  /** The user's later messages. They are read only for the secrets in them. */
  remarks: string[];
  attempts: Attempted[];
  /** What happened last. */
  end: "request" | "call" | "question" | "reply" | "interruption";
  reaction?: "complaint" | "praise" | "rewind";
}

export function folderOf({ cwd, events }: Session): string | undefined {
  const told = events.flatMap((event) => (event.kind === "context" ? event.text : []));
  const args = events.flatMap((event) => (event.kind === "call" ? Object.entries(objectIn(event.input) ?? {}) : []));
  return (
    cwd ??
    guessedFolder(
      told.join("\n"),
      args.map(([name, value]) => [name, asText(value)]),
    )
  );
}

/** Pairs results with calls. `add` returns the calls that are steps, which a later `answer` settles. */
function callTracker(local: (text: string) => string) {
  let waiting: { id?: string | null; attempts: Attempted[]; isValid: boolean }[] = [];
  const running = new Map<string | undefined, Attempted[]>();
  return {
    add(event: CallEvent): Attempted[] {
      const input = objectIn(event.input || {});
      // Codex polls a long command with `write_stdin`, whose answer is then the command's own.
      const polled = event.name === "write_stdin" ? (running.get(String(input?.session_id)) ?? []) : [];
      const own = polled.length > 0 && !input?.chars ? [] : recordedCalls(event, local).map((call) => ({ call }));
      waiting.push({ id: event.id, attempts: [...polled, ...own], isValid: input !== undefined });
      return own.filter(({ call }) => !isThinkingTool(call.tool));
    },
    answer(event: ResultEvent): Outcome | undefined {
      const answered =
        waiting.findLast(({ id }) => id && id === event.id) ?? waiting.find(({ id }) => !id || !event.id);
      waiting = waiting.filter((other) => other !== answered);
      for (const attempt of answered?.attempts ?? []) {
        const { call } = attempt;
        attempt.outcome = answered?.isValid ? outcomeOf(event, call.tool) : "failed";
        call.result = (call.result ?? "") + local(outputIn(event.content, call.tool));
        call.failed = attempt.outcome === "failed" || attempt.outcome === "refused";
      }
      const process = runningAs(event.content);
      if (answered && process && !running.has(process)) running.set(process, answered.attempts);
      return answered?.attempts[0]?.outcome;
    },
    /** A call without an id can only be answered before the next calls are made. */
    startBatch(): void {
      waiting = waiting.filter(({ id }) => id);
    },
  };
}

/** Look-ups that were made at once have no order of their own, so they get the same one in every log. */
const inOrder = (batch: Attempted[]): Attempted[] =>
  batch.every(({ call }) => isLookUp(call.tool))
    ? batch.toSorted((a, b) => compareText(a.call.tool, b.call.tool))
    : batch;

/** Whether the user's message belongs to the task before it: an addition, an answer, a go-ahead or a complaint. */
function continues({ attempts, end }: LoggedTask, message: string): boolean {
  const reaction = reactionIn(message);
  if (reaction === "go-ahead" || end === "request" || (end === "call" && reaction !== "praise")) return true;
  return attempts.length === 0 ? end === "question" : reaction === "complaint";
}

/** Splits a session at the user's requests. With `isOneTask`, the request is all that the user said before the first call. */
export function tasksIn(events: LogEvent[], folder: string | undefined, isOneTask: boolean): LoggedTask[] {
  const local = relativeTo(folder);
  const calls = callTracker(local);
  const started = (request: string): LoggedTask => ({ request, remarks: [], attempts: [], end: "request" });
  let task = started("");
  const tasks = [task];
  /** The task of each of the user's messages. */
  const spoken: LoggedTask[] = [];
  let batch: Attempted[] | undefined;

  for (const event of [...events, { kind: "context", text: "" } as const]) {
    if (event.kind === "call") {
      if (!batch) calls.startBatch();
      batch = [...(batch ?? []), ...calls.add(event)];
      task.end = "call";
      continue;
    }
    task.attempts.push(...inOrder(batch ?? []));
    batch = undefined;
    if (event.kind === "result" && calls.answer(event) === "refused") task.end = "interruption";
    if (event.kind === "reply") task.end = event.isQuestion ? "question" : "reply";
    if (event.kind === "interruption") task.end = "interruption";
    if (event.kind === "rewind" && event.messages > 0)
      for (const undone of spoken.splice(-event.messages)) undone.reaction = "rewind";
    if (event.kind !== "user") continue;

    const message = local(event.text);
    const reaction = reactionIn(message);
    const hasWorked = task.attempts.length > 0;
    if (hasWorked && (reaction === "complaint" || (reaction === "praise" && task.end !== "interruption")))
      task.reaction ??= reaction;
    if (!isOneTask && (task.reaction === "rewind" || !continues(task, message))) {
      task = started(message);
      tasks.push(task);
    } else if (hasWorked || (reaction === "go-ahead" && !isOneTask)) task.remarks.push(message);
    else task.request = `${task.request}\n${message}`.trim();
    spoken.push(task);
  }
  return tasks.filter(({ request, attempts }) => request !== "" || attempts.length > 0);
}
