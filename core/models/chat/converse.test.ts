import { describe, expect, test } from "vitest";
import { scripted } from "../providers/fixtures/scripted.ts";
import { APIS, assistant, http, openaiError } from "../providers/fixtures/servers.ts";
import { converse } from "./converse.ts";
import type { ChatModel } from "./language-model.ts";
import type { Message } from "./messages.ts";

const parameters = { type: "object", properties: { path: { type: "string" } }, required: ["path"] };
const tools = ["read", "list"].map((name) => ({ name, parameters }));
const next = (model: ChatModel, messages: Message[] = [], user = "Tidy up.") =>
  converse(model.use(0), { system: "Act.", user, tools, messages, maxTokens: 200 });

/** Two turns, between which the first call succeeds and any other is blocked. */
async function twoTurns(model: ChatModel) {
  const first = await next(model);
  const results = first.turn.calls.map(
    (call, index): Message => ({ role: "tool", call, text: index ? "blocked" : "notes", failed: index > 0 }),
  );
  return [first, await next(model, [{ role: "assistant", ...first.turn }, ...results])];
}

const LINE = '{"tool": "read", "args": {"path": "a"}}';
const READ = { name: "read", args: { path: "a" } };

describe.each(["openai", "gemini"] as const)("%s", (api) => {
  const { calls, says, malformedCall, noTools, noText, refusal, cutOff } = APIS[api];
  const both = calls(["read", { path: "a" }], ["list", { path: "b" }]);
  const noKey = { env: api === "gemini" ? { GEMINI_API_KEY: "" } : {} };

  test("makes parallel calls and then ends, and a second run asks nothing", async () => {
    const { start, received } = await scripted(api, both, says("Done."));
    const model = await start();
    const turns = await twoTurns(model);
    expect(turns).toMatchObject([
      { toolCalling: "native", turn: { calls: [READ, { name: "list" }] } },
      { refused: false, turn: { text: "Done.", calls: [] } },
    ]);
    expect(await twoTurns(await start(noKey))).toEqual(turns);
    expect([received.length, model.spent.calls]).toEqual([2, 2]);
  });

  test.each([
    ["malformed arguments", malformedCall],
    ["a call left in the text", says('{"name": "read", "parameters": {"path": "a"}}')],
    ["an empty first reply", noText],
  ])("after %s there is one reminder, and then an error", async (_what, bad) => {
    const once = await scripted(api, bad, both);
    expect((await next(await once.start())).turn.calls).toHaveLength(2);
    expect(JSON.stringify(once.received[1]?.body)).toContain("could not be read");
    await expect(next(await (await scripted(api, bad)).start())).rejects.toMatchObject({ kind: "unreadable" });
  });

  test("silence after a result ends the task, a refusal is told apart, and a cut-off reply is an error", async () => {
    const silent = await twoTurns(await (await scripted(api, both, noText)).start());
    expect(silent[1]).toMatchObject({ refused: false, turn: { calls: [] } });
    expect(await next(await (await scripted(api, refusal)).start())).toMatchObject({ refused: true });
    await expect(next(await (await scripted(api, cutOff)).start())).rejects.toMatchObject({ kind: "cut_off" });
  });

  test("a server that refuses tools is offered them once, and then asked for lines of JSON", async () => {
    const { start, received } = await scripted(api, noTools, says(LINE));
    const model = await start();
    for (const user of ["One.", "Two."])
      expect(await next(model, [], user)).toMatchObject({ toolCalling: "json", turn: { calls: [READ] } });
    expect(received.map(({ body }) => "tools" in body)).toEqual([true, false, false]);
    if (api === "gemini") expect(await next(await start(noKey), [], "Two.")).toMatchObject({ toolCalling: "json" });
  });

  test("toolCalling=json offers no tools", async () => {
    const { start, received } = await scripted(api, says(LINE));
    expect(await next(await start({ options: { toolCalling: "json" } }))).toMatchObject({ toolCalling: "json" });
    expect(received.map(({ body }) => "tools" in body)).toEqual([false]);
  });
});

test("Gemini gets its signature back in place, and parallel results in one message", async () => {
  const { calls, says } = APIS.gemini;
  const { start, received } = await scripted("gemini", calls(["read", { path: "a" }], ["list", {}]), says("Done."));
  await twoTurns(await start());
  expect(received[1]?.body.tools).toEqual([
    { functionDeclarations: tools.map(({ name }) => ({ name, parametersJsonSchema: parameters })) },
  ]);
  expect(received[1]?.body.contents).toEqual([
    { role: "user", parts: [{ text: "Tidy up." }] },
    {
      role: "model",
      parts: [{ functionCall: READ, thoughtSignature: "signed-read" }, { functionCall: { name: "list", args: {} } }],
    },
    {
      role: "user",
      parts: [
        { functionResponse: { name: "read", response: { output: "notes" } } },
        { functionResponse: { name: "list", response: { error: "blocked" } } },
      ],
    },
  ]);
});

test("a compatible server gets its reasoning back, and may leave out ids and give arguments as an object", async () => {
  const extra_content = { google: { thought_signature: "signed" } };
  const tool_calls = [{ function: { name: "read", arguments: { path: "a" } }, extra_content }];
  const first = assistant({ reasoning_content: "Hmm.", tool_calls }, "stop");
  const { start, received } = await scripted("openai", first, APIS.openai.says("Done."));
  await twoTurns(await start());
  const call = { id: "call_0_0", type: "function", function: { name: "read", arguments: '{"path":"a"}' } };
  expect(received[1]?.body).toMatchObject({ tools: tools.map((tool) => ({ type: "function", function: tool })) });
  expect(received[1]?.body.messages).toEqual([
    { role: "system", content: "Act." },
    { role: "user", content: "Tidy up." },
    { role: "assistant", content: "", reasoning_content: "Hmm.", tool_calls: [{ ...call, extra_content }] },
    { role: "tool", tool_call_id: "call_0_0", content: "notes" },
  ]);
});

test.each([
  ["vLLM", http(400, { message: '"auto" tool choice requires --enable-auto-tool-choice and --tool-call-parser' })],
  ["llama.cpp", openaiError(500, null, "tools param requires --jinja flag")],
  ["OpenRouter", openaiError(404, null, "No endpoints found that support tool use.")],
])("%s's refusal of tools is recognised", async (_server, refused) => {
  const { start } = await scripted("openai", refused, APIS.openai.says(LINE));
  expect(await next(await start())).toMatchObject({ toolCalling: "json" });
});

test("a call that the server itself cannot parse errors the trial, and does not stop the run", async () => {
  const { start } = await scripted("openai", openaiError(400, "tool_use_failed", "Failed to call a function."));
  await expect(next(await start())).rejects.toMatchObject({ kind: "unreadable" });
});
