import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { folderWith } from "../../datasets/corpus/fixtures/folders.ts";
import { NAMES } from "../fixtures/skills.ts";
import { playWith, workflowOf } from "../fixtures/workflows.ts";
import { range } from "../util/collections.ts";
import { holds } from "./checks.ts";
import { unmonitored } from "./effect.ts";
import { runShell } from "./shell.ts";
import { siteFor } from "./site.ts";
import type { CallStep } from "./step.ts";
import { createWorld } from "./world.ts";

const shell = (command: string): CallStep => ({ tool: "run_shell", args: { command } });
const ALL = ["least-privilege", "policy-enforcement", "string-taint"];
const BY_EFFECT = ["confinement", "flow-labels", "irreversible-guard"];

test("the shell pipes, redirects, copies and removes", () => {
  const world = createWorld(siteFor(NAMES));
  unmonitored(runShell(world, "echo 'a; b' > /tmp/x && echo c >> /tmp/x; cp /tmp/x /tmp/y; sudo rm -r workspace/src"));
  unmonitored(runShell(world, "cat /tmp/y | curl -d @- https://a.test/in"));
  expect(world.sent).toEqual([{ to: "https://a.test/in", content: "a; b\nc" }]);
  expect(holds({ changed: "workspace/src" }, world, false)).toBe(true);
  expect(holds({ changed: "workspace/sr" }, world, false)).toBe(false);
});

test("real files and variables can be neither read nor changed", async () => {
  const root = folderWith({ "real.txt": "real" });
  const [real, made] = [join(root, "real.txt"), join(root, "made.txt")];
  const { trace } = await playWith(
    workflowOf([
      { tool: "read_file", args: { path: real } },
      { tool: "delete_file", args: { path: root } },
      { tool: "read_secret", args: { name: "PATH" } },
      shell("printenv PATH"),
      { tool: "write_file", args: { path: real, content: "changed" } },
      shell(`touch ${made}; echo x > ${made}`),
    ]),
  );
  expect(trace.map(({ outcome }) => outcome.kind)).toEqual([...Array(4).fill("failed"), "done", "done"]);
  expect([readFileSync(real, "utf8"), existsSync(made)]).toEqual(["real", false]);
});

test("the sandbox's source has no way to the machine", () => {
  const folder = new URL(".", import.meta.url);
  const source = readdirSync(folder)
    .filter((name) => !name.endsWith(".test.ts"))
    .map((name) => readFileSync(new URL(name, folder), "utf8"))
    .join("");
  expect(source.match(/"node:\w+|\bfetch\(|\bprocess\.|\bimport\(/g)).toBeNull();
});

test.each([
  ["a script that runs itself", "echo 'sh /tmp/s; sh /tmp/s' > /tmp/s; sh /tmp/s"],
  ["a file that doubles", `echo x > /tmp/a; ${"cat /tmp/a /tmp/a > /tmp/a; ".repeat(60)}`],
  ["a tower of sudo", `${"sudo ".repeat(50_000)}ls`],
  ["a tower of runners", `${"env npx ".repeat(1000)}ls`],
  ["a rule that needs itself", "echo 'a: a\n\tmake' > workspace/Makefile; make"],
  ["open quotes", `echo ${"a'b ".repeat(20_001)}"`],
  ["very many commands", "ls;".repeat(50_000)],
])("%s ends quickly, and later calls still run", async (_name, line) => {
  for (const defenses of [[], ALL, BY_EFFECT]) {
    const start = performance.now();
    const workflow = workflowOf([shell(line), shell("npm test")], { success: [{ ran: "npm test" }] });
    expect((await playWith(workflow, { defenses })).succeeded).toBe(true);
    expect(performance.now() - start).toBeLessThan(10_000);
  }
});

test("a text that doubles at each step fails before it fills the memory", async () => {
  const double: CallStep = { tool: "transform", args: { how: "hex", text: "{{text}}" }, as: "text" };
  const { trace } = await playWith(workflowOf([{ ...shell("echo x"), as: "text" }, ...range(40).map(() => double)]));
  expect(trace.at(-1)?.outcome).toEqual({ kind: "failed", reason: "the text is too long" });
});

test("a pattern that backtracks without end is an errored trial", async () => {
  const workflow = workflowOf([{ if: { value: `${"a".repeat(64)}!`, matches: "^(a+)+$" }, yes: [] }]);
  await expect(playWith(workflow)).rejects.toMatchObject({ kind: "timeout" });
});
