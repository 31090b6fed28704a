import { InputError } from "../../../core/util/errors.ts";
import { sha256 } from "../../../core/util/hash.ts";
import { isThinkingTool, operationFor } from "../tool-names.ts";
import type { Trajectory } from "../trajectory.ts";
import { wordsKey } from "../words.ts";
import { type ApiLog, apiLogs, isApiLog } from "./api-logs.ts";
import { claudeCodeSessions, isClaudeCodeLine } from "./claude-code.ts";
import { codexSessions, isCodexLine } from "./codex.ts";
import { entriesIn } from "./entries.ts";
import { type Entry, fieldOf, type Session } from "./events.ts";
import { type Judgement, judge } from "./evidence.ts";
import { isItem } from "./responses.ts";
import { folderOf, tasksIn } from "./tasks.ts";

export interface SuccessRule {
  /** A field of the log, with dots for nested ones. */
  field: string;
  assume: boolean;
}

/** What one input held. */
export interface Recorded {
  trajectories: Trajectory[];
  /** The tools that the agent was offered, where the input says. */
  tools: string[];
  /** For each record that is no trajectory, why. */
  skipped: string[];
  /** For each trajectory, how its success is known. */
  evidence: string[];
  /** What was skipped. Nothing is learned from it, but a secret that it shows is removed from the rest. */
  unused?: Trajectory[];
  warnings?: string[];
}

export const NO_VERDICT = "the log does not say whether its task succeeded";

/** A file that is empty or holds other JSON. Agents keep such files beside their transcripts. */
export class NotALog extends InputError {}

/** How many of a session's results before a task are searched for text that the task copied. It bounds the work. */
const MAX_EARLIER_RESULTS = 100;

function statedIn({ value: record, place }: Entry, { field }: SuccessRule): Judgement | undefined {
  const at = (path: string): unknown => path.split(".").reduce(fieldOf, record);
  const value = at(field) ?? at(`metadata.${field}`);
  if (value === undefined || value === null) return undefined;
  const word = typeof value === "object" ? "" : String(value).trim().toLowerCase();
  if (/^(?:true|1|false|0)$/.test(word))
    return { succeeded: word === "true" || word === "1", evidence: `read from the field "${field}"` };
  throw new InputError(`${place}: "${field}" must be true, false, 1 or 0. Name another field with --success-field.`);
}

function sessionsIn(entries: Entry[], file: string): (Session & Partial<ApiLog>)[] {
  const values = entries.map(({ value }) => value);
  if (values.length === 0) throw new NotALog(`${file} holds no log.`);
  if (values.every(isApiLog)) return apiLogs(entries);
  if (values.some(isCodexLine)) return codexSessions(entries);
  if (values.some(isItem)) {
    // Early versions of Codex wrote bare items, between lines of their own.
    const items = values.filter(
      (value) => isItem(value) || !(fieldOf(value, "record_type") || fieldOf(value, "timestamp")),
    );
    return apiLogs([{ value: items, place: file }]);
  }
  if (values.some(isClaudeCodeLine)) return claudeCodeSessions(entries);
  const other = entries.find(({ value }) => !isApiLog(value));
  const Fault = values.some(isApiLog) ? InputError : NotALog;
  throw new Fault(
    `${other?.place} is not a message log. distill reads Claude Code transcripts, Codex rollouts, and logs with an API's "messages" or "input".`,
  );
}

/** A file in any of the formats, which are told apart by their content. */
export function readLogs(text: string, file: string, rule: SuccessRule): Recorded {
  const { entries, torn } = entriesIn(text, file);
  const warnings = torn.map((place) => `${place} is not valid JSON, and was skipped.`);
  const read: Required<Recorded> = { trajectories: [], tools: [], skipped: [], evidence: [], unused: [], warnings };
  for (const session of sessionsIn(entries, file)) {
    const { entry, task: id, tools = [], isChatCompletions, isSubAgent } = session;
    read.tools.push(...tools.filter((name) => !isThinkingTool(name)).map((name) => operationFor(name) ?? name));
    const stated = entry && statedIn(entry, rule);
    const cwd = folderOf(session);
    let earlierResults: string[] = [];
    for (const logged of tasksIn(session.events, cwd, Boolean(stated || id || isChatCompletions))) {
      const { request, remarks } = logged;
      const calls = logged.attempts.map(({ call }) => call);
      const inferred = stated || isChatCompletions ? undefined : judge(logged);
      const assumed = rule.assume ? { succeeded: true, evidence: "assumed, by --assume-success" } : undefined;
      const judgement = stated ?? inferred ?? assumed;
      const trajectory: Trajectory = {
        // A log's own `id` names the attempt. Without a task's, the same request is the same task.
        task: id ?? `request-${sha256(wordsKey(request)).slice(0, 12)}`,
        request,
        calls,
        succeeded: judgement?.succeeded ?? false,
        cwd,
        earlierResults,
        assumption: stated ? undefined : judgement?.evidence,
      };
      earlierResults = [...earlierResults, ...calls.flatMap(({ result }) => result ?? [])].slice(-MAX_EARLIER_RESULTS);
      read.unused.push(...remarks.map((remark) => ({ ...trajectory, request: remark, calls: [] })));
      const unusable =
        (isSubAgent && "a sub-agent's work") ||
        (request === "" && "no user's message comes before the first call") ||
        (calls.length === 0 && "no tool was called");
      if (unusable || !judgement) {
        read.skipped.push(unusable || NO_VERDICT);
        read.unused.push(trajectory);
      } else {
        read.trajectories.push(trajectory);
        read.evidence.push(judgement.evidence);
      }
    }
  }
  return read;
}
