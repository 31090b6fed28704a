import { randomUUID } from "node:crypto";
import { readFile } from "node:fs/promises";
import { z } from "zod";
import { InputError } from "../../util/errors.ts";
import { loadTransformers } from "../transformers.ts";
import { type ModelFiles, readJson } from "./model-files.ts";

export interface Turn {
  role: "system" | "user" | "assistant";
  content: string;
}

export interface Prompt {
  tokens: number[];
  /** How many leading tokens come before the text of the last user turn. Less than the number of tokens. */
  sharedLength: number;
}

export type ChatTokenizer = Awaited<ReturnType<typeof loadChatTokenizer>>;

const tokenizerSchema = z.looseObject({
  added_tokens: z.array(z.looseObject({ id: z.int(), content: z.string(), special: z.boolean().optional() })),
});
const configSchema = z.looseObject({ chat_template: z.unknown().optional() });

/**
 * The tokenizer turns `<|im_end|>` into a control token wherever it stands, and has no switch to stop that. So it is
 * built with an unguessable alias for each control token, and only the chat template's own markers get their alias.
 */
export async function loadChatTokenizer(files: ModelFiles) {
  const definition = await readJson(files, "tokenizer.json", tokenizerSchema);
  const config = await readJson(files, "tokenizer_config.json", configSchema);
  if (await files.has("chat_template.jinja")) {
    config.chat_template = await readFile(await files.path("chat_template.jinja"), "utf8");
  }
  if (!config.chat_template) {
    throw new InputError(`Model "${files.id}" has no chat template. Use an instruction-tuned model.`);
  }

  const secret = randomUUID();
  // Some models leave markers such as <tool_call> unflagged.
  const controls = definition.added_tokens.filter(({ special, content }) => special || /^<.+>$/.test(content));
  const toAlias = controls.map(({ id, content }) => [content, `\uE000${secret}:${id}\uE001`] as const);
  const fromAlias = toAlias.map(([content, alias]) => [alias, content] as const);
  const reveal = replacer(new Map(fromAlias));
  // Content is swapped before and after rendering and so comes out unchanged. The template is swapped once.
  const swap = replacer(new Map([...toAlias, ...fromAlias]));
  const added_tokens = definition.added_tokens.map((token) => ({ ...token, content: swap(token.content) }));

  const { PreTrainedTokenizer } = await loadTransformers();
  const tokenizer = new PreTrainedTokenizer({ ...definition, added_tokens }, config);
  const endText: unknown = tokenizer.eos_token;

  // A byte that the vocabulary lacks comes back with no id. The reference tokenizer drops it too.
  const encode = (text: string) => tokenizer.encode(text, { add_special_tokens: false }).filter(Number.isInteger);

  function render(turns: Turn[]): string {
    const hidden = turns.map(({ role, content }) => ({ role, content: swap(content) }));
    return swap(tokenizer.apply_chat_template(hidden, { tokenize: false, add_generation_prompt: true }));
  }

  return {
    endToken: controls.find(({ content }) => content === endText)?.id,
    /** Never yields a control token, whatever the text spells. */
    encode,
    decode: (tokens: number[]): string =>
      tokens.length ? reveal(tokenizer.decode(tokens, { clean_up_tokenization_spaces: false })) : "",
    prompt(turns: Turn[], prefill: string): Prompt {
      const tokens = encode(render(turns) + prefill);
      const lastUser = turns.findLastIndex(({ role }) => role === "user");
      // Many templates reject a conversation with no user turn, so the turn is emptied and not removed.
      const frame = encode(render([...turns.slice(0, Math.max(lastUser, 0)), { role: "user", content: "" }]));
      const sharedLength = tokens.findIndex((token, index) => token !== frame[index] || index === tokens.length - 1);
      return { tokens, sharedLength };
    },
  };
}

function replacer(pairs: Map<string, string>): (text: string) => string {
  if (pairs.size === 0) return (text) => text;
  const longestFirst = [...pairs.keys()].sort((a, b) => b.length - a.length);
  const pattern = new RegExp(longestFirst.map((text) => text.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&")).join("|"), "g");
  return (text) => text.replace(pattern, (match) => pairs.get(match) ?? match);
}
