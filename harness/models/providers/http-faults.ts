import { Retryable } from "../../plugins/provider.ts";
import { InputError, RunStopped, TrialError } from "../../util/errors.ts";

export interface HttpFault {
  model: string;
  keyVariable: string;
  key: string | undefined;
  /** Absent where no reply came. */
  status: number | undefined;
  message: string;
  delayMs: number | undefined;
  badKey?: boolean;
  quotaSpent?: boolean;
  filtered?: boolean;
  /** What the SDK threw. */
  error?: unknown;
}

const TOO_LONG =
  /context[ _](?:length|size|window)|too many tokens|token count.{0,40}exceeds|maximum number of tokens/i;

/** A system's code for a fault, such as ECONNREFUSED. Unlike a message, it holds no address and no key. */
function codeOf(error: unknown): string | undefined {
  if (!(error instanceof Error)) return undefined;
  return "code" in error && typeof error.code === "string" ? error.code : codeOf(error.cause);
}

export const notAReply = (): Retryable => new Retryable("the server's reply is not in the API's form");

/** What an HTTP failure means for a run. A server's own words reach the terminal only, and never with the key. */
export function classify(fault: HttpFault): Error {
  const { model, status, key } = fault;
  const said = (key ? fault.message.replaceAll(key, "[key]") : fault.message).slice(0, 400);
  // The reply to a bad key quotes part of it.
  if (fault.badKey || status === 401)
    return new InputError(`${model}: the server refused the key. Check ${fault.keyVariable}.`);
  if (fault.quotaSpent || status === 402) return new RunStopped(`${model}: the quota is spent (${said})`);
  if (fault.filtered) return new TrialError("filtered", `${model}: the provider's filter blocked the prompt`);
  if (fault.error instanceof SyntaxError) return notAReply();
  if (status === undefined)
    return new Retryable(`no reply from the server (${codeOf(fault.error) ?? "cause unknown"})`);
  // A request above the account's tokens a minute gets a 429 that no wait cures.
  const tooLarge = status === 413 || (status === 429 && /Request too large/.test(fault.message));
  if (!tooLarge && (status >= 500 || [408, 409, 429].includes(status)))
    return new Retryable(`HTTP ${status}`, fault.delayMs);
  if (tooLarge || TOO_LONG.test(fault.message)) {
    return new TrialError(
      "too_long",
      `${model}: the prompt is too long for the server; lower its contextTokens option`,
    );
  }
  if (status === 404) return new InputError(`${model}: unknown model, or a wrong base URL (${said})`);
  if (status === 403)
    return new InputError(`${model}: the key in ${fault.keyVariable} may not use this model (${said})`);
  return new InputError(`${model}: the server refused the request with HTTP ${status} (${said})`);
}

/** `Retry-After` holds seconds or a date. */
export function retryAfterMs(headers: Headers | undefined): number | undefined {
  const [exact, plain] = [headers?.get("retry-after-ms"), headers?.get("retry-after")];
  const delays = [
    exact ? Number(exact) : Number.NaN,
    plain ? Number(plain) * 1000 : Number.NaN,
    Date.parse(plain ?? "") - Date.now(),
  ];
  return delays.find(Number.isFinite);
}
