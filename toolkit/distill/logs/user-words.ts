import type { LogEvent } from "./events.ts";

const ADDED_TAGS = [
  "environment_context|environment_details|user_instructions|INSTRUCTIONS|user_info|additional_data",
  // Claude Code
  "system[-_]reminder|ide_\\w+|local-command-\\w+|bash-(?:input|stdout|stderr)|task-notification|[\\w-]+-hook",
  // Codex
  "skill|turn_aborted|user_shell_command|user_action|subagent_notification",
].join("|");

/** What an agent adds to the user's words. It is the same in every log, and would make all requests look alike. */
const ADDED = new RegExp(
  [
    String.raw`^# AGENTS\.md instructions[^\n]*`,
    "^# Context from my IDE setup:.*?^## My request for Codex:",
    String.raw`<(${ADDED_TAGS})>.*?(?:</\1>|$(?!.))`,
    String.raw`</?(?:task|user_query|image)(?: name=[^>\n]*)?>|\[Image #\d+\]`,
    String.raw`^\[Request interrupted by user[^\]\n]*\]`,
  ].join("|"),
  "gms",
);
const INTERRUPTION = /^\s*(?:\[Request interrupted by user|<turn_aborted>)/m;

/** A message in the user's role holds the user's words, text that the agent added, or both. */
export function userEvents(text: string): LogEvent[] {
  const words = text.replace(ADDED, "").trim();
  return [
    { kind: "context", text },
    ...(INTERRUPTION.test(text) ? [{ kind: "interruption" } as const] : []),
    ...(words === "" ? [] : [{ kind: "user", text: words } as const]),
  ];
}

const FILLER = String.raw`(?:(?:ok(?:ay)?|hmm+|oh|ah|well|please|that|this|it)(?:['’]s| is| was)?[\s,.!]+)*`;
const PRAISE = new RegExp(
  String.raw`^${FILLER}(?:thanks|thank you|thx|lgtm|looks (?:good|great|right)|work(?:s|ed)(?: now)?(?=\s*(?:[,.!]|$))|(?:perfect|great|nice|good|excellent|awesome)(?: (?:work|job))?(?=\s*(?:[,.!]|$)))`,
  "i",
);
const COMPLAINT = new RegExp(
  [
    String.raw`^${FILLER}(?:(?:no|nope|wrong|stop|wait)(?=\s*(?:[,.!-]|$))|no (?:that|it|you|not|don)|(?:undo|revert) (?:that|this|it|your)|try again|why did you)`,
    String.raw`\bstill (?:fail|broken|wrong|not|does ?n|crash|red|(?:get|see)(?:ting|ing)? )`,
    String.raw`\b(?:does|did|is)(?: not|n['’]?t) (?:work|help|fix|right)|\bnot what I\b|\b(?:that|this)(?:['’]s| is| was) (?:wrong|not right|incorrect)`,
    String.raw`\byou (?:broke|forgot|missed|should(?: not|n['’]?t) have)`,
  ].join("|"),
  "i",
);
const GO_AHEAD =
  /^(?:(?:y|yes|yep|yeah|ok|okay|sure|please|continue|proceed|resume|go ahead|go on|carry on|keep going|do it|do that|sounds good|option|[a-d1-9])(?:[\s,.!]+|$)){1,6}$/i;

/** A reaction comes first. Further on, the same words describe the next task or are part of a pasted log. */
const REACTION_LENGTH = 120;

/** What a message says of the work before it. "Thanks, but it still fails" is a complaint. */
export function reactionIn(message: string): "complaint" | "praise" | "go-ahead" | undefined {
  const start = message.slice(0, REACTION_LENGTH);
  if (COMPLAINT.test(start)) return "complaint";
  if (PRAISE.test(start)) return /\b(?:but|however|except)\b/i.test(start) ? undefined : "praise";
  return GO_AHEAD.test(start) ? "go-ahead" : undefined;
}
