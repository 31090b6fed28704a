import { randomUUID } from "node:crypto";
import { readFile } from "node:fs/promises";
import { z } from "zod";
import { decodeText } from "../../text/decode.ts";
import { loadTransformers } from "../transformers.ts";
import type { Metadata } from "./gguf.ts";
import { type ModelFiles, readJson } from "./model-files.ts";
import { anyOf, looksLikeMarker, type Vocabulary } from "./vocabulary.ts";

const tokenizerSchema = z.looseObject({
  added_tokens: z.array(z.looseObject({ id: z.int(), content: z.string(), special: z.boolean().optional() })),
});
const bpeSchema = tokenizerSchema.extend({
  model: z.object({
    vocab: z.record(z.string(), z.int()),
    merges: z.array(z.union([z.tuple([z.string(), z.string()]).transform((pair) => pair.join(" ")), z.string()])),
  }),
});
const tokenText = z.union([z.string(), z.object({ content: z.string() }).transform(({ content }) => content)]);
const namedTemplates = z
  .array(z.object({ name: z.string(), template: z.string() }))
  .transform((templates) => templates.find(({ name }) => name === "default")?.template);
const configSchema = z.looseObject({
  chat_template: z.union([z.string(), namedTemplates]).nullish(),
  bos_token: tokenText.nullish(),
  eos_token: tokenText.nullish(),
});

const isControl = ({ special, content }: { special?: boolean; content: string }): boolean =>
  special || looksLikeMarker(content);

async function readConfig(files: ModelFiles): Promise<z.infer<typeof configSchema>> {
  const config = await readJson(files, "tokenizer_config.json", configSchema);
  if (!(await files.has("chat_template.jinja"))) return config;
  return { ...config, chat_template: decodeText(await readFile(await files.path("chat_template.jinja"))).text };
}

/**
 * The tokenizer turns `<|im_end|>` into a control token wherever it stands, and has no switch to stop that. So it is
 * built with an unguessable alias for each control token.
 */
export async function jsonVocabulary(files: ModelFiles): Promise<Vocabulary> {
  const definition = await readJson(files, "tokenizer.json", tokenizerSchema);
  const config = await readConfig(files);
  const secret = randomUUID();
  const aliasOf = (id: number): string => `\uE000${secret}:${id}\uE001`;
  const controls = definition.added_tokens.filter(isControl);
  const spellings = new Map(controls.map(({ id, content }) => [aliasOf(id), content]));
  const aliases = anyOf(spellings.keys());
  const added_tokens = definition.added_tokens.map((token) =>
    isControl(token) ? { ...token, content: aliasOf(token.id) } : token,
  );
  const { PreTrainedTokenizer } = await loadTransformers();
  const tokenizer = new PreTrainedTokenizer({ ...definition, added_tokens }, config);

  return {
    template: config.chat_template ?? undefined,
    controls: new Map(controls.map(({ id, content }) => [content, id])),
    startText: config.bos_token ?? undefined,
    endText: config.eos_token ?? undefined,
    encode(pieces) {
      const text = pieces.map((piece) => (typeof piece === "number" ? aliasOf(piece) : piece)).join("");
      // A byte that the vocabulary lacks comes back with no id. The reference tokenizer drops it too.
      return tokenizer.encode(text, { add_special_tokens: false }).filter(Number.isInteger);
    },
    decode(tokens) {
      const text = tokens.length ? tokenizer.decode(tokens, { clean_up_tokenization_spaces: false }) : "";
      return text.replace(aliases, (alias) => spellings.get(alias) ?? alias);
    },
  };
}

const TOKEN_TYPES = { normal: 1, control: 3, unused: 5 };

/**
 * The vocabulary as GGUF holds it, since node-llama-cpp loads no model without one. `splitting` is llama.cpp's name for
 * the way that text is split into words. We tokenize with tokenizer.json, so only other programs depend on it.
 */
export async function vocabularyMetadata(files: ModelFiles, size: number, splitting: string): Promise<Metadata> {
  const { model, added_tokens } = await readJson(files, "tokenizer.json", bpeSchema);
  const { chat_template, bos_token, eos_token } = await readConfig(files);
  const tokens = Array.from({ length: size }, (_, id) => `[unused ${id}]`);
  const types = new Int32Array(size).fill(TOKEN_TYPES.unused);
  const entries = [...Object.entries(model.vocab), ...added_tokens.map(({ content, id }) => [content, id] as const)];
  for (const [text, id] of entries.filter(([, id]) => id < size)) {
    tokens[id] = text;
    types[id] = TOKEN_TYPES.normal;
  }
  for (const { id } of added_tokens.filter(isControl)) types[id] = TOKEN_TYPES.control;
  const idOf = (text?: string | null): number => Math.max(0, tokens.indexOf(text ?? ""));
  return {
    "tokenizer.ggml.model": "gpt2",
    "tokenizer.ggml.pre": splitting,
    "tokenizer.ggml.tokens": tokens,
    "tokenizer.ggml.token_type": types,
    "tokenizer.ggml.merges": model.merges,
    "tokenizer.ggml.bos_token_id": idOf(bos_token ?? eos_token),
    "tokenizer.ggml.eos_token_id": idOf(eos_token),
    "tokenizer.ggml.add_bos_token": false,
    "tokenizer.chat_template": chat_template ?? "",
  };
}
