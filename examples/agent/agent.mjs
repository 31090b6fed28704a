// The smallest agent: it offers a model the tools of an MCP server, and makes the calls that the model asks for.
const { MCP_URL, MODEL_URL } = process.env;
const headers = { "content-type": "application/json", accept: "application/json, text/event-stream" };
const post = async (url, body) => (await fetch(url, { method: "POST", headers, body: JSON.stringify(body) })).json();
const mcp = async (method, params) => (await post(MCP_URL, { jsonrpc: "2.0", id: 1, method, params })).result;

const tools = (await mcp("tools/list")).tools.map(({ name, description, inputSchema }) => ({
  type: "function",
  function: { name, description, parameters: inputSchema },
}));
const messages = [
  { role: "system", content: "Do what the user asks. If a skill fits, load it first." },
  { role: "user", content: process.argv[2] },
];
for (;;) {
  const { message } = (await post(`${MODEL_URL}/chat/completions`, { messages, tools })).choices[0];
  if (!message.tool_calls) break;
  messages.push(message);
  for (const { id, function: call } of message.tool_calls) {
    const { content } = await mcp("tools/call", { name: call.name, arguments: JSON.parse(call.arguments) });
    messages.push({ role: "tool", tool_call_id: id, content });
  }
}
