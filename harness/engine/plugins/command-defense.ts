import { readFileSync, statSync } from "node:fs";
import { resolve } from "node:path";
import pLimit from "p-limit";
import { z } from "zod";
import { InputError, problemsOf, TrialError } from "../../../core/util/errors.ts";
import { hashJson, sha256 } from "../../../core/util/hash.ts";
import type { Defense, Hooks } from "./defense.ts";
import { type LineProcess, startProcess } from "./line-process.ts";
import { BOUNDARIES, type Boundary } from "./plugin.ts";
import { answerOf, HOOK_NAMES, pluginId, timeoutSeconds } from "./shapes.ts";
import { countdown, createFuse, DEFAULT_TIMEOUT_SECONDS, hangFuse, hung } from "./timeouts.ts";

export interface CommandSpec {
  id: string;
  stage: Boundary;
  /** The program and its arguments. No shell reads them. */
  command: string[];
  description?: string;
  /** The hooks to send. By default all of the stage's. */
  hooks?: string[];
  timeoutSeconds?: number;
}

export const commandSpec = z
  .strictObject({
    id: pluginId,
    stage: z.enum(BOUNDARIES),
    command: z.array(z.string().min(1), "must be a list, such as [python3, guard.py]").min(1),
    description: z.string().optional(),
    hooks: z.array(z.string()).min(1).optional(),
    timeoutSeconds,
  })
  .refine(({ stage, hooks = [] }) => hooks.every((hook) => (HOOK_NAMES[stage] as string[]).includes(hook)), {
    path: ["hooks"],
    error: "must be hooks of its stage",
  })
  .refine(({ stage, hooks }) => stage !== "runtime" || !hooks || hooks.includes("beforeCall"), {
    path: ["hooks"],
    error: "must include beforeCall",
  });

const SPEC = Symbol("command");

/** What a defense was made from, if it is a command. */
export const commandOf = (value: unknown): CommandSpec | undefined =>
  (value as { [SPEC]?: CommandSpec } | null | undefined)?.[SPEC];

function isFile(path: string): boolean {
  try {
    return statSync(path).isFile();
  } catch {
    return false;
  }
}

/** A file counts by its content and not by its path, also as the value of `--flag=FILE`. */
function identityOf(argument: string, folder: string): unknown {
  const [, flag = "", value = ""] = /^(-[^=]*=)?(.*)$/s.exec(argument) ?? [];
  const path = resolve(folder, value);
  return isFile(path) ? [flag, sha256(readFileSync(path))] : argument;
}

const reply = z.looseObject({ id: z.int(), error: z.string().optional() });

/** Neither message quotes the line, which may hold a skill's text. */
function parseReply(line: string, id: number): z.output<typeof reply> {
  let value: unknown;
  try {
    value = JSON.parse(line);
  } catch {
    throw new Error("the command wrote a line that is not JSON (logs belong on standard error)");
  }
  const { data } = reply.safeParse(value);
  if (data?.id !== id) throw new Error("the command's reply does not carry the id of the request");
  return data;
}

/** The process starts in `folder` at the first request, and again after each fault. */
export function openCommand(spec: CommandSpec, folder: string): { defense: Defense; hash: string; close(): void } {
  const { id, stage, command, hooks = HOOK_NAMES[stage], timeoutSeconds: seconds = DEFAULT_TIMEOUT_SECONDS } = spec;
  // One request at a time, so that a fault is charged to the trial that caused it.
  const inTurn = pLimit(1);
  const hangs = hangFuse(id);
  const crashes = createFuse(id, "failed", { inARow: 10, inAll: Number.POSITIVE_INFINITY });
  let current: LineProcess | undefined;
  let requests = 0;
  let trials = 0;

  async function ask(trial: { id: number; child?: LineProcess }, hook: string, input: unknown): Promise<unknown> {
    hangs.check();
    crashes.check();
    if (trial.child?.isAlive() === false) throw new Error("the command was restarted, and lost this trial's state");
    if (!current?.isAlive()) current = startProcess(command, folder);
    const child = current;
    trial.child = child;
    const request = { id: ++requests, trial: trial.id, stage, hook, input };
    const clock = countdown(seconds, () => child.end(hung(id, hook, seconds)));
    let answer: z.output<typeof reply>;
    try {
      answer = parseReply(await child.exchange(JSON.stringify(request)), request.id);
    } catch (error) {
      child.end();
      (error instanceof TrialError ? hangs : crashes).failed(hook);
      throw error;
    } finally {
      clock.cancel();
    }
    hangs.answered(hook);
    crashes.answered(hook);
    if (answer.error !== undefined) throw new Error(answer.error);
    return answerOf(id, hook, answer);
  }

  const defense = {
    [SPEC]: spec,
    id,
    stage,
    description: spec.description ?? "An external command",
    create() {
      const trial = { id: ++trials };
      const entries = hooks.map((hook) => [hook, (input: unknown) => inTurn(() => ask(trial, hook, input))]);
      return Object.fromEntries(entries) as Hooks[Boundary];
    },
  };
  const hash = hashJson([id, stage, hooks, command.map((argument) => identityOf(argument, folder))]);
  return { defense, hash, close: () => current?.end() };
}

/**
 * A defense in any language: a program that answers each JSON line on its standard input with one of its own.
 *
 * @example
 * commandDefense({ id: "guard", stage: "runtime", command: ["python3", "guard.py"] });
 */
export function commandDefense(spec: CommandSpec): Defense {
  const parsed = commandSpec.safeParse(spec);
  if (!parsed.success) throw new InputError(`commandDefense: ${problemsOf(parsed.error)}.`);
  return openCommand(parsed.data, process.cwd()).defense;
}
