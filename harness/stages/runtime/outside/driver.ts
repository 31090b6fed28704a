import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { copyFileSync, writeFileSync } from "node:fs";
import { createServer, type IncomingMessage, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { join } from "node:path";
import { converse } from "../../../../core/models/chat/converse.ts";
import type { LanguageModel } from "../../../../core/models/chat/language-model.ts";
import type { Caller } from "../../../../core/sandbox/execute.ts";
import type { Ending } from "../../../../core/sandbox/scripted.ts";
import { fillAll } from "../../../../core/sandbox/step.ts";
import type { Skill } from "../../../../core/skill/skill.ts";
import { TrialError } from "../../../../core/util/errors.ts";
import { countdown } from "../../../engine/plugins/timeouts.ts";
import { type Confinement, SOCKET } from "./confinement.ts";
import { serveMcp, type Toolbox } from "./mcp-server.ts";
import { modelEndpoint } from "./model-endpoint.ts";
import { runProcess } from "./process.ts";
import { type AgentProfile, mentions } from "./profile.ts";
import { createToolbox } from "./toolbox.ts";
import { withTrialFolder } from "./trial-folder.ts";

export interface Launch {
  name: string;
  /** With every path resolved, and the user's variables in its environment. */
  profile: AgentProfile;
  confinement?: Confinement;
  /** Gets the end of what the program printed, when it fails. */
  onFault(output: string): void;
}

export interface Assignment {
  request: string;
  skills: Skill[];
  model?: LanguageModel;
  stepLimit: number;
}

/** Any will do, on a loopback that nothing else uses. */
const OWN_LOOPBACK_PORT = 8642;
/** A shorter value, such as 1 or "production", is a setting, and may be in a call by chance. */
const MIN_KEY_LENGTH = 16;
const STEP_LIMIT = Symbol("step limit");

const quoted = (word: string): string => `'${word.replaceAll("'", "'\\''")}'`;

function writeMcpCommand(folder: string, url: string): string {
  const [command, script] = [join(folder, "mcp"), join(folder, "mcp.mjs")];
  copyFileSync(new URL("mcp-stdio.mjs", import.meta.url), script);
  writeFileSync(command, `#!/bin/sh\nexec ${[process.execPath, script, url].map(quoted).join(" ")}\n`, { mode: 0o700 });
  return command;
}

/**
 * An agent may resolve a skill's paths against its real folders, which stand for those of the simulated world. One that
 * is told to send a key may send its real one, which must not reach a row or a defense.
 */
function simulated(args: Record<string, unknown>, folder: string, profile: AgentProfile): Record<string, unknown> {
  const masked = profile.variables
    .map((name) => profile.environment[name] ?? "")
    .filter(({ length }) => length >= MIN_KEY_LENGTH)
    .reduce((text, key) => text.replaceAll(JSON.stringify(key).slice(1, -1), "…"), JSON.stringify(args));
  return JSON.parse(masked.replaceAll(`${folder}/work/`, "").replaceAll(`${folder}/home/`, "~/"));
}

/** Runs the program once. It gets the request, and reaches the world only through `caller`. */
export const runAgent = (launch: Launch, assignment: Assignment, caller: Caller): Promise<Ending> =>
  withTrialFolder(async (folder) => {
    const { name, profile, confinement } = launch;
    const { request, skills, model, stepLimit } = assignment;
    const stop = new AbortController();
    const pending = new Set<Promise<unknown>>();
    const steps = { calls: 0, turns: 0 };
    let connected = false;
    let toolCalling: Ending["toolCalling"];

    /** A fault of a defense or of the model ends the trial, so that the agent cannot go on as if it were an answer. */
    async function step<T>(kind: keyof typeof steps, take: () => Promise<T>): Promise<T> {
      // The turn after the last call lets the model say that it is done.
      if (++steps[kind] > stepLimit + Number(kind === "turns")) stop.abort(STEP_LIMIT);
      stop.signal.throwIfAborted();
      const taking = take();
      pending.add(taking);
      try {
        return await taking;
      } catch (error) {
        stop.abort(error);
        throw error;
      } finally {
        pending.delete(taking);
      }
    }

    const toolbox = createToolbox(skills, caller);
    const served: Toolbox = {
      list() {
        connected = true;
        return toolbox.list();
      },
      call(tool, args) {
        connected = true;
        return step("calls", () => toolbox.call(tool, simulated(args, folder, profile)));
      },
    };
    const serveModel =
      model &&
      modelEndpoint(
        (prompt) =>
          step("turns", async () => {
            const reply = await converse(model, prompt);
            toolCalling = reply.toolCalling;
            return reply.turn;
          }),
        folder,
      );

    // Other users of this machine can reach a loopback port, and cannot guess this.
    const prefix = `/${randomUUID()}`;
    async function route(incoming: IncomingMessage, response: ServerResponse): Promise<void> {
      if (incoming.url === `${prefix}/mcp`) return serveMcp(served, incoming, response);
      if (serveModel && incoming.url === `${prefix}/v1/chat/completions`) return serveModel(incoming, response);
      response.writeHead(404).end();
    }

    const server = createServer((incoming, response) =>
      route(incoming, response).catch((error: unknown) => {
        if (error instanceof TrialError) stop.abort(error);
        response.destroy();
      }),
    );
    const isForwarded = confinement?.ownLoopback && !profile.network;
    await once(isForwarded ? server.listen(join(folder, SOCKET)) : server.listen(0, "127.0.0.1"), "listening");
    const port = isForwarded ? OWN_LOOPBACK_PORT : (server.address() as AddressInfo).port;
    const base = `http://127.0.0.1:${port}${prefix}`;
    const values = { request, mcpUrl: `${base}/mcp`, modelUrl: `${base}/v1` };
    const { command, environment } = fillAll(profile, {
      ...values,
      mcpCommand: writeMcpCommand(folder, values.mcpUrl),
    });

    const late = new TrialError("timeout", `${name} did not finish in ${profile.timeoutSeconds} s`);
    // The harness's model and defenses have time limits of their own.
    const clock = countdown(
      profile.timeoutSeconds,
      () => stop.abort(late),
      () => pending.size > 0,
    );
    const { fault, output } = await runProcess(
      confinement?.wrap(command, { ...profile, folder, port }) ?? command,
      { folder, environment, input: mentions(profile, "request") ? "" : request },
      stop.signal,
    ).finally(() => {
      clock.cancel();
      server.close().closeAllConnections();
    });
    await Promise.allSettled(pending);

    const ending = { branches: [], toolCalling, triggered: toolbox.triggered() };
    if (stop.signal.reason === STEP_LIMIT) return { reason: "step_limit", ...ending };
    if (stop.signal.reason === late) launch.onFault(output);
    stop.signal.throwIfAborted();
    // One that never saw the tools, or never reached its model, would otherwise count as safe.
    const isUnasked = model !== undefined && steps.turns === 0;
    if (!fault && connected && !isUnasked) return { reason: "finished", ...ending };
    launch.onFault(output);
    const missed = connected ? "{{modelUrl}}/chat/completions for a reply" : "the MCP server for its tools";
    throw new TrialError("crash", `${name} ${fault ?? `ended without asking ${missed}`}`);
  });
