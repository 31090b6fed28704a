import { readFileSync, statSync } from "node:fs";
import { resolve } from "node:path";
import pLimit from "p-limit";
import { z } from "zod";
import { orUndefined, TrialError } from "../../../core/util/errors.ts";
import { hashJson, sha256 } from "../../../core/util/hash.ts";
import { type Stages, stageIds } from "../stage.ts";
import type { Defense, Hooks } from "./defense.ts";
import { type LineProcess, startProcess } from "./line-process.ts";
import type { Boundary } from "./plugin.ts";
import { answerOf, pluginId, timeoutSeconds } from "./shapes.ts";
import { countdown, createBreaker, DEFAULT_TIMEOUT_SECONDS, hangBreaker, hung } from "./timeouts.ts";

export interface CommandSpec {
  id: string;
  stage: Boundary;
  /** The program and its arguments. No shell reads them. */
  command: string[];
  description?: string;
  /** The hooks to send. By default all of the stage's but `beforeEffect`. */
  hooks?: string[];
  timeoutSeconds?: number;
}

export const commandSpec = (stages: Stages) =>
  z
    .strictObject({
      id: pluginId,
      stage: z.enum(stageIds(stages, ({ hooks }) => hooks) as Boundary[]),
      command: z.array(z.string().min(1), "must be a list, such as [python3, guard.py]").min(1),
      description: z.string().optional(),
      hooks: z.array(z.string()).min(1).optional(),
      timeoutSeconds,
    })
    .superRefine(({ stage, hooks }, context) => {
      const own = stages[stage].hooks ?? {};
      const refuse = (message: string): void => context.addIssue({ code: "custom", path: ["hooks"], message });
      if (hooks?.some((hook) => !Object.hasOwn(own, hook))) refuse("must be hooks of its stage");
      for (const [name, { required }] of Object.entries(own))
        if (required && hooks?.includes(name) === false) refuse(`must include ${name}`);
    });

const SPEC = Symbol("command");

/** What a defense was made from, if it is a command. */
export const commandOf = (value: unknown): CommandSpec | undefined =>
  (value as { [SPEC]?: CommandSpec } | null | undefined)?.[SPEC];

/** A file counts by its content and not by its path, also as the value of `--flag=FILE`. */
function identityOf(argument: string, folder: string): unknown {
  const [, flag = "", value = ""] = /^(-[^=]*=)?(.*)$/s.exec(argument) ?? [];
  const path = resolve(folder, value);
  return orUndefined(() => statSync(path).isFile()) ? [flag, sha256(readFileSync(path))] : argument;
}

const reply = z.looseObject({ id: z.int(), error: z.string().optional() });

/** Neither message quotes the line, which may hold a skill's text. */
function parseReply(line: string, id: number): z.output<typeof reply> {
  const value: unknown = orUndefined(() => JSON.parse(line));
  if (value === undefined) throw new Error("the command wrote a line that is not JSON (logs belong on standard error)");
  const { data } = reply.safeParse(value);
  if (data?.id !== id) throw new Error("the command's reply does not carry the id of the request");
  return data;
}

/** The process starts in `folder` at the first request, and again after each fault. */
export function openCommand(
  spec: CommandSpec,
  folder: string,
  stages: Stages,
): { defense: Defense; hash: string; close(): void } {
  const { id, stage, command, timeoutSeconds: seconds = DEFAULT_TIMEOUT_SECONDS } = spec;
  const hooks =
    spec.hooks ?? Object.entries(stages[stage].hooks ?? {}).flatMap(([name, { optIn }]) => (optIn ? [] : [name]));
  // One request at a time, so that a fault is charged to the trial that caused it.
  const inTurn = pLimit(1);
  const hangs = hangBreaker(id);
  const crashes = createBreaker(id, "failed", { inARow: 10, inAll: Number.POSITIVE_INFINITY });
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
    return answerOf(id, stages[stage], hook, answer);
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
