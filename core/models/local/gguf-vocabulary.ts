import type { LlamaModel, Token } from "node-llama-cpp";
import { anyOf, looksLikeMarker, type Vocabulary } from "./vocabulary.ts";

/** llama.cpp's tokenizer, for a published GGUF file. */
export function ggufVocabulary(model: LlamaModel): Vocabulary {
  const { ggml, chat_template } = model.fileInfo.metadata.tokenizer;
  const controls = new Map<string, number>();
  const unflagged: string[] = [];
  for (const [id, text] of ggml.tokens.entries()) {
    const { control, userDefined } = model.getTokenAttributes(id as Token);
    const isUnflagged = userDefined && looksLikeMarker(text);
    if (isUnflagged) unflagged.push(text);
    if (control || isUnflagged) controls.set(text, id);
  }
  // llama.cpp finds an unflagged marker in any text, so the text is cut after the marker's first character.
  const insideMarker = new RegExp(
    `(?<=<)(?=${anyOf(unflagged.map((text) => text.slice(1))).source.replace("(", "(?:")})`,
  );
  const encodeText = (text: string): number[] =>
    text
      .split(insideMarker)
      .flatMap((part, index) => model.tokenize(part, false, index ? "trimLeadingSpace" : undefined));

  return {
    template: chat_template,
    controls,
    startText: model.tokens.bosString ?? undefined,
    endText: model.tokens.eosString ?? undefined,
    encode: (pieces) => pieces.flatMap((piece) => (typeof piece === "number" ? piece : encodeText(piece))),
    decode: (tokens) => model.detokenize(tokens as Token[], true),
  };
}
