import { z } from "zod";
import { orUndefined } from "../../util/errors.ts";
import { createFetch } from "../http.ts";

/** Servers that imitate an API leave fields out, or give null for them. */
export const lenient = <T>(schema: z.ZodType<T>) => schema.optional().catch(undefined);

const text = lenient(z.string());
const errorShape = z.object({
  message: text,
  code: lenient(z.union([z.string(), z.number()])),
  type: text,
  /** Google's reasons, quotas and delays. */
  details: z.unknown().optional(),
  /** OpenRouter's. `raw` is the error of the provider behind it. */
  metadata: lenient(z.object({ raw: text, error_type: text, limit_source: text, reasons: z.unknown().optional() })),
});
const withError = z.object({ error: z.unknown().optional() });
const bodyShape = withError.extend({ choices: lenient(z.array(withError)) });

export class ErrorReply extends Error {
  readonly status: number;
  readonly headers: Headers;
  readonly error: z.output<typeof errorShape>;

  constructor({ ok, status, headers }: Response, reported: unknown) {
    super("the server reported an error");
    const error = errorShape.safeParse(reported).data ?? {};
    const whole = typeof reported === "string" ? reported : JSON.stringify(reported);
    this.error = { ...error, message: error.message ?? whole };
    this.headers = headers;
    // A gateway sends 200 before its model has answered, and then gives the true status as the error's code.
    const code = Number(error.code);
    this.status = ok ? (code >= 400 && code < 600 ? code : 502) : status;
  }
}

/**
 * The `fetch` for a provider's SDK. It throws an `ErrorReply`, because the SDKs drop an error that comes with status
 * 200 or in another form than their own. It has no time limit: the caller's signal is the only one.
 */
export async function createApiFetch(env: NodeJS.ProcessEnv): Promise<typeof fetch> {
  const send = await createFetch(env, { headersTimeout: 0, bodyTimeout: 0, sameOrigin: true });
  return async (url, init) => {
    const response = await send(url, init);
    const body = await response.text();
    // Google's OpenAI-compatible server puts an error in a list.
    const json: unknown = orUndefined(() => [JSON.parse(body)].flat()[0]);
    const { error, choices } = bodyShape.safeParse(json).data ?? {};
    const reported = error || choices?.[0]?.error;
    if (reported || !response.ok) throw new ErrorReply(response, reported || json || body);
    return new Response(body, { headers: [...response.headers] });
  };
}
