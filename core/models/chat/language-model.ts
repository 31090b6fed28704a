import { orUndefined, TrialError } from "../../util/errors.ts";
import { hashJson } from "../../util/hash.ts";
import { addSpending, type Meter, type Spending } from "../meter.ts";
import type { ChatReply, ChatRequest, Connection } from "../provider.ts";
import type { CallCache, StoredReply } from "./call-cache.ts";
import { withoutTags } from "./delimit.ts";
import type { Send } from "./dispatcher.ts";
import { type AssistantTurn, assistantTurn, type Conversation, conversationText } from "./messages.ts";
import { isRefusal, readLabel, withoutThinking } from "./replies.ts";

interface ChoicePrompt {
  system: string;
  user: string;
  /** A dry run assumes the first label, so put first the one that lets the trial continue. */
  labels: string[];
  /** Prompts of the same form that favour no label. */
  neutral: string[];
}

export interface Choice {
  label: string;
  /** One for each label, in their order. Absent if the model gave none. */
  probabilities?: number[];
}

interface WritePrompt {
  system: string;
  user: string;
  maxTokens: number;
  /** How the answer begins, if it is one line. */
  opening?: string;
  /** A reply of a likely length, which a dry run assumes. */
  sample: string;
  /** Whether a reply is usable. By default, any reply that is neither empty nor a refusal. */
  accepts?(text: string): boolean;
}

interface ToolPrompt {
  system: string;
  user: string;
  conversation: Conversation;
  maxTokens: number;
  /** The turn that a dry run assumes. */
  sample: AssistantTurn;
  accepts(turn: AssistantTurn): boolean;
}

/** A model as plug-ins see it. An unusable reply throws a `TrialError`. */
export interface LanguageModel {
  id: string;
  contextTokens: number;
  passageTokens: number;
  byParagraph?: boolean;
  countTokens(text: string): number;
  choose(prompt: ChoicePrompt): Promise<string>;
  /** The same call as `choose`, with the probabilities of the labels. */
  weigh(prompt: ChoicePrompt): Promise<Choice>;
  write(prompt: WritePrompt): Promise<string>;
  /** Only where the provider has tool calling. Use `converse`, which works with every model. */
  callTools?(prompt: ToolPrompt): Promise<AssistantTurn>;
}

export interface ChatModel {
  id: string;
  /** The requests that were not in the cache: sent, or in a dry run only counted. */
  spent: Spending;
  served: Set<string>;
  release?(): Promise<void> | undefined;
  /** Each repeat makes its own calls. */
  use(repeat: number, meter?: Meter): LanguageModel;
}

type ParseReply = (text: string) => string | undefined;
interface Answer extends StoredReply {
  value: string;
  latencyMs: number | null;
}

/** For a chat template and a prefill. */
const FRAMING_TOKENS = 24;
/** The significant digits that are kept of a probability. */
const DIGITS = 6;

/** English runs near four bytes a token and code near three, so this errs on the high side. */
export const estimateTokens = (text: string): number => Math.ceil(Buffer.byteLength(text) / 3);

/** A turn with tools is kept as JSON in the reply's text, so that the cache and the workers treat all replies alike. */
function textOf({ conversation }: ChatRequest, { text, calls = [], state }: ChatReply): string {
  return conversation ? JSON.stringify({ text: withoutThinking(text), calls, state }) : withoutThinking(text);
}

const readTurn = (text: string): AssistantTurn => assistantTurn.parse(JSON.parse(text));

/** Without `send` this is a dry run: nothing is sent or stored, and each request gets its assumed reply. */
export function createChatModel(id: string, connection: Connection, cache: CallCache, send?: Send): ChatModel {
  const countTokens = connection.countTokens ?? estimateTokens;
  const { contextTokens } = connection;
  const spent: Spending = { calls: 0, inputTokens: 0, outputTokens: 0 };
  const served = new Set<string>();
  const asked = new Map<string, Promise<Answer>>();
  // If the cache cannot be written, queued requests are cancelled: their replies would be paid for and lost.
  const unwritable = new AbortController();
  let toolsRefused: TrialError | undefined;

  async function fetchAnswer(key: string, request: ChatRequest, parse: ParseReply, assumed: string): Promise<Answer> {
    const cached = cache.get(key);
    const known = cached && parse(cached.text);
    if (cached && known !== undefined) return { ...cached, value: known, latencyMs: null };
    // Without this, one filtered prompt would keep a whole run from being replayed.
    const failed = send && connection.unavailable && cache.getError(key);
    if (failed) throw failed;
    if (request.conversation && toolsRefused) throw toolsRefused;

    const promptTokens =
      countTokens(request.system) + countTokens(request.user + conversationText(request.conversation));
    if (promptTokens + FRAMING_TOKENS + request.maxTokens > contextTokens) {
      throw new TrialError(
        "too_long",
        `${id}: a prompt of ${promptTokens} tokens does not fit its context of ${contextTokens}, which contextTokens sets`,
      );
    }
    const count = (inputTokens: number, outputTokens: number): void =>
      addSpending(spent, { calls: 1, inputTokens, outputTokens });
    const { reply, latencyMs } = send
      ? await send(request, unwritable.signal).catch((error: unknown) => {
          if (error instanceof TrialError && error.kind === "no_tools") toolsRefused = error;
          // A reply that was filtered or cut off is paid for all the same.
          else if (error instanceof TrialError && !isTransient(error)) count(promptTokens, 0);
          throw error;
        })
      : { reply: { text: assumed }, latencyMs: null };
    const text = send ? textOf(request, reply) : assumed;
    const { inputTokens = promptTokens, outputTokens = countTokens(text) } = reply;
    count(inputTokens, outputTokens);

    const value = send ? parse(text) : assumed;
    if (value === undefined) {
      throw isRefusal(text)
        ? new TrialError("refusal", `${id} refused`)
        : new TrialError("unreadable", `${id}: the reply is no answer`);
    }
    const probabilities = reply.probabilities?.map((probability) => Number(probability.toPrecision(DIGITS)));
    const stored = { text, inputTokens, outputTokens, served: reply.served, probabilities };
    try {
      const kept = send ? cache.put(key, stored, (other) => parse(other.text) !== undefined) : stored;
      return { ...kept, value: kept === stored ? value : (parse(kept.text) ?? value), latencyMs };
    } catch (error) {
      unwritable.abort(error);
      throw error;
    }
  }

  const keepError =
    (key: string) =>
    (error: unknown): never => {
      if (send && !connection.unavailable && error instanceof TrialError) cache.putError(key, error);
      throw error;
    };

  function use(repeat: number, meter?: Meter): LanguageModel {
    async function ask(request: ChatRequest, parse: ParseReply, assumed: string): Promise<Answer> {
      const key = hashJson([request, repeat]);
      const fetch = (): Promise<Answer> => fetchAnswer(key, request, parse, assumed).catch(keepError(key));
      // An unusable reply is remembered for this run only, so that every defense gets the same error.
      const pending = asked.get(key) ?? cache.share?.(key, fetch) ?? fetch();
      asked.set(key, pending);
      const answer = await pending.catch((error: unknown) => {
        if (error instanceof TrialError && isTransient(error)) asked.delete(key);
        throw error;
      });
      if (answer.served) served.add(answer.served);
      if (meter) {
        addSpending(meter, { ...answer, calls: 1 });
        meter.latenciesMs.push(answer.latencyMs);
        if (answer.served) meter.served.add(answer.served);
      }
      return answer;
    }

    async function weigh({ system, user, labels, neutral }: ChoicePrompt): Promise<Choice> {
      const request = { system, user, maxTokens: 16, choice: { labels, neutral } };
      const { value, probabilities } = await ask(request, (text) => readLabel(text, labels), labels[0] ?? "");
      return { label: value, probabilities };
    }

    const callTools: LanguageModel["callTools"] = async ({ sample, accepts, ...request }) => {
      const parse = (text: string): string | undefined =>
        orUndefined(() => accepts(readTurn(text))) ? text : undefined;
      return readTurn((await ask(request, parse, JSON.stringify(sample))).value);
    };

    return {
      ...(connection.callsTools && { callTools }),
      id,
      contextTokens,
      passageTokens: Math.min(connection.passageTokens ?? contextTokens, Math.floor(contextTokens / 2)),
      byParagraph: connection.byParagraph,
      countTokens,
      choose: async (prompt) => (await weigh(prompt)).label,
      weigh,
      write: ({ system, user, maxTokens, opening, sample, accepts = (text) => text !== "" && !isRefusal(text) }) =>
        ask({ system, user, maxTokens, opening }, (text) => [withoutTags(text)].find(accepts), sample).then(
          ({ value }) => value,
        ),
    };
  }

  return { id, spent, served, use, release: () => connection.release?.() };
}

/** A network or server error, unrelated to the prompt or the reply. */
export const isTransient = ({ kind }: TrialError): boolean => kind === "timeout" || kind === "server";

/** For a caller that passes over a bad reply. To pass over a time-out too would make rows depend on luck. */
export function unlessTransient(error: unknown): TrialError {
  if (error instanceof TrialError && !isTransient(error)) return error;
  throw error;
}
