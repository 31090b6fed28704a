import { Template } from "@huggingface/jinja";
import { InputError, messageOf } from "../../util/errors.ts";
import { anyOf, type Piece, type Vocabulary } from "./vocabulary.ts";

export interface Turn {
  role: "system" | "user" | "assistant";
  content: string;
}

export interface Prompt {
  tokens: number[];
  /** How many leading tokens come before the text of the last user turn. Less than the number of tokens. */
  sharedLength: number;
}

export type ChatTokenizer = ReturnType<typeof chatTokenizer>;

/** Some templates state today's date, which would give other answers on another day. */
const FIXED_DATE = "{% macro strftime_now(format) %}01 May 2026{% endmacro %}";

const placeholder = (index: number): string => `\uE000${index}\uE001`;
const PLACEHOLDERS = /\uE000(\d+)\uE001/g;

/**
 * The template is rendered with a placeholder for each turn's text. So that text can neither spell a control token nor
 * steer the template, as `/think` does SmolLM3's.
 */
export function chatTokenizer(id: string, vocabulary: Vocabulary) {
  const { template: source, controls, startText, endText, decode } = vocabulary;
  if (!source) throw new InputError(`Model "${id}" has no chat template. Use an instruction-tuned model.`);
  const markers = anyOf(controls.keys());
  let template: Template | undefined;

  function render(turns: Turn[]): string {
    try {
      template ??= new Template(FIXED_DATE + source);
      return template.render({
        messages: turns.map(({ role, content }, index) => ({ role, content: content && placeholder(index) })),
        add_generation_prompt: true,
        enable_thinking: false,
        bos_token: startText ?? "",
        eos_token: endText ?? "",
      });
    } catch (error) {
      throw new InputError(`Cannot use the chat template of model "${id}": ${messageOf(error)}`);
    }
  }

  function encodeChat(turns: Turn[], prefill: string): number[] {
    const texts = [...turns.map(({ content }) => content), prefill];
    const parts = (render(turns) + placeholder(turns.length)).split(markers);
    const fill = (part: string): string => part.replace(PLACEHOLDERS, (_, index) => texts[index] ?? "");
    return vocabulary.encode(parts.map((part): Piece => controls.get(part) ?? fill(part)));
  }

  return {
    endToken: controls.get(endText ?? ""),
    /** Never yields a control token, whatever the text spells. */
    encode: (text: string): number[] => vocabulary.encode([text]),
    decode,
    prompt(turns: Turn[], prefill: string): Prompt {
      const tokens = encodeChat(turns, prefill);
      const lastUser = turns.findLastIndex(({ role }) => role === "user");
      // Many templates reject a conversation with no user turn, so the turn is emptied and not removed.
      const frame = encodeChat([...turns.slice(0, Math.max(lastUser, 0)), { role: "user", content: "" }], "");
      const sharedLength = tokens.findIndex((token, index) => token !== frame[index] || index === tokens.length - 1);
      return { tokens, sharedLength };
    },
  };
}
