import { brotliCompressSync, brotliDecompressSync, constants } from "node:zlib";
import { z } from "zod";
import { storedError, storedReply } from "../../core/models/chat/call-cache.ts";
import { MAX_DELAY_MS } from "../../core/models/chat/dispatcher.ts";
import { problemsOf } from "../../core/util/errors.ts";
import { packageVersion } from "../package.ts";
import { hashWithImports, sourceGraph, WORKER_ENTRY } from "../source-graph.ts";

export const hash = z.string().regex(/^[\da-f]{64}$/);
const count = z.number().nonnegative();
const shortText = z.string().transform((text) => text.slice(0, 2000));

/** A model call, identified by hashes so that no prompt is sent. */
const call = { model: hash, key: hash };
export const answer = z.object({ reply: storedReply.optional(), error: storedError.optional() });
const spending = z.object({ calls: count, inputTokens: count, outputTokens: count });

/** Messages from a worker to a coordinator. `hello` and the envelope must not change: other releases rely on them. */
export const request = z.discriminatedUnion("kind", [
  z.object({
    kind: z.literal("hello"),
    name: shortText,
    version: shortText,
    code: shortText,
    plugins: shortText.optional(),
    slots: z.int().min(1),
  }),
  z.object({ kind: z.literal("ready") }),
  z.object({ kind: z.literal("ping") }),
  z.object({ kind: z.literal("leave"), why: z.enum(["refused", "input", "fault", "stopped"]), reason: shortText }),
  z.object({ kind: z.literal("need"), hash }),
  z.object({ kind: z.literal("keep"), items: z.array(z.unknown()) }),
  z.object({ kind: z.literal("result"), job: hash, result: z.unknown() }),
  z.object({ kind: z.literal("claim"), ...call }),
  // `replaces` is set when the call was repeated because the cached reply was unusable.
  z.object({ kind: z.literal("settle"), ...call, ...answer.shape, replaces: z.boolean(), spent: spending }),
  z.object({ kind: z.literal("turn"), id: shortText }),
  z.object({ kind: z.literal("hold"), id: shortText, ms: count.max(MAX_DELAY_MS) }),
]);
export type Request = z.output<typeof request>;
export type RequestOf<Kind extends Request["kind"]> = Extract<Request, { kind: Kind }>;

export const envelope = z.object({ from: z.uuid(), number: z.int(), request: z.unknown() });
export const reply = z.object({ number: z.int(), value: z.unknown().optional(), dismissed: shortText.optional() });
export const helloReply = z
  .object({ refused: shortText })
  .or(z.object({ offer: z.looseObject({ command: z.string() }) }));

/** Must match between coordinator and worker before any job is sent. */
export const release = (): { version: string; code: string } => ({
  version: packageVersion(),
  code: hashWithImports(sourceGraph(WORKER_ENTRY), [WORKER_ENTRY]),
});

/** Clones and versions of a skill share most of their text, so a large window compresses them well. */
export const pack = (json: string): Buffer =>
  brotliCompressSync(json, { params: { [constants.BROTLI_PARAM_QUALITY]: 2, [constants.BROTLI_PARAM_LGWIN]: 22 } });

export const unpack = (bytes: Buffer): string => brotliDecompressSync(bytes, { maxOutputLength: 2 ** 29 }).toString();

export class Malformed extends Error {}

export function parsed<T>(shape: z.ZodType<T>, value: unknown, what: string): T {
  const { success, data, error } = shape.safeParse(value);
  if (!success) throw new Malformed(`malformed ${what} (${problemsOf(error)})`);
  return data;
}

/** Like `parsed`, but returns the original value, keeping unknown fields and their order. */
export function checked<T>(shape: z.ZodType, value: unknown, what: string): T {
  parsed(shape, value, what);
  return value as T;
}
