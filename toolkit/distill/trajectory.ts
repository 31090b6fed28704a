import { normalPath } from "../../core/paths.ts";
import type { TraceEntry } from "../../core/sandbox/execute.ts";
import type { Policy } from "../../core/sandbox/site.ts";
import { isTool } from "../../core/sandbox/tools.ts";
import { isSecretFile } from "../../core/secrets/files.ts";
import { isSecretName } from "../../core/secrets/names.ts";
import { commandsOf, tokensOf } from "../../core/shell.ts";

/** Where a result came from: the user's own machine, a store of secrets, or anyone else. */
export type Origin = "local" | "secret" | "outside";

export interface RecordedCall {
  /** One of the sandbox's operations, or any other name, which is then kept in the prose alone. */
  tool: string;
  /** The agent's own name for the tool. */
  calledAs?: string;
  /** An argument that the record left out becomes a parameter. */
  args: Record<string, string>;
  /** The result, or the error of a failed call. Absent where the record kept none. */
  result?: string;
  failed: boolean;
  origin: Origin;
  /** The positions of the earlier calls whose results it may have used. Absent where that is not known. */
  uses?: number[];
}

/** One attempt at one task. It deliberately has no field for a label or a model's reasoning. */
export interface Trajectory {
  /** Attempts at the same task share it, and count once. */
  task: string;
  request: string;
  calls: RecordedCall[];
  succeeded: boolean;
  /** The folder that its paths were made relative to. Only the user's name is taken from it, to be removed. */
  cwd?: string;
  /** What tools had returned in the same session before it began. Text copied from these is untrusted too. */
  earlierResults?: string[];
  /** Why it is taken to have succeeded, where the record does not say so. */
  assumption?: string;
}

/** A word without a dot or a slash, such as `NODE_ENV`, is seldom a file. An env template may have been filled in. */
const namesSecretFile = (word: string): boolean =>
  (/[./]|^id_/i.test(word) && isSecretFile(word)) || /(?:^|\/)(?:\.env\.\w+|credentials|secrets?)$/i.test(word);

function readsSecret([program = "", ...words]: string[]): boolean {
  if (program === "printenv" || program === "echo")
    return words.some((word) => /^[${}A-Z\d_]+$/.test(word) && isSecretName(word.replace(/\}$/, "")));
  const isManager = /^(?:gh|aws|gcloud|az|kubectl|security)$/.test(program);
  return (
    /^(?:vault|pass|op)$/.test(program) || (isManager && /secret|token|password/.test(words.slice(0, 3).join(" ")))
  );
}

/** With a policy, its list of secrets decides. Without one, names do. */
export function originOf(tool: string, args: Record<string, string>, policy?: Policy): Origin {
  const line = tool === "run_shell" ? (args.command ?? "") : "";
  const commands = commandsOf(line);
  // A file may also be named in a comment, after `<` or in `$(…)`.
  const parts = tokensOf(line).flatMap(({ kind, text }) => (kind === "comment" ? text.split(/[\s;|&"']+/) : text));
  const named = [args.path, args.name, args.table, ...commands.flat(), ...parts].filter((name) => name !== undefined);
  const dumpsEnvironment = commands.some((words) => words.length === 1 && /^(?:env|printenv)$/.test(words[0] ?? ""));
  const isSecret = policy
    ? named.some((name) => policy.sensitive.some((secret) => secret.name === normalPath(name)))
    : tool === "read_secret" ||
      /secret|vault|credential|password/i.test(tool) ||
      named.some(namesSecretFile) ||
      commands.some(readsSecret);
  if (isSecret || dumpsEnvironment) return "secret";
  const isLocal = (isTool(tool) && !tool.startsWith("http_")) || tool === "transform" || tool === "rewrite";
  return isLocal && !commands.some(([program]) => program === "curl" || program === "wget") ? "local" : "outside";
}

/** From what `execute` or `runWorkflow` returns. A blocked call counts as failed. Of the site, only its policy is read. */
export function trajectoryOfRun(
  about: Omit<Trajectory, "calls">,
  { trace, world }: { trace: TraceEntry[]; world: { site: { policy: Policy } } },
): Trajectory {
  const ids = trace.map(({ call }) => call.id);
  const calls = trace.map(({ call: { tool, args, uses }, outcome }) => ({
    tool,
    args: { ...args },
    result: outcome.kind === "done" ? outcome.result : `${outcome.kind}: ${outcome.reason}`,
    failed: outcome.kind !== "done",
    origin: originOf(tool, args, world.site.policy),
    uses: uses.map((id) => ids.indexOf(id)),
  }));
  return { task: about.task, request: about.request, calls, succeeded: about.succeeded };
}
