import { expect, test } from "vitest";
import { allowedToolsOf } from "./allowed-tools.ts";

const requested = {
  tools: ["write_file", "run_shell", "http_get"],
  commands: ["npm test", "x) Bash(rm", "*"],
  hosts: ["docs.example"],
  workspaces: ["workspace"],
};

test("no recorded command can widen its rule", () => {
  expect(allowedToolsOf({ trust: "trusted", requested })).toEqual([
    "Edit(./**)",
    "Bash(npm test:*)",
    "WebFetch(domain:docs.example)",
  ]);
});

test("an untrusted draft pre-approves nothing", () => {
  expect(allowedToolsOf({ trust: "untrusted", requested })).toEqual([]);
});
