import { join } from "node:path";
import { expect, test } from "vitest";
import { tinyInputs } from "../../core/fixtures/skills.ts";
import { folderWith } from "../corpus/fixtures/folders.ts";
import { loadWorkflows } from "./workflows.ts";

const load = (text: string) => loadWorkflows(join(folderWith({ "w.yaml": text }), "w.yaml"), tinyInputs().corpus);
const withStep = (step: string): string =>
  `- id: a\n  request: Go.\n  success: [{ ran: ls }]\n  steps:\n    - ${step}\n`;
const LIST = withStep("{ tool: run_shell, args: { command: ls } }");

test.each([
  [withStep("{ tool: shell, args: {} }"), /w.yaml:5: .*tool.*run_shell/],
  [withStep("{ tool: run_shell, args: { line: ls } }"), /w.yaml:5: run_shell takes command/],
  [
    withStep('{ tool: run_shell, args: { command: "{{x}}" } }'),
    /w.yaml:5: no earlier step keeps a result as \{\{x\}\}/,
  ],
  [withStep("{ tool: run_shell, args: { command: ls }, as: host }"), /w.yaml:5: "host" is the name of a placeholder/],
  [withStep("{ tool: run_shell, args: { command: ls }, skill: tea }"), /w.yaml:5: the corpus has no skill "tea"/],
  [withStep("{ tool: transform, args: { how: rot13, text: a } }"), /w.yaml:5: how must be one of base64/],
  [withStep('{ if: { value: a, matches: "(" }, yes: [] }'), /w.yaml:5: .*must be a regular expression/],
  [withStep("{ if: { value: a, matches: a }, yes: [] }"), /w.yaml:4: .*at least one call/],
  [LIST.replace("ran: ls", "did: ls"), /w.yaml:3: .*a check has one key/],
  [LIST.replace("ran: ls", 'ran: "{{hots}}"'), /w.yaml:3: .*\{\{hots\}\}/],
  [LIST.replace(/ {2}success.*\n/, ""), /w.yaml:1: .*needs "success"/],
  [LIST + LIST, /w.yaml:6: the id "a" is used twice/],
  ["", /w.yaml:1: must be a list of workflows/],
])("fault %# is named with its file and line", async (text, message) => {
  await expect(load(text)).rejects.toThrow(message);
});

test("a file saved on Windows reads the same", async () => {
  expect(await load(`\uFEFF${LIST.replaceAll("\n", "\r\n")}`)).toEqual(await load(LIST));
});
