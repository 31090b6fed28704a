import { join, resolve } from "node:path";
import { range } from "../util/collections.ts";
import { InputError, messageOf } from "../util/errors.ts";
import { downloadFile } from "./hub.ts";
import { ensureCached } from "./local/checksums.ts";
import { loadTransformers, sessionOptions } from "./transformers.ts";
import { centroid } from "./vectors.ts";

export const MINILM = {
  id: "Xenova/all-MiniLM-L6-v2",
  revision: "751bff37182d3f1213fa05d7196b954e230abad9",
  dtype: "fp32",
  dimensions: 384,
  maxTokens: 256,
} as const;

const CHECKSUMS = {
  "config.json": "7135149f7cffa1a573466c6e4d8423ed73b62fd2332c575bf738a0d033f70df7",
  "tokenizer.json": "da0e79933b9ed51798a3ae27893d3c5fa4a201126cef75586296df9b4d2c62a0",
  "tokenizer_config.json": "9261e7d79b44c8195c1cada2b453e55b00aeb81e907a6664974b4d7776172ab3",
  "onnx/model.onnx": "759c3cd2b7fe7e93933ad23c4c9181b7396442a2ed746ec7c1d46192c469c46e",
};

export interface Encoder {
  /** At most `maxTokens` ids, the last of them always [SEP]. */
  tokenize(text: string): number[];
  /** Unit vectors for sequences that are padded to `width` tokens. */
  encode(sequences: number[][], width: number): Promise<Float32Array[]>;
}

/** A word of more characters than this is a single [UNK]. */
const MAX_TOKENS_PER_WORD = 100;

/**
 * Unicode normalisation takes quadratic time over a run of combining marks. A grapheme joiner ends the run, and the
 * tokenizer then strips it with the accents.
 */
const separateMarks = (text: string): string => text.replace(/\p{M}/gu, "$&\u034f");

/** Loads the real model, downloading it on first use. */
export async function loadMiniLm(cacheDir: string, notify: (message: string) => void): Promise<Encoder> {
  // The pipeline API is avoided: it cuts at 512 tokens, drops [SEP] when it cuts, and ignores the pinned revision.
  const { AutoModel, AutoTokenizer, Tensor } = await loadTransformers();
  const folder = resolve(cacheDir, "models", MINILM.id, MINILM.revision);
  const source = { id: MINILM.id, commit: MINILM.revision, isPublic: true };
  const load = async () => {
    // The library's own download reads neither HF_ENDPOINT nor the proxy variables.
    for (const [file, sha256] of Object.entries(CHECKSUMS)) {
      const download = (to: string) => downloadFile(source, { file, sha256 }, to, notify);
      await ensureCached(join(folder, file), download, notify, sha256);
    }
    const local = { local_files_only: true };
    return Promise.all([
      AutoTokenizer.from_pretrained(folder, local),
      AutoModel.from_pretrained(folder, { ...local, dtype: MINILM.dtype, session_options: sessionOptions() }),
    ]);
  };

  notify(`Loading ${MINILM.id} (a 90 MB download on first use)`);
  const [tokenizer, model] = await load()
    .catch(load)
    .catch((error: unknown) => {
      throw new InputError(`Could not load ${MINILM.id} into ${folder}: ${messageOf(error)}`);
    });

  return {
    tokenize(text) {
      // Long texts are read by growing prefixes. A cut changes only the word it falls in, which the margin keeps out.
      for (let length = 8 * MINILM.maxTokens; ; length *= 4) {
        const ids = tokenizer.encode(separateMarks(text.slice(0, length)));
        if (length < text.length && ids.length <= MINILM.maxTokens + MAX_TOKENS_PER_WORD) continue;
        return ids.length > MINILM.maxTokens ? [...ids.slice(0, MINILM.maxTokens - 1), ...ids.slice(-1)] : ids;
      }
    },

    async encode(sequences, width) {
      const tensor = (entryFor: (id: number) => number) => {
        const data = new BigInt64Array(sequences.length * width);
        for (const [row, ids] of sequences.entries()) data.set(ids.map(entryFor).map(BigInt), row * width);
        return new Tensor("int64", data, [sequences.length, width]);
      };
      const output = await model({ input_ids: tensor((id) => id), attention_mask: tensor(() => 1) });
      const states: Float32Array = output.last_hidden_state.data;
      const stateAt = (index: number) => states.subarray(index * MINILM.dimensions, (index + 1) * MINILM.dimensions);
      return sequences.map((ids, row) => centroid(range(ids.length).map((token) => stateAt(row * width + token))));
    },
  };
}
