import { z } from "zod";
import { type Entry, fieldOf, type LogEvent, objectIn, parsed, type Session, textOf } from "./events.ts";
import { messageEvents } from "./messages.ts";
import { userEvents } from "./user-words.ts";

const text = z.string().nullish();
const flag = z.boolean().nullish();
const lineSchema = z.object({
  type: z.string(),
  uuid: text,
  parentUuid: text,
  logicalParentUuid: text,
  sessionId: text,
  cwd: text,
  isSidechain: flag,
  isMeta: flag,
  isCompactSummary: flag,
  isApiErrorMessage: flag,
  /** How `--output-format stream-json` marks a sub-agent's line. */
  parent_tool_use_id: text,
  message: z.unknown().optional(),
  attachment: z.unknown().optional(),
});
type Line = z.infer<typeof lineSchema> & { place: string };

export const isClaudeCodeLine = (value: unknown): boolean =>
  typeof fieldOf(value, "type") === "string" &&
  (["sessionId", "leafUuid", "snapshot"].some((key) => fieldOf(value, key) !== undefined) ||
    fieldOf(fieldOf(value, "message"), "role") !== undefined);

/** `/release 1.2` is stored as tags, and becomes "release 1.2". */
function slashCommand(message: string): string | undefined {
  const name = /<command-name>\/?([^<]*)<\/command-name>/.exec(message)?.[1];
  const args = /<command-args>(.*?)<\/command-args>/s.exec(message)?.[1] ?? "";
  return name !== undefined && message.startsWith("<command-") ? `${name} ${args}`.trim() : undefined;
}

/** The shell keeps its folder from one call to the next, and only the line says where that is. */
function inFolder(event: LogEvent, { cwd }: Line, root: string | undefined): LogEvent {
  const hasMoved = event.kind === "call" && event.name === "Bash" && cwd && cwd !== root;
  return hasMoved ? { ...event, input: { ...objectIn(event.input), cwd } } : event;
}

function eventsOf({ type, message, attachment, place, ...line }: Line): LogEvent[] {
  if (line.isMeta || line.isCompactSummary || line.isApiErrorMessage) return [];
  if (type === "user" || type === "assistant") return messageEvents({ value: message, place, path: ["message"] });
  // What the user types while the agent works.
  const isQueued = fieldOf(attachment, "type") === "queued_command" && !fieldOf(attachment, "isMeta");
  return isQueued ? userEvents(textOf(fieldOf(attachment, "prompt"))) : [];
}

function sessionOf(lines: Line[]): Session {
  const cwd = lines.find((line) => line.cwd)?.cwd ?? undefined;
  const events: LogEvent[] = [];
  /** The parent of each of the user's messages so far. A second message under one parent replaces the first. */
  const parents: Line["parentUuid"][] = [];
  const say = (event: LogEvent, { parentUuid }: Line): void => {
    const replaced = parentUuid === undefined ? -1 : parents.indexOf(parentUuid);
    if (replaced !== -1) events.push({ kind: "rewind", messages: parents.splice(replaced).length });
    parents.push(parentUuid);
    events.push(event);
  };
  // A command such as /model never reaches the model, so one is a request only once the assistant takes it up.
  let command: { text: string; line: Line } | undefined;
  for (const line of lines) {
    if (command && line.type === "assistant") say({ kind: "user", text: command.text }, command.line);
    const isLocalOutput = textOf(fieldOf(line.message, "content")).startsWith("<local-command-std");
    if (line.type === "assistant" || isLocalOutput) command = undefined;
    for (const event of eventsOf(line)) {
      if (event.kind !== "user") events.push(inFolder(event, line, cwd));
      else {
        const typed = slashCommand(event.text);
        command = typed === undefined ? undefined : { text: typed, line };
        if (!command) say(event, line);
      }
    }
  }
  return { events, cwd };
}

/**
 * Lines are read in the file's order. Following `parentUuid` back from the last line would lose the results of parallel
 * calls, and all that came before a compaction.
 */
export function claudeCodeSessions(entries: Entry[]): Session[] {
  const seen = new Set<string>();
  const chains: Line[][] = [[]];
  const side: Line[] = [];
  for (const entry of entries.filter(({ value }) => typeof fieldOf(value, "type") === "string")) {
    const line = { ...parsed(lineSchema, entry), place: entry.place };
    if (line.uuid && seen.has(line.uuid)) continue;
    if (line.uuid) seen.add(line.uuid);
    if (line.isSidechain || line.parent_tool_use_id) side.push(line);
    else if (line.uuid || line.message) {
      const isRoot = line.parentUuid === null && !line.logicalParentUuid;
      if (isRoot && line.sessionId !== chains.at(-1)?.at(-1)?.sessionId) chains.push([]);
      chains.at(-1)?.push(line);
    }
  }
  return [...chains.map(sessionOf), { ...sessionOf(side), isSubAgent: true }];
}
