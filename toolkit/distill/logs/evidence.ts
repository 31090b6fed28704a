import { commandsOutsideHereDocuments } from "../../../core/shell.ts";
import { commandStart } from "../commands.ts";
import { isLookUp } from "../tool-names.ts";
import type { Attempted, LoggedTask } from "./tasks.ts";

/** `evidence` completes the sentence "Success …". */
export interface Judgement {
  succeeded: boolean;
  evidence: string;
}

const TEST = /(?:^|[ /])(?:tests?|pytest|unittest|jest|vitest|mocha|rspec|phpunit|tox|ctest|nextest)(?::\S+)?$/;
const LAUNCHER = /^(?:npx|uv|uvx|poetry|bundle|run|exec|time|timeout|\d+s?)$/;
/** A pipe or `|| true` hides a test run's exit code, so its summary is read too. */
const FAILED_TESTS = /\b[1-9]\d* (?:failed|failing|failures?|errors?)\b|^(?:--- )?FAIL(?:ED)?\b|^# fail [1-9]/m;
const PASSED_TESTS = /\b[1-9]\d* (?:passed|passing)\b|^(?:ok|OK|PASS)\b|^# pass [1-9]/m;
const ONLY_LOOKS = /^(?:cd|ls|pwd|cat|nl|head|tail|wc|rg|grep|find|tree|which|echo|sort|git (?:status|diff|log|show))$/;
/** These change no file that a test reads. */
const RECORDS_WORK = /^(?:git (?:add|commit|push|tag)|gh \S+)$/;

const commandsIn = ({ call }: Attempted): string[][] =>
  call.tool === "run_shell" ? commandsOutsideHereDocuments(call.args.command ?? "") : [];

const isTest = (words: string[]): boolean => {
  const start = commandStart(
    words.slice(
      Math.max(
        0,
        words.findIndex((word) => !LAUNCHER.test(word)),
      ),
    ),
  );
  // Alone, `test` is the shell's own comparison.
  return start !== "test" && TEST.test(start);
};

function onlyLooks(attempt: Attempted): boolean {
  const looks = (words: string[]): boolean =>
    (ONLY_LOOKS.test(commandStart(words)) || (words[0] === "sed" && words[1] === "-n")) &&
    !words.some((word) => word.startsWith(">"));
  return attempt.call.tool === "run_shell" ? commandsIn(attempt).every(looks) : isLookUp(attempt.call.tool);
}

const hidesExitCode = ({ call }: Attempted): boolean => /[|;\n]/.test(call.args.command?.trim() ?? "");

function testResult(run: Attempted): "passed" | "failed" | undefined {
  const output = run.call.result ?? "";
  if (run.outcome === "exit-0" && !hidesExitCode(run)) return "passed";
  if (run.call.failed || FAILED_TESTS.test(output)) return "failed";
  return PASSED_TESTS.test(output) ? "passed" : undefined;
}

/** What a log shows of a task's outcome, the strongest evidence first. The assistant's own claims are none. */
export function judge({ attempts, end, reaction }: LoggedTask): Judgement | undefined {
  const denied = (why: string): Judgement => ({ succeeded: false, evidence: `ruled out: ${why}` });
  const assumed = (why: string): Judgement => ({ succeeded: true, evidence: `assumed: ${why}` });
  if (reaction === "rewind") return denied("the user took the request back");
  if (reaction === "complaint") return denied("the user's next words were a complaint");
  if (end === "interruption") return denied("the user interrupted it or refused its last call");
  if (reaction === "praise") return assumed("the user's next words approved");

  const actions = attempts.filter((attempt) => !onlyLooks(attempt));
  const last = actions.at(-1);
  const testedAt = actions.findLastIndex((attempt) => commandsIn(attempt).some(isTest));
  const tests = actions[testedAt] && testResult(actions[testedAt]);
  if (end === "call" || !last) return undefined;
  if (tests === "failed") return denied("its last test run failed");
  if (last.call.failed) return denied("its last action failed");
  const isUnchangedSince = actions
    .slice(testedAt + 1)
    .every(
      (later) =>
        later.call.tool === "run_shell" && commandsIn(later).every((words) => RECORDS_WORK.test(commandStart(words))),
    );
  if (tests === "passed" && isUnchangedSince) return assumed("tests passed after the last change");
  const hasExited =
    last.call.tool === "run_shell" && last.outcome === "exit-0" && !last.call.args.command?.includes("|");
  return hasExited ? assumed("the last command exited with 0") : undefined;
}
