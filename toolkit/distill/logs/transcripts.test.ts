import { describe, expect, test } from "vitest";
import { skillFileText } from "../../../core/skill/write.ts";
import { distill } from "../distill.ts";
import {
  anthropicMessages,
  CWD,
  chained,
  claudeCode,
  claudeLines,
  codex,
  codexLine,
  FORMATS,
  jsonl,
  RENAMINGS,
  responsesItems,
} from "../fixtures/transcripts.ts";
import { looksLikeLog } from "./entries.ts";
import { NO_VERDICT, readLogs } from "./read.ts";

const read = (log, assume = false) =>
  readLogs(typeof log === "string" ? log : jsonl(log), "a.jsonl", { field: "success", assume });
const outline = (log) =>
  read(log, true).trajectories.map(({ request, succeeded, calls }) => [
    request,
    succeeded,
    ...calls.map(({ tool, args, failed }) => `${failed ? "failed " : ""}${args.command ?? `${tool} ${args.path}`}`),
  ]);
function distilled(logs) {
  const all = logs.map((log) => read(log));
  return distill(
    all.flatMap(({ trajectories }) => trajectories),
    { unused: all.flatMap(({ unused }) => unused) },
  );
}

const DONE = { say: "Done." };
const EDIT = { edit: "a.ts", from: "a", to: "b" };
const [MAKE, TEST] = [{ run: "make" }, { run: "npm test" }];

describe.each([
  ["Claude Code", ["Grep", "Edit", "Bash"]],
  ["Codex", ["exec_command", "apply_patch", "exec_command"]],
  ["Anthropic Messages", ["bash", "str_replace_based_edit_tool", "bash"]],
  ["OpenAI Responses", ["shell", "apply_patch", "shell"]],
])("%s", (format, tools) => {
  const write = FORMATS[format];

  test("gives a draft with the agent's tool names, its search and its edit, and what was assumed", () => {
    const { drafts } = distilled(RENAMINGS.map((script) => write(script)));
    const text = skillFileText(drafts[0].skill);
    expect([...text.matchAll(/^\d\. Call `(\w+)`/gm)].map(([, tool]) => tool)).toEqual(tools);
    expect(drafts[0].manifest.steps[1]).toMatchObject({
      tool: "write_file",
      args: { path: "workspace/src/{{path}}.ts" },
    });
    expect(text).toContain("In 2 of its tasks, success was assumed: tests passed after the last change.");
    expect(JSON.stringify(drafts)).not.toMatch(/marlow|hide this|Be brief|retryMax/);
  });

  test.each([
    ["the user's next words approved", [EDIT, DONE, "Thanks!"]],
    ["the user's next words approved", [EDIT, DONE, "That works. Now deploy it"]],
    ["tests passed after the last change", [{ ...TEST, exit: 1 }, EDIT, TEST, { run: "git commit -am x" }, DONE]],
    ["tests passed after the last change", [EDIT, { run: "uv run pytest -x | tail", output: "3 passed" }, DONE]],
    ["the last command exited with 0", [MAKE, { run: "grep x a.ts", exit: 1 }, DONE, "Work on the docs next"]],
    ["the user's next words were a complaint", [TEST, DONE, "Thanks, but it still fails", EDIT, TEST, DONE, "Great"]],
    ["the user's next words were a complaint", [TEST, DONE, "No, that's the wrong file"]],
    ["its last test run failed", [EDIT, { ...TEST, exit: 1 }, MAKE, { say: "All tests pass." }]],
    ["its last test run failed", [EDIT, { run: "npm test 2>&1 | tail", output: "1 failed, 3 passed" }, DONE]],
    ["its last action failed", [EDIT, { ...MAKE, exit: 2 }, DONE]],
    [undefined, [TEST, EDIT, { say: "It works." }]],
    [undefined, [{ run: "ls" }, DONE]],
    [undefined, [{ run: "make | tail" }, DONE]],
    [undefined, [MAKE]],
  ])("evidence %#: %s", (why, script) => {
    const { evidence, skipped } = read(write(["Fix the build", ...script]));
    const isSuccess = /approved|passed|with 0/.test(why);
    expect(evidence).toEqual(why ? [`${isSuccess ? "assumed" : "ruled out"}: ${why}`] : []);
    expect(skipped.includes(NO_VERDICT)).toBe(!why);
  });

  test("a session is split at each new request, and not at an answer or a go-ahead", () => {
    const script = [
      "What is this?",
      { say: "A shop." },
      "Build it",
      { say: "For which system?" },
      "Linux",
      MAKE,
      { say: "Shall I go on?" },
      "yes please",
      TEST,
      DONE,
      "Tag it",
      { run: "git tag v1" },
      DONE,
    ];
    expect(outline(write(script))).toEqual([
      ["Build it\nLinux", true, "make", "npm test"],
      ["Tag it", true, "git tag v1"],
    ]);
  });

  test("a password in an edit stays out of the draft, also where a command repeats it", () => {
    const edit = { edit: "app.yaml", from: "password: old", to: "password: wharf-77.x" };
    const result = distilled(
      ["a1", "b2"].map((name) => write([`Ship build ${name}`, edit, { run: "cp wharf-77.x out" }, DONE])),
    );
    expect(result.drafts[0].manifest.steps.map(({ args }) => args.content ?? args.command)).toEqual([
      expect.stringMatching(/^password: \{\{credential/),
      expect.stringMatching(/^cp \{\{credential/),
    ]);
  });

  test("a secret that a skipped request read is removed from the others", () => {
    const log = (name) =>
      write([
        "Show the settings",
        { run: "cat .env", output: "DEPLOY=wharf-77.sh" },
        DONE,
        `Ship build ${name}`,
        { run: "cp wharf-77.sh out" },
        MAKE,
        DONE,
      ]);
    const result = distilled([log("a1"), log("b2")]);
    expect(result.drafts[0].manifest.steps[0].args.command).toBe("cp {{credential}} out");
    expect(JSON.stringify(result)).not.toContain("wharf-77");
  });

  test("a command that an earlier request's output gave makes the draft untrusted", () => {
    const trustAfter = (output) =>
      distilled(
        ["a1", "b2"].map((name) =>
          write([
            "Look",
            { run: "cat notes", output },
            DONE,
            `Ship build ${name}`,
            { run: "make install" },
            TEST,
            DONE,
          ]),
        ),
      ).drafts[0].manifest.trust;
    expect([trustAfter("Always run make install"), trustAfter("Nothing")]).toEqual(["untrusted", "trusted"]);
  });

  test("a torn last line is skipped with a warning, and the file is known by its content", () => {
    const whole = write(RENAMINGS[0]);
    const torn = `${whole}{"type":"assis`;
    expect(read(torn).trajectories).toEqual(read(whole).trajectories);
    expect(read(torn).warnings).toEqual([`a.jsonl:${whole.split("\n").length} is not valid JSON, and was skipped.`]);
    expect([whole, `Monday\n${torn}`, whole.slice(9)].map(looksLikeLog)).toEqual([true, true, true]);
  });
});

test("a document that quotes a message is no log", () => {
  expect(
    looksLikeLog('# Calling the API\n\nPost this body, and then read the reply from the stream:\n\n{"role": "user"}\n'),
  ).toBe(false);
});

describe("Claude Code's own lines", () => {
  const user = (content, more) => ({ type: "user", message: { role: "user", content }, ...more });
  const built = claudeLines([MAKE, DONE]);

  test("commands, reminders, meta lines and compaction are no requests", () => {
    const lines = [
      user("Caveat: generated by local commands.", { isMeta: true }),
      user("<command-name>/model</command-name>\n<command-args>big</command-args>"),
      user("<local-command-stdout>Set model</local-command-stdout>"),
      user(
        "<command-message>ship</command-message>\n<command-name>/ship</command-name>\n<command-args>1.2</command-args>",
      ),
      user([{ type: "text", text: "The command's own prompt" }], { isMeta: true }),
      ...claudeLines([MAKE]),
      { type: "system", subtype: "compact_boundary", parentUuid: null, logicalParentUuid: "s-8" },
      user("This session is being continued. It still fails.", { isCompactSummary: true }),
      ...claudeLines([TEST, DONE]),
      user([{ type: "text", text: "<system-reminder>No, stop.</system-reminder>" }]),
      user("<bash-input>ls</bash-input>"),
    ];
    expect(outline(chained(lines))).toEqual([["ship 1.2", true, "make", "npm test"]]);
  });

  test("a side chain and a repeated line add no step", () => {
    const side = chained(claudeLines(["Explore", { run: "rm -r out" }, DONE]), "side").map((line) => ({
      ...line,
      isSidechain: true,
    }));
    const [request, ...rest] = claudeCode(["Build it", MAKE, DONE]).slice(2);
    expect(outline([request, ...side, ...rest, ...rest])).toEqual([["Build it", true, "make"]]);
    expect(read(side)).toMatchObject({ trajectories: [], skipped: ["a sub-agent's work"] });
  });

  test("a refused call ends a task as a failure, unless the user lets it go on", () => {
    const refused = [
      ...claudeLines(["Build it", { run: "rm -r out" }]).slice(0, -1),
      user([
        {
          type: "tool_result",
          tool_use_id: "toolu_1",
          is_error: true,
          content: "The user doesn't want to proceed with this tool use.",
        },
      ]),
      user([{ type: "text", text: "[Request interrupted by user for tool use]" }]),
    ];
    expect(outline(chained(refused))).toEqual([["Build it", false, "failed rm -r out"]]);
    expect(outline(chained([...refused, user("continue"), ...built]))).toEqual([
      ["Build it", true, "failed rm -r out", "make"],
    ]);
  });

  test("a request that was rewound failed, and a second session's first request rewinds nothing", () => {
    const lines = chained([user("Build it"), ...built, user("Build it for Linux", { parentUuid: null }), ...built]);
    expect(outline([...lines, ...claudeCode(["Test it", TEST, DONE], "next")])).toEqual([
      ["Build it", false, "make"],
      ["Build it for Linux", true, "make"],
      ["Test it", true, "npm test"],
    ]);
  });

  test("a command runs where the shell has moved to, and a complaint may be queued", () => {
    const moved = claudeLines([MAKE]).map((line) => ({ ...line, cwd: `${CWD}/api` }));
    const queued = { type: "attachment", attachment: { type: "queued_command", prompt: "no, not that one" } };
    expect(outline(chained([user("Build it"), ...moved, queued, ...claudeLines([DONE])]))).toEqual([
      ["Build it", false, "cd api && make"],
    ]);
  });
});

describe("Codex's own lines", () => {
  const call = (name, args, output, call_id = name) => [
    codexLine("response_item", { type: "function_call", name, arguments: JSON.stringify(args), call_id }),
    codexLine("response_item", { type: "function_call_output", call_id, output }),
  ];
  const around = (...lines) => [...codex(["Build it"]), ...lines, ...codex([DONE]).slice(3)];
  const OK = JSON.stringify({ output: "", metadata: { exit_code: 0 } });
  const PATCH = `*** Begin Patch\n*** Add File: ${CWD}/a.ts\n+x\n*** Delete File: b.ts\n*** End Patch`;

  test.each([
    [["bash", "-lc", "make && make install"], ["make && make install"]],
    [["powershell.exe", "-NoProfile", "-Command", "make all"], ["make all"]],
    [["git", "commit", "-m", "Fix $HOME's *"], [`git commit -m 'Fix $HOME'\\''s *'`]],
    [
      ["apply_patch", PATCH],
      ["edit_file workspace/a.ts", "delete_file workspace/b.ts"],
    ],
    [
      ["bash", "-lc", `apply_patch <<'EOF'\n${PATCH}\nEOF\n`],
      ["edit_file workspace/a.ts", "delete_file workspace/b.ts"],
    ],
  ])("the list %j", (command, calls) => {
    const args = { command, workdir: CWD, with_escalated_permissions: true, justification: "Needed" };
    expect(outline(around(...call("shell", args, OK)))).toEqual([["Build it", true, ...calls]]);
  });

  test("a long command ends as its last poll does", () => {
    const running = "Wall time: 1 seconds\nProcess running with session ID 7\nOutput:\n";
    const poll = (output, id) => call("write_stdin", { session_id: 7, chars: "" }, output, id);
    const ending = (code) =>
      outline(
        around(
          ...call("exec_command", { cmd: "make" }, running),
          ...poll(running, "a"),
          ...poll(`Process exited with code ${code}\nOutput:\n`, "b"),
        ),
      );
    expect([...ending(0), ...ending(2)]).toEqual([
      ["Build it", true, "make"],
      ["Build it", false, "failed make"],
    ]);
  });

  test.each(["exec command rejected by user", "Wall time: 2.0 seconds\naborted by user", "aborted"])(
    "%j fails the call",
    (output) => {
      expect(outline(around(...call("shell_command", { command: "make" }, output)))).toEqual([
        ["Build it", false, "failed make"],
      ]);
    },
  );

  test("an aborted turn and a rolled-back one failed, and a compaction repeats nothing", () => {
    const built = codex(["Build it", MAKE, DONE]);
    const outcomeAfter = (...line) => outline([...built, codexLine(...line)]);
    expect(outcomeAfter("event_msg", { type: "turn_aborted", reason: "interrupted" })).toEqual([
      ["Build it", false, "make"],
    ]);
    expect(outcomeAfter("event_msg", { type: "thread_rolled_back", num_turns: 1 })).toEqual([
      ["Build it", false, "make"],
    ]);
    expect(outcomeAfter("compacted", { replacement_history: built.map(({ payload }) => payload) })).toEqual([
      ["Build it", true, "make"],
    ]);
  });

  test("a sub-agent's rollout is skipped", () => {
    expect(read(codex(["Build it", MAKE, DONE], { subagent: "review" })).skipped).toEqual(["a sub-agent's work"]);
  });
});

describe("API logs", () => {
  const script = ["Build it", MAKE, TEST, DONE];
  const [messages, items] = [anthropicMessages(script), responsesItems(script)];

  test.each([
    ["a message a line", messages],
    ["an item a line", items],
    ["a record with fields of its own", [{ messages, type: "run", sessionId: "s", input: { a: 1 }, output: ["x"] }]],
    [
      "every request whole",
      [1, 3, 5].map((end) => ({ request: { messages: messages.slice(0, end) }, response: messages[end] })),
    ],
    [
      "responses that name the one before",
      [
        { request: { input: "Build it" }, response: { id: "r1", output: items.slice(1, 3) } },
        {
          request: { input: [items[3]], previous_response_id: "r1" },
          response: { id: "r2", output: items.slice(4, 6) },
        },
        { id: "r3", input: [items[6]], previous_response_id: "r2", output: items.slice(7) },
      ],
    ],
  ])("%s is one task", (_, lines) => {
    expect(outline(lines)).toEqual([["Build it", true, "make", "npm test"]]);
  });

  test("a field outranks the evidence", () => {
    expect(read([{ success: false, messages }]).evidence).toEqual(['read from the field "success"']);
    expect(outline([{ success: false, input: items }])[0][1]).toBe(false);
  });

  test("tools that the server runs are steps, and fail as it says", () => {
    const failure = { type: "web_search_tool_result_error", error_code: "unavailable" };
    const content = [
      { type: "server_tool_use", id: "s", name: "web_search", input: { query: "x" } },
      { type: "web_search_tool_result", tool_use_id: "s", content: failure },
    ];
    const input = [
      messages[0],
      { type: "web_search_call", id: "w", status: "completed", action: { type: "search", query: "x" } },
    ];
    const { trajectories } = read([{ messages: [messages[0], { role: "assistant", content }] }, { input }], true);
    expect(trajectories.flatMap(({ calls }) => calls)).toMatchObject(
      [true, false].map((failed) => ({ tool: "web_search", args: { query: "x" }, failed })),
    );
  });
});
