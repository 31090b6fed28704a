import { posix } from "node:path";
import type { CallStep } from "../../core/sandbox/step.ts";
import { foldName } from "../../core/util/names.ts";
import { isFileTool, kindOf } from "../governance/agent-tools.ts";
import type { DraftStep } from "./learned.ts";
import { inWorkspace, isPathArgument, toSandboxCall } from "./tool-names.ts";

type Call = { tool: string; args: Record<string, string> };

/** Anthropic's editor is several tools in one, chosen by its argument `command`. */
const EDITOR = /^(?:strreplace(?:editor|basededittool)|texteditorcodeexecution)$/;
const EDITOR_COMMANDS = new Map(Object.entries({ view: "read_file", create: "write_file" }));

const PATCH_COMMAND =
  /^(?:cd (\S+) && )?apply_patch\s+(?:<<\s*["']?(\w+)["']?\n)?(\*\*\* Begin Patch\n.*\*\*\* End Patch)\s*\2\s*$/s;

/** A diff as the text before and after. With its marks in place, the allowlist would not see `+password: …` as a setting. */
function sidesOf(diff: string): Record<string, string> {
  const movedTo = /^\*\*\* Move to: (.*)/m.exec(diff)?.[1];
  const lines = diff.split("\n").filter((line) => /^[ +-]/.test(line));
  const without = (mark: string): string =>
    lines.flatMap((line) => (line.startsWith(mark) ? [] : line.slice(1))).join("\n");
  return { old_string: without("+"), new_string: without("-"), ...(movedTo && { move_to: inWorkspace(movedTo) }) };
}

function patchCalls(patch: string, folder = ""): Call[] | undefined {
  const sections = patch.replace(/\*\*\* End Patch\s*$/, "").split(/^\*\*\* (?=(?:Add|Update|Delete) File: )/m);
  const calls = sections.slice(1).map((section): Call => {
    const [, change, file = "", diff = ""] = /^(\w+) File: ([^\n]*)\n?(.*)$/s.exec(section) ?? [];
    const path = inWorkspace(folder && !file.startsWith("/") ? posix.join(folder, file.trim()) : file.trim());
    return change === "Delete"
      ? { tool: "delete_file", args: { path } }
      : { tool: "edit_file", args: { path, ...sidesOf(diff) } };
  });
  return calls.length > 0 ? calls : undefined;
}

/** An edit, a search or a patch under one name for all agents, so that their logs agree. Nothing for any other call. */
export function fileCalls({ tool, args }: Call): Call[] | undefined {
  const name = foldName(tool);
  if (name === "applypatch") return patchCalls(args.input ?? args.patch ?? "");
  if (tool === "run_shell") {
    const [, folder, , patch] = PATCH_COMMAND.exec(args.command ?? "") ?? [];
    return patch === undefined ? undefined : patchCalls(patch, folder);
  }
  if (EDITOR.test(name)) {
    const { command = "", ...rest } = args;
    const operation = EDITOR_COMMANDS.get(command);
    return operation ? [toSandboxCall(operation, rest)] : fileCalls({ tool: "edit_file", args: rest });
  }
  const kind = kindOf(tool);
  if (!kind || !isFileTool(kind)) return undefined;
  const entries = Object.entries(args).filter(([, value]) => value !== "false");
  const named = entries.map(([key, value]) => (isPathArgument(key) ? ["path", inWorkspace(value)] : [key, value]));
  return [{ tool: kind, args: Object.fromEntries(named) }];
}

/** The sandbox's call that needs the same permission: an edit writes its file, and a search reads one in its folder. */
export function standInFor({ tool, args = {} }: DraftStep): Pick<CallStep, "tool" | "args"> | undefined {
  const { path, new_string, new_str, new_source, edits } = args;
  if (tool === "edit_file" && path !== undefined)
    return { tool: "write_file", args: { path, content: new_string ?? new_str ?? new_source ?? edits ?? "" } };
  if (tool !== "search_files" && tool !== "list_files") return undefined;
  return { tool: "read_file", args: { path: path && posix.extname(path) ? path : `${path ?? "workspace"}/match` } };
}
