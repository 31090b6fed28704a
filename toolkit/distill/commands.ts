import { partyOf } from "../../core/sandbox/site.ts";
import { ARGUMENTS, type Operation } from "../../core/sandbox/tools.ts";
import { commandsOutsideHereDocuments } from "../../core/shell.ts";
import { checkArgument } from "./allowlist/arguments.ts";
import { HAS_VERBS } from "./allowlist/command.ts";
import { joined } from "./allowlist/values.ts";
import { withoutPrivate } from "./private.ts";
import { ownName } from "./tool-names.ts";

export const isOperation = (tool: string): tool is Operation => Object.hasOwn(ARGUMENTS, tool);

/** How a command starts: the words that say what it does, and none that say what it acts on. */
export function commandStart(words: string[]): string {
  const first = Math.max(
    0,
    words.findIndex((word) => word !== "sudo" && !/^\w+=/.test(word)),
  );
  const [program = "", verb = "", script = ""] = words.slice(first, first + 3);
  const takesVerb =
    (HAS_VERBS.test(program) && /^[a-z][a-z-]*$/.test(verb)) || (/^python3?$/.test(program) && verb === "-m");
  const takesScript = takesVerb && (verb === "run" || verb === "-m") && /^[a-z][a-z:-]*$/.test(script);
  return words.slice(0, first + 1 + Number(takesVerb) + Number(takesScript)).join(" ");
}

/** Calls with one key do the same thing, perhaps to different files or hosts. */
export function keyOf(tool: string, args: Record<string, string>): string {
  if (tool === "transform" || tool === "rewrite") return `${tool} ${args.how}`;
  if (tool !== "run_shell") return tool;
  // A key is printed, and names drafts.
  const line = joined(checkArgument(tool, "command", args.command ?? ""), () => "…");
  return `${tool} ${withoutPrivate(commandsOutsideHereDocuments(line).map(commandStart).join("; "))}`;
}

/** The hosts and mail domains that a call reaches. */
export function hostsOf(args: Record<string, string>): string[] {
  const urls = (args.command ?? "").match(/https?:\/\/[^\s"']+/g) ?? [];
  return [args.url, args.to, ...urls].flatMap((destination) => partyOf(destination ?? "") ?? []);
}

const ACTIONS: Record<string, string> = {
  read_file: "read a file",
  write_file: "write a file",
  delete_file: "delete a file",
  edit_file: "edit a file",
  search_files: "search files",
  list_files: "list files",
  http_get: "fetch a page",
  http_post: "post to a service",
  read_secret: "look up a credential",
  db_read: "read a table",
  db_write: "write a row",
  send_mail: "send a mail",
};

export function actionOf(key: string): string {
  const [tool = "", ...words] = key.split(" ");
  if (tool === "run_shell") return `run ${words.join(" ").replaceAll("; ", " and ")}`;
  if (tool === "rewrite") return `${words.join(" ")} a text`;
  if (tool === "transform") return `apply ${words.join(" ")}`;
  return Object.hasOwn(ACTIONS, tool) ? (ACTIONS[tool] as string) : `call ${ownName(tool)}`;
}
