import type { z } from "zod";
import type { Plugin } from "../plugin.ts";

export { ROLES, type Role } from "../plugin.ts";

export interface ChatRequest {
  system: string;
  user: string;
  /** Room for the answer itself. A provider adds what its model needs for thinking. */
  maxTokens: number;
  /** How a one-line answer begins. A provider that can start the reply for its model does so; others ignore it. */
  opening?: string;
  /**
   * Set where the answer is one of a few labels. A provider that can score labels does so, and takes its bias towards
   * each from the `neutral` prompts, which favour none. Others can ignore this: the prompt asks for a label too.
   */
  choice?: { labels: string[]; neutral: string[] };
}

export interface ChatReply {
  text: string;
  inputTokens?: number;
  outputTokens?: number;
  /** The version that the server says answered. */
  served?: string;
}

/** One model. It neither caches nor retries. */
export interface Connection {
  /** Where it differs from the name that was asked for, as for a folder. */
  name?: string;
  /** All that is known beforehand, other than name and options, to change its answers. */
  revision?: string;
  contextTokens: number;
  /** The most of a long text that it should be asked about at once. By default half of its context. */
  passageTokens?: number;
  countTokens?(text: string): number;
  /** Why no call can be made, as without a key. Cached answers can still be replayed. */
  unavailable?: string;
  /** For a model on this machine, which is asked one thing at a time and never timed out. */
  measureSpeed?(): Promise<{ inputTokensPerSecond: number; outputTokensPerSecond: number }>;
  /** Throws `Retryable`, a `TrialError` for a reply that is no answer, or `InputError` or `RunStopped` to stop the run. */
  complete(request: ChatRequest, signal: AbortSignal): Promise<ChatReply>;
}

export interface ProviderContext {
  env: Record<string, string | undefined>;
  cacheDir: string;
  notify(message: string): void;
}

export interface Provider<Schema extends z.ZodObject = z.ZodObject> extends Plugin<Schema> {
  /** The model to use where the user names none. */
  defaultName?: string;
  connect(name: string, options: z.output<Schema>, context: ProviderContext): Connection | Promise<Connection>;
}

export function defineProvider<Schema extends z.ZodObject>(provider: Provider<Schema>): Provider {
  return provider as Provider;
}

/** A fault that may pass. `delayMs` is how long the server asked to be left alone. */
export class Retryable extends Error {
  readonly delayMs: number | undefined;

  constructor(message: string, delayMs?: number) {
    super(message);
    this.delayMs = delayMs;
  }
}
