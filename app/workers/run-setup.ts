import { InputError } from "../../core/util/errors.ts";
import type { Catalog } from "../../harness/engine/stage.ts";
import type { BenchRequest } from "../bench.ts";
import type { Channel } from "./channel.ts";
import type { SharedCalls } from "./shared-calls.ts";

export interface RunContext {
  /** From the worker's own flags and configuration file. */
  own: BenchRequest;
  catalog: Catalog;
  concurrency: number;
  channel: Channel;
  calls: SharedCalls;
  leaving: AbortSignal;
  notify(message: string): void;
}

export interface JobRunner {
  perform(task: unknown): Promise<unknown>;
  close(): void;
}

/** Hashes of everything that must match between coordinator and worker, keyed by its name in error messages. */
export type SetupHashes = Record<string, string>;

export function checkSetup(offered: SetupHashes, own: SetupHashes): void {
  const differing = Object.keys({ ...offered, ...own }).filter((name) => offered[name] !== own[name]);
  if (differing.length > 0) throw new InputError(`the worker and the run differ in their ${differing.join("; ")}`);
}

export const MODELS_LABEL = "models, or the base URLs of their servers";
