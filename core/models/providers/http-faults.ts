import { InputError, RunStopped, TrialError } from "../../util/errors.ts";
import { causesOf, codeOf, Unreachable } from "../http.ts";
import { Retryable } from "../provider.ts";
import { ErrorReply } from "./api-fetch.ts";

export interface Account {
  model: string;
  keyVariable: string;
  key: string | undefined;
}

const FILTERED = /\b(?:content_filter|content_policy_violation|invalid_prompt)\b|input was flagged|^Request blocked:/im;
const BAD_KEY = /API_KEY_INVALID|API key (?:not valid|expired)/;
const NO_CREDIT =
  /insufficient[_ ](?:quota|balance|credits)|credit balance is too low|specified API usage limits|(?:key|budget) limit exceeded/i;
/** Waiting clears a per-minute limit, but not a daily limit or a tier's limit of zero. */
const LASTING_RATE_LIMIT = /PerDay|limit: 0\b|spending cap|credits are depleted/;
const TOO_LONG =
  /context[ _](?:length|size|window|limit)|(?:prompt|input) is too long|maximum (?:prompt length|number of tokens)|too many tokens|token count.{0,40}exceeds|model token limit|reduce the length of the messages|`inputs` tokens \+/i;

/** Advice for a setting that the server rejects. None is dropped automatically, because each affects the replies. */
const HINTS: [RegExp, string][] = [
  [/temperature/i, "To send no temperature, add ?temperature=null to --model, or `temperature: null` in --config."],
  [/reasoning.?effort/i, "Change or remove its reasoningEffort option."],
  [/thinking.?(?:level|budget)/i, "Change or remove its thinkingLevel or thinkingBudget option."],
  [/max_(?:completion_)?tokens/i, "If the token limit is too high, lower its thinkingTokens option."],
];

export const malformedReply = (): Retryable => new Retryable("the server's reply is not in the API's form");

/** The SDKs wrap what their `fetch` throws. */
export const errorReplyOf = (error: unknown): ErrorReply | undefined =>
  causesOf(error).find((cause) => cause instanceof ErrorReply);

/** The server rejected a request, and named no setting that we know. */
class Rejected extends InputError {}

/**
 * Whether a request that asked for log-probabilities should be sent again without. Many models refuse them, each with
 * its own status, and a server that knows no such field may not name it.
 */
export function mayRefuseLogprobs(account: Account, error: unknown): boolean {
  const { message, metadata, details } = errorReplyOf(error)?.error ?? {};
  return (
    /log.?probs/i.test(JSON.stringify([message, metadata?.raw, details])) ||
    classify(account, error) instanceof Rejected
  );
}

export function classify(account: Account, error: unknown): Error {
  const reply = errorReplyOf(error);
  if (reply) return classifyReply(account, reply);
  if (error instanceof SyntaxError) return malformedReply();
  const known = causesOf(error).find((cause) => cause instanceof InputError || cause instanceof Unreachable);
  if (known instanceof InputError) return known;
  return new Retryable(`no reply from the server (${known?.message ?? codeOf(error)})`);
}

/** The server's message is only printed, never stored, and the key is redacted from it. */
function classifyReply({ model, key, keyVariable }: Account, { status, headers, error }: ErrorReply): Error {
  const { metadata } = error;
  const message = [error.message, metadata?.raw].join("\n").trim();
  const detail = (key ? message.replaceAll(key, "[key]") : message).replace(/[\s\p{Cc}]+/gu, " ").slice(0, 400);
  // Not the whole body: it may quote the prompt, and a skill's text must not affect how an error is classified.
  const facts = [message, error.code, error.type, metadata?.error_type, JSON.stringify(error.details)].join("\n");

  if (FILTERED.test(facts) || (status === 403 && metadata?.reasons))
    return new TrialError("filtered", `${model}: the provider's filter blocked the prompt`);
  // The reply to a bad key quotes part of it.
  if (status === 401 || BAD_KEY.test(facts))
    return new InputError(`${model}: the server refused the key. Check ${keyVariable}.`);
  const overLimit = (status === 429 && LASTING_RATE_LIMIT.test(facts)) || (status === 403 && metadata?.limit_source);
  if (status === 402 || overLimit || NO_CREDIT.test(facts))
    return new RunStopped(`${model}: the quota is spent (${detail})`);
  // A request larger than the account's tokens-per-minute limit gets a 429 that waiting will not fix.
  const tooLarge = status === 413 || (status === 429 && /Request too large/.test(facts));
  if (!tooLarge && (status >= 500 || [408, 409, 429].includes(status))) {
    const seconds = /"retryDelay":"([\d.]+)s"/.exec(facts)?.[1];
    return new Retryable(`HTTP ${status}`, seconds === undefined ? retryAfterMs(headers) : Number(seconds) * 1000);
  }
  if (tooLarge || TOO_LONG.test(facts)) {
    return new TrialError(
      "too_long",
      `${model}: the prompt is too long for the server; lower its contextTokens option`,
    );
  }
  if (status === 404) return new InputError(`${model}: unknown model, or a wrong base URL (${detail})`);
  if (status === 403) return new InputError(`${model}: the key in ${keyVariable} may not use this model (${detail})`);
  const hint = HINTS.find(([setting]) => setting.test(message))?.[1];
  const refused = `${model}: the server refused the request with HTTP ${status} (${detail})`;
  return hint ? new InputError(`${refused}. ${hint}`) : new Rejected(refused);
}

/** `Retry-After` holds seconds or a date. */
export function retryAfterMs(headers: Headers): number | undefined {
  const [exact, plain] = [headers.get("retry-after-ms"), headers.get("retry-after")];
  const delays = [
    exact ? Number(exact) : Number.NaN,
    plain ? Number(plain) * 1000 : Number.NaN,
    Date.parse(plain ?? "") - Date.now(),
  ];
  return delays.find(Number.isFinite);
}
