// Runs where there is no network: leads a loopback port to the harness's socket, and starts the agent.
import { spawn } from "node:child_process";
import { connect, createServer } from "node:net";
import { constants } from "node:os";
import { pipeline } from "node:stream";

const [port, socket, program, ...args] = process.argv.slice(2);

createServer((client) => pipeline(client, connect(socket), client, () => {})).listen(Number(port), "127.0.0.1", () => {
  spawn(program, args, { stdio: "inherit" }).on("exit", (status, signal) =>
    process.exit(status ?? 128 + constants.signals[signal]),
  );
});
