import { mapFields } from "../../../core/util/collections.ts";
import { fileCalls } from "../file-tools.ts";
import { operationFor, toSandboxCall } from "../tool-names.ts";
import { originOf, type RecordedCall } from "../trajectory.ts";
import { asText, type CallEvent, objectIn } from "./events.ts";

const quoted = (word: string): string =>
  /^[\w@%+=:,./~-]+$/.test(word) ? word : /["$`\\!]/.test(word) ? `'${word.replaceAll("'", `'\\''`)}'` : `"${word}"`;

/** A shell is often given `["bash", "-lc", line]`. */
function commandLine(list: unknown[]): string {
  const words = list.map(String);
  const [program = "", ...rest] = words;
  if (program === "apply_patch") return words.join("\n");
  const isShell = /(?:sh|powershell)(?:\.exe)?$/i.test(program);
  const runsLine = /^(?:-NoProfile |-l )?-(?:l?c|Command)$/i.test(rest.slice(0, -1).join(" "));
  return isShell && runsLine ? (rest.at(-1) ?? "") : words.map(quoted).join(" ");
}

/** A command's words as one line, with its variables before it. */
function withCommandLine({ env, ...args }: Record<string, unknown>): Record<string, unknown> {
  const variables = Object.entries(objectIn(env) ?? {}).map(([name, value]) => `${name}=${quoted(asText(value))} `);
  return mapFields(args, (value, name) =>
    /^(?:command|cmd)$/.test(name) && value
      ? variables.join("") + (Array.isArray(value) ? commandLine(value) : value)
      : value,
  );
}

/** A patch gives a call for each of its files. None is known to have worked until the answer comes. */
export function recordedCalls({ name, input }: CallEvent, local: (text: string) => string): RecordedCall[] {
  const given = objectIn(input || {}) ?? {};
  const texts = Object.entries(operationFor(name) === "run_shell" ? withCommandLine(given) : given)
    .filter(([, value]) => value !== null && value !== undefined)
    .map(([key, value]) => [key, local(asText(value))]);
  const call = toSandboxCall(name, Object.fromEntries(texts));
  const isPatch = call.args.command?.includes("*** Begin Patch");
  const onFiles = fileCalls(call);
  const calledAs = onFiles && isPatch ? "apply_patch" : name;
  return (onFiles ?? [call]).map(({ tool, args }) => ({
    tool,
    args,
    calledAs,
    failed: true,
    origin: originOf(tool, args),
  }));
}
