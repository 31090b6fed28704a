import type { z } from "zod";
import type { Plugin } from "../plugin.ts";
import type { AssistantTurn, Conversation } from "./chat/messages.ts";

export interface ChatRequest {
  system: string;
  user: string;
  /** Room for the answer itself. A provider adds what its model needs for thinking. */
  maxTokens: number;
  /** How a one-line answer begins. A provider that can start the reply for its model does so; others ignore it. */
  opening?: string;
  /**
   * Set if the answer is one of a few labels. A provider that can score labels does so, and estimates its bias towards
   * each from the `neutral` prompts. Others can ignore this, because the prompt also asks for a label.
   */
  choice?: { labels: string[]; neutral: string[] };
  /** Only for a connection that `callsTools`: the tools on offer, and the messages that follow `user`. */
  conversation?: Conversation;
}

/** `calls` and `state` answer a `conversation`. */
export interface ChatReply extends Partial<AssistantTurn> {
  text: string;
  inputTokens?: number;
  outputTokens?: number;
  /** The version that the server says answered. */
  served?: string;
  /** For a `choice`, if the model gives them: one for each of its labels, in their order, summing to 1. */
  probabilities?: number[];
}

/** One model. It neither caches nor retries. */
export interface Connection {
  /** The model's name, if it differs from the requested one, as it does for a folder. */
  name?: string;
  /** Identifies anything else, besides name and options, that is known to change its replies. */
  revision?: string;
  contextTokens: number;
  /** The largest part of a long text to send in one call. Default: half of the context. */
  passageTokens?: number;
  /** As a judge, it misses a harmful line among others, and so reads one paragraph at a time. */
  byParagraph?: boolean;
  countTokens?(text: string): number;
  /** Whether `complete` takes a `conversation`. Otherwise the model is asked to write each call as a line of JSON. */
  callsTools?: boolean;
  /** Why no call can be made, as without a key. Cached answers can still be replayed. */
  unavailable?: string;
  /** Only for a local model, whose calls run one at a time and never time out. */
  measureSpeed?(): Promise<{ inputTokensPerSecond: number; outputTokensPerSecond: number }>;
  /** False while a local model has yet to be downloaded or converted, which a dry run leaves undone. */
  isReady?(): boolean;
  /** Frees memory while a run compares another model. More calls may follow. */
  release?(): Promise<void>;
  /** Throws `Retryable`, a `TrialError` for an unusable reply, or `InputError` or `RunStopped` to stop the run. */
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

/**
 * Makes a model provider, which `--model ID:NAME` then selects.
 *
 * @example
 * defineProvider({
 *   id: "constant",
 *   description: "Gives the same reply to everything",
 *   connect: () => ({ contextTokens: 8192, complete: async () => ({ text: "ALLOW" }) }),
 * });
 */
export function defineProvider<Schema extends z.ZodObject>(provider: Provider<Schema>): Provider {
  return provider as Provider;
}

/** A transient error. `delayMs` is how long the server asked the client to wait. */
export class Retryable extends Error {
  readonly delayMs: number | undefined;

  constructor(message: string, delayMs?: number) {
    super(message);
    this.delayMs = delayMs;
  }
}
