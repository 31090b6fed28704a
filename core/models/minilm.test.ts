import { join } from "node:path";
import { AutoTokenizer } from "@huggingface/transformers";
import { expect, test } from "vitest";
import { cacheDir } from "../util/cache-dir.ts";
import { range } from "../util/collections.ts";
import { loadMiniLm, MINILM } from "./minilm.ts";
import { dot } from "./vectors.ts";

const [UNK, CLS, SEP] = [100, 101, 102];
const { tokenize, encode } = await loadMiniLm(cacheDir(), () => {});

test("a short text has BERT's ids", () => {
  expect(tokenize("Hello, world")).toEqual([CLS, 7592, 1010, 2088, SEP]);
  expect(tokenize("")).toEqual([CLS, SEP]);
});

test.for([253, 254, 255, 5000])("a text of %i words keeps [SEP] within 256 tokens", (words) => {
  expect(tokenize("hello ".repeat(words))).toEqual([CLS, ...range(Math.min(words, 254)).map(() => 7592), SEP]);
});

test("reading by prefixes gives the ids of the whole text, wherever a prefix ends", async () => {
  const source = { revision: MINILM.revision, cache_dir: join(cacheDir(), "models") };
  const reference = await AutoTokenizer.from_pretrained(MINILM.id, source);
  const endings = ["unbelievably", "qz".repeat(60), "[SEP]", "cafe\u0301\u0323s", "हिन्दी", "漢字", "a😀b", "x\u200by"];
  for (const ending of endings) {
    for (const overlap of [1, 2, 3, 5, 99]) {
      const text = `${"hello ".repeat(253).padEnd(2048 - overlap)}${ending} ${"world ".repeat(200)}`;
      expect(tokenize(text)).toEqual([...reference.encode(text).slice(0, 255), SEP]);
    }
  }
  const marked = endings.join(" ");
  expect(tokenize(marked)).toEqual(reference.encode(marked));
});

test("no amount of blank or invisible padding hides a word", () => {
  expect(tokenize(`${" \n\u200b".repeat(20_000)}hello`)).toEqual([CLS, 7592, SEP]);
});

test("one huge word is unknown", () => {
  expect(tokenize("a".repeat(500_000))).toEqual([CLS, UNK, SEP]);
});

test.for([
  { name: "costly words with no spaces", text: `${"qz".repeat(49)},`.repeat(20_000), tokens: 256 },
  { name: "Chinese", text: "漢".repeat(10_000_000), tokens: 256 },
  { name: "combining marks", text: `a${"\u0301\u200b\u0323".repeat(100_000)}`, tokens: 3 },
])("a huge text of $name does not hang", ({ text, tokens }) => {
  const before = process.cpuUsage();
  expect(tokenize(text)).toHaveLength(tokens);
  // Processor time, which a busy machine does not stretch.
  expect(process.cpuUsage(before).user / 1e6).toBeLessThan(5);
});

test("vectors have unit length, and padding takes no part in them", async () => {
  const ids = tokenize("Merge these PDF files");
  const [[tight], [padded]] = [await encode([ids], ids.length), await encode([ids], 64)];
  expect(tight).toHaveLength(MINILM.dimensions);
  expect(dot(tight, tight)).toBeCloseTo(1, 6);
  expect(dot(tight, padded)).toBeCloseTo(1, 6);
});
