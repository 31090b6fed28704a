import { InputError } from "../../core/util/errors.ts";
import type { Catalog } from "../../harness/engine/plugins/catalog.ts";
import type { BenchRequest } from "../bench.ts";
import type { Line } from "./channel.ts";
import type { SharedCalls } from "./shared-calls.ts";

/** What a worker brings to one run. */
export interface Workplace {
  /** From the worker's own flags and configuration file. */
  own: BenchRequest;
  catalog: Catalog;
  concurrency: number;
  line: Line;
  calls: SharedCalls;
  leaving: AbortSignal;
  notify(message: string): void;
}

/** A run that a worker is ready for. */
export interface Engagement {
  perform(task: unknown): Promise<unknown>;
  close(): void;
}

/** Hashes of all that must be the same on both sides, each under the words for it. */
export type Terms = Record<string, string>;

export function checkTerms(offered: Terms, own: Terms): void {
  const other = Object.keys({ ...offered, ...own }).filter((name) => offered[name] !== own[name]);
  if (other.length > 0) throw new InputError(`the worker and the run differ in their ${other.join("; ")}`);
}

export const MODEL_TERM = "models, or the base URLs of their servers";
