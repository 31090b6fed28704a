import { readFileSync, realpathSync } from "node:fs";
import { availableParallelism } from "node:os";
import { isAbsolute, resolve } from "node:path";
import pLimit from "p-limit";
import type { Agent } from "../../../../core/sandbox/agent.ts";
import { InputError, orUndefined, TrialError, unknownName } from "../../../../core/util/errors.ts";
import { hashJson, sha256 } from "../../../../core/util/hash.ts";
import { once } from "../../../../core/util/memo.ts";
import type { Notify } from "../../../../core/util/terminal.ts";
import { createBreaker } from "../../../engine/plugins/timeouts.ts";
import { findConfinement } from "./confinement.ts";
import { type Launch, runAgent } from "./driver.ts";
import { findProgram, isFile } from "./find-program.ts";
import { opencode } from "./opencode.ts";
import { runProcess } from "./process.ts";
import { type AgentProfile, mentions } from "./profile.ts";
import { servedSkills } from "./served-skills.ts";
import { withTrialFolder } from "./trial-folder.ts";

const BUILT_IN: Record<string, { profile: AgentProfile; install: string }> = {
  opencode: { profile: opencode, install: "npm install --global opencode-ai@1.19.5" },
};

const CONFINED =
  'It runs confined, in an empty folder. It sees the files that its command names, from the configuration file\'s folder, and those under "readable". To reach anything but the harness it needs "network: true".';

/** The agent that the user named, and the profiles of a configuration file in `folder`. */
export interface AgentChoice {
  name: string;
  profiles: Record<string, AgentProfile>;
  folder: string;
}

export interface OpenAgent {
  agent: Agent;
  /** Changes with the program and its profile. It holds no path and no value of the user's variables. */
  version: string;
  usesModel: boolean;
}

function passedOn({ variables }: AgentProfile, name: string): Record<string, string> {
  const unset = variables.find((variable) => !process.env[variable]);
  if (unset) throw new InputError(`The agent ${name} is to get the variable ${unset}, which is not set.`);
  return Object.fromEntries(variables.map((variable) => [variable, process.env[variable] ?? ""]));
}

/** The profile with real paths. The program, and each argument that is a file, can be read. */
export function located(profile: AgentProfile, name: string, folder: string): AgentProfile {
  const [given = "", ...rest] = profile.command;
  const found = findProgram(given, folder);
  if (!found) {
    const advice = BUILT_IN[name] ? ` Install it with: ${BUILT_IN[name].install}` : "";
    throw new InputError(`Cannot find the program ${given} of the agent ${name}.${advice}`);
  }
  const fileOf = (path: string): string | undefined => (isFile(path) ? realpathSync(path) : undefined);
  // A bare word is a subcommand, such as opencode's `run`, even where a file has that name.
  const files = rest.map((argument) => (/[./]/.test(argument) ? fileOf(resolve(folder, argument)) : undefined));
  const readable = profile.readable.flatMap((path) => {
    const real = orUndefined(() => realpathSync(resolve(folder, path)));
    if (!real) throw new InputError(`The agent ${name} is to read ${path}, which does not exist.`);
    return [real, resolve(folder, path)];
  });
  const program = realpathSync(found);
  // Python finds its virtual environment by the link that it was started through.
  const started = readable.some((path) => found.startsWith(`${path}/`)) ? found : program;
  return {
    ...profile,
    command: [started, ...rest.map((argument, index) => files[index] ?? argument)],
    readable: [...new Set([...readable, program, ...files.flatMap((file) => file ?? [])])],
  };
}

async function printedVersion({ name, profile, confinement }: Launch): Promise<string> {
  const command = [profile.command[0] ?? "", "--version"];
  const { fault, output } = await withTrialFolder((folder) =>
    runProcess(
      confinement?.wrap(command, { ...profile, folder, port: 1024 }) ?? command,
      { folder, environment: profile.environment, input: "" },
      AbortSignal.timeout(profile.timeoutSeconds * 1000),
    ),
  );
  if (fault) throw new InputError(`${name} --version ${fault}: ${output.trim()}`);
  return output.trim();
}

/** Checks that the agent can run here, and safely. Only a built-in profile is known to turn the agent's own tools off. */
export async function openAgent({ name, profiles, folder }: AgentChoice, notify: Notify): Promise<OpenAgent> {
  const taken = Object.keys(profiles).find((own) => Object.hasOwn(BUILT_IN, own));
  if (taken) throw new InputError(`${taken} is a built-in agent. Give your profile another name.`);
  const isBuiltIn = Object.hasOwn(BUILT_IN, name);
  const given = isBuiltIn ? BUILT_IN[name]?.profile : Object.hasOwn(profiles, name) && profiles[name];
  if (!given) throw unknownName("agent", name, Object.keys({ ...BUILT_IN, ...profiles }));
  if (process.platform === "win32") throw new InputError("Outside agents need Linux or macOS. On Windows, use WSL 2.");

  const profile = located(given, name, folder);
  const secrets = passedOn(profile, name);
  const confinement = await withTrialFolder(findConfinement);
  if (typeof confinement === "string") {
    if (!isBuiltIn) throw new InputError(`Only a built-in agent may run unconfined, and ${confinement}.`);
    notify(`${name} runs unconfined, with only its own settings to keep its tools off: ${confinement}.`);
  }
  let lastOutput = "";
  const showFault = once(() => {
    notify(`${name} failed. The end of its output: ${lastOutput.trim() || "(none)"}`);
    if (!isBuiltIn) notify(CONFINED);
  });
  const launch: Launch = {
    name,
    profile: { ...profile, environment: { ...profile.environment, ...secrets } },
    confinement: typeof confinement === "string" ? undefined : confinement,
    onFault(output) {
      lastOutput = Object.values(secrets).reduce((text, secret) => text.replaceAll(secret, "…"), output);
      showFault();
    },
  };

  // More at once would slow each other, and so use up their time limits.
  const inTurn = pLimit(availableParallelism());
  const faults = createBreaker(name, "failed", { inARow: 10, inAll: Number.POSITIVE_INFINITY });
  const agent: Agent = {
    name,
    drive:
      (workflow, model, { stepLimit, skillTokens }) =>
      (caller) =>
        inTurn(async () => {
          faults.check();
          const assignment = {
            request: workflow.request,
            skills: servedSkills(workflow, skillTokens),
            model,
            stepLimit,
          };
          const ending = await runAgent(launch, assignment, caller).catch((error: unknown) => {
            if (error instanceof TrialError && ["crash", "timeout"].includes(error.kind)) faults.failed("run");
            throw error;
          });
          faults.answered("run");
          return ending;
        }),
  };
  const byContent = profile.command.map((word) =>
    isAbsolute(word) && isFile(word) ? sha256(readFileSync(word)) : word,
  );
  const version = isBuiltIn
    ? await printedVersion(launch)
    : hashJson([byContent, given.environment, given.variables, given.network]).slice(0, 16);
  return { agent, version, usesModel: mentions(given, "modelUrl") };
}
