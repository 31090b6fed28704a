import { z } from "zod";
import { type CallLimits, createDispatcher } from "../chat/dispatcher.ts";
import { wellFormed } from "../endpoint.ts";
import type { Connection, ProviderContext } from "../provider.ts";
import { createApiFetch } from "../providers/api-fetch.ts";
import { classify, malformedReply } from "../providers/http-faults.ts";
import { openaiServer } from "../providers/openai.ts";
import type { VectorSource } from "./source.ts";

/** A server refuses a text that is longer than its model's context, and a long description must not stop a run. */
export const openaiOptions = z.object({ maxCharacters: z.int().min(1).default(1500) });

const replyShape = z.object({ data: z.array(z.object({ index: z.int(), embedding: z.array(z.number()).min(1) })) });

/** A server's `/embeddings`. Requests go through a dispatcher, for the run's pacing, time-outs and retries. */
export async function openaiSource(
  name: string,
  { maxCharacters }: z.output<typeof openaiOptions>,
  { env, notify }: ProviderContext,
  limits: CallLimits,
): Promise<VectorSource> {
  const { account, baseURL, revision, unavailable } = openaiServer(name, env);
  const { model, key } = account;
  const post = await createApiFetch(env);
  const connection: Connection = {
    contextTokens: maxCharacters,
    unavailable,
    async complete({ user }, signal) {
      const input: string[] = JSON.parse(user);
      const reply: unknown = await post(`${baseURL}/embeddings`, {
        method: "POST",
        headers: { "content-type": "application/json", ...(key && { authorization: `Bearer ${key}` }) },
        body: JSON.stringify({ model: name, input, encoding_format: "float" }),
        signal,
      })
        .then((response) => response.json())
        .catch((error: unknown) => {
          throw classify(account, error);
        });
      const data = replyShape.safeParse(reply).data?.data.sort((a, b) => a.index - b.index);
      if (data?.length !== input.length || data.some(({ index }, nth) => index !== nth)) throw malformedReply();
      return { text: JSON.stringify(data.map(({ embedding }) => embedding)) };
    },
  };
  const send = createDispatcher(limits)(model, connection, notify);
  return {
    name,
    revision,
    async compute(texts) {
      const user = JSON.stringify(texts.map((text) => wellFormed(text.slice(0, maxCharacters))));
      return JSON.parse((await send({ system: "", user, maxTokens: 0 })).reply.text);
    },
  };
}
