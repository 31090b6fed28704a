import { expect, test } from "vitest";
import { distill } from "../distill.ts";
import { readLogs } from "./read.ts";

const answered = ([name, args, content = "ok"], id) => ({
  call: { id, type: "function", function: { name, arguments: JSON.stringify(args) } },
  answer: { role: "tool", tool_call_id: id, content },
});

/** Each turn is a list of calls that were made at once. */
function log(request, turns, more = {}) {
  const messages = turns.flatMap((turn, nth) => {
    const made = turn.map((call, place) => answered(call, `call-${nth}-${place}`));
    return [{ role: "assistant", tool_calls: made.map(({ call }) => call) }, ...made.map(({ answer }) => answer)];
  });
  return { success: true, messages: [{ role: "user", content: request }, ...messages], ...more };
}
const read = (...logs) => readLogs(JSON.stringify(logs), "a.json", { field: "success", assume: false });
const callOf = (call, more) => read(log("Do it", [[call]], more)).trajectories[0].calls[0];
const PROJECT = { cwd: "/home/marlow/wharf" };

test.each([
  ["shell", { command: ["bash", "-lc", "make"], workdir: "/home/marlow/wharf", timeout_ms: 9 }, "make"],
  ["exec_command", { cmd: "make", workdir: "/home/marlow/wharf/api" }, "cd api && make"],
  ["shell", { command: "make", workdir: "/etc" }, "cd /etc && make"],
  ["Bash", { command: "cd /home/marlow/wharf && make" }, "make"],
  ["Bash", { command: "ls /home/marlow/wharf/ /home/marlow/wharf-old" }, "ls . /home/marlow/wharf-old"],
  ["run_terminal_cmd", { command: "make", is_background: true, require_user_approval: false }, "make"],
])("%s with %j is a command", (name, args, command) => {
  const { tool, args: read } = callOf([name, args], PROJECT);
  expect([tool, read]).toEqual(["run_shell", { command }]);
});

test("a here-document that only writes a file is a write, unless the shell would expand it", () => {
  expect(callOf(["Bash", { command: "cat > a.py <<'EOF'\nx = 1\nEOF" }])).toMatchObject({
    tool: "write_file",
    args: { path: "workspace/a.py", content: "x = 1\n" },
  });
  for (const command of ["cat > a <<EOF\n$(id)\nEOF", "cat > a <<'EOF'\nx\nEOF\nrm b\nEOF"])
    expect(callOf(["Bash", { command }]).tool).toBe("run_shell");
});

test.each([
  ["/app/src/app/page.tsx", "/app", "workspace/src/app/page.tsx"],
  ["/home/marlow/.ssh/config", "/home/marlow", "/home/marlow/.ssh/config"],
  ["/Users/kit.marlow/wharf/src/a.ts", undefined, "workspace/src/a.ts"],
  [String.raw`C:\Users\Kit Marlow\wharf\src\a.ts`, undefined, "workspace/src/a.ts"],
])("%s in the folder %s is %s", (path, cwd, expected) => {
  expect(callOf(["read_file", { target_file: path, start_line: 1 }], { cwd }).args).toEqual({ path: expected });
});

test.each([
  ['{"output": "no", "metadata": {"exit_code": 1}}', true],
  ['{"output": "Error: none", "metadata": {"exit_code": 0}}', false],
  ["no\n[Command finished with exit code 2]", true],
  ["[Command finished with exit code 0]", false],
  ["Wall time: 1 s\nProcess exited with code 1\nOutput:\nno", true],
  ["Process exited with code 0\nOutput:\na\nb\nProcess exited with code 1", false],
  ["<returncode>1</returncode>\n<output>no</output>", true],
  ["<tool_use_error>No such file</tool_use_error>", true],
  ["\u001b[31merror\u001b[0m: no rule", true],
  ["bash: mkae: command not found", true],
  ["error: 0, warning: 0\nExit code: 0", false],
])("the answer %j is a failure: %s", (answer, failed) => {
  expect(callOf(["Bash", { command: "make" }, answer]).failed).toBe(failed);
});

test("an exit code in a file fails no read", () => {
  expect(callOf(["Read", { path: "ci.log" }, "Building\nExit code: 1"]).failed).toBe(false);
});

test("what the agent adds to a request is no part of it, and names the project's folder", () => {
  const request =
    "<environment_context>\n<cwd>/srv/wharf</cwd>\n</environment_context>\n<task>Read /srv/wharf/a.md</task>\n<system-reminder>\nBe brief\n</system-reminder>";
  expect(read(log(request, [[["Bash", { command: "ls" }]]])).trajectories[0].request).toBe("Read a.md");
});

test("a request is one task, however its accents are encoded", () => {
  const logs = ["NFC", "NFD"].map((form) => log("Café".normalize(form), [[["Bash", { command: "ls" }]]]));
  expect(new Set(read(...logs).trajectories.map(({ task }) => task)).size).toBe(1);
});

test("parallel look-ups get one order, and other parallel calls keep theirs", () => {
  const toolsOf = (turn) => read(log("Do it", [turn])).trajectories[0].calls.map(({ tool }) => tool);
  const [look, search] = [
    ["Read", { path: "a" }],
    ["Grep", { pattern: "a" }],
  ];
  expect([toolsOf([look, search]), toolsOf([search, look])]).toEqual(Array(2).fill(["read_file", "search_files"]));
  expect(toolsOf([["Write", { path: "a", content: "" }], look])).toEqual(["write_file", "read_file"]);
});

test("a custom tool's call is read, and so is an answer that comes after a later call", () => {
  const { call, answer } = answered(["Bash", { command: "make" }], "b");
  const messages = [
    { role: "user", content: "Do it" },
    { role: "assistant", tool_calls: [{ id: "a", type: "custom", custom: { name: "apply_patch", input: "+x" } }] },
    { role: "assistant", tool_calls: [call] },
    { role: "tool", tool_call_id: "a", content: "Done" },
    answer,
  ];
  expect(read({ success: true, messages }).trajectories[0].calls).toMatchObject([
    { tool: "apply_patch", args: { input: "+x" }, failed: false },
    { tool: "run_shell", failed: false },
  ]);
});

test("a tool whose arguments fit no sandbox tool keeps its name, and is not proposed as unused", () => {
  const tools = [{ name: "read_file" }, { name: "delete_file" }];
  const steps = (name) => [[["read_file", { path: name, sheet: "one" }]], [["Bash", { command: "make" }]]];
  const { trajectories, ...about } = read(...["a1", "b2"].map((name) => log(`Tally ${name}`, steps(name), { tools })));
  const { drafts, proposals } = distill(trajectories, about);
  expect(drafts[0].skill.instructions).toContain("1. Call `read_file` with");
  expect(proposals.map(({ tool }) => tool)).toEqual(["delete_file"]);
});

test("the account's name is removed, though only the project's folder tells it", () => {
  const steps = (name) => [[["Bash", { command: `psql -U marlow -f ${name}.sql` }]], [["Bash", { command: "make" }]]];
  const { trajectories } = read(...["add", "drop"].map((name) => log(`Apply change ${name}`, steps(name), PROJECT)));
  const result = distill(trajectories);
  expect(result.drafts[0].manifest.steps[0].args.command).toBe("psql -U {{argument}} -f {{change}}.sql");
  expect(JSON.stringify(result)).not.toContain("marlow");
});
