import { expect, test } from "vitest";
import { fileCalls } from "../distill/file-tools.ts";
import { operationFor } from "../distill/tool-names.ts";
import { sandboxName } from "./tool-names.ts";

test.each([
  ["Read", "read_file", "read_file"],
  ["Write", "write_file", "write_file"],
  ["Bash", "run_shell", "run_shell"],
  ["run_terminal_cmd", "run_shell", "run_shell"],
  ["WebFetch", "http_get", "http_get"],
  ["Grep", "search_files", "read_file"],
  ["list_directory", "list_files", "read_file"],
  ["MultiEdit", "edit_file", "write_file"],
  ["replace", "edit_file", "write_file"],
  ["rewrite", "rewrite", "rewrite"],
  ["mcp__tracker__search", undefined, "mcp__tracker__search"],
])("%s is %s in a log, and needs the permission %s", (tool, kind, permission) => {
  expect([operationFor(tool) ?? fileCalls({ tool, args: {} })?.[0].tool, sandboxName(tool)]).toEqual([
    kind,
    permission,
  ]);
});
