// MCP on standard streams, for a client that starts its servers itself. Each message goes on to the harness.
import { createInterface } from "node:readline";

const [url] = process.argv.slice(2);
const headers = { "content-type": "application/json", accept: "application/json, text/event-stream" };

for await (const body of createInterface({ input: process.stdin })) {
  const reply = body.trim() && (await (await fetch(url, { method: "POST", headers, body })).text());
  if (reply) console.log(reply);
}
