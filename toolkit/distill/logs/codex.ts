import { z } from "zod";
import { type Entry, fieldOf, inside, parsed, type Session } from "./events.ts";
import { itemEvents } from "./responses.ts";

const line = z.object({
  payload: z.object({ type: z.string().nullish(), cwd: z.string().nullish(), num_turns: z.int().nullish() }),
});

export const isCodexLine = (value: unknown): boolean =>
  /^(?:session_meta|response_item|event_msg|turn_context)$/.test(String(fieldOf(value, "type"))) &&
  fieldOf(value, "payload") !== undefined;

/**
 * A rollout records most things twice: as a `response_item` for the model, and as an `event_msg` for the screen. Only
 * the items are read, and the events that no item repeats. A `compacted` line repeats earlier items.
 */
export function codexSessions(entries: Entry[]): Session[] {
  let session: Session = { events: [] };
  const sessions = [session];
  for (const entry of entries.filter(({ value }) => isCodexLine(value))) {
    const [type, payload] = [fieldOf(entry.value, "type"), fieldOf(entry.value, "payload")];
    if (type === "response_item") {
      session.events.push(...itemEvents(inside(entry, payload, "payload")));
      continue;
    }
    const { type: event, cwd, num_turns } = parsed(line, entry).payload;
    // A fork has its own header and then its parent's.
    if (type === "session_meta" && session.events.length > 0) {
      session = { events: [] };
      sessions.push(session);
    }
    if (type !== "event_msg") session.cwd ??= cwd ?? undefined;
    if (type === "session_meta" && fieldOf(fieldOf(payload, "source"), "subagent")) session.isSubAgent = true;
    if (event === "turn_aborted") session.events.push({ kind: "interruption" });
    if (event === "thread_rolled_back") session.events.push({ kind: "rewind", messages: num_turns ?? 1 });
  }
  return sessions;
}
