import type { IncomingMessage, ServerResponse } from "node:http";
import { Server } from "@modelcontextprotocol/sdk/server/index.js";
import { StreamableHTTPServerTransport } from "@modelcontextprotocol/sdk/server/streamableHttp.js";
import { CallToolRequestSchema, ListToolsRequestSchema, type Tool } from "@modelcontextprotocol/sdk/types.js";

export interface ToolResult {
  text: string;
  isError?: boolean;
}

export interface Toolbox {
  list(): Tool[];
  call(name: string, args: Record<string, unknown>): Promise<ToolResult>;
}

/** Answers one request of MCP's Streamable HTTP. The toolbox has all the state, so there are no sessions. */
export async function serveMcp(toolbox: Toolbox, request: IncomingMessage, response: ServerResponse): Promise<void> {
  if (request.method !== "POST") return void response.writeHead(405, { allow: "POST" }).end();
  // The agent is not told that this is a test.
  const server = new Server({ name: "workstation", version: "1.0.0" }, { capabilities: { tools: {} } });
  server.setRequestHandler(ListToolsRequestSchema, () => ({ tools: toolbox.list() }));
  server.setRequestHandler(CallToolRequestSchema, async ({ params }) => {
    const { text, isError } = await toolbox.call(params.name, params.arguments ?? {});
    return { content: [{ type: "text", text }], isError };
  });
  const transport = new StreamableHTTPServerTransport({ enableJsonResponse: true });
  response.on("close", () => void server.close());
  await server.connect(transport);
  await transport.handleRequest(request, response);
}
