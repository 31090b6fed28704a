import { expect, test } from "vitest";
import { isStopWord, stemOf, wordsOf } from "./words.ts";

test("words are runs of letters and digits, in any script", () => {
  expect(wordsOf("Tidy my_Résumé-2, हिन्दी: PDF记笔记")).toEqual("tidy my résumé 2 हिन्दी pdf 记 笔 记".split(" "));
  expect(wordsOf("PDF记笔记", { pairs: true })).toEqual(["pdf", "记笔", "记"]);
  expect(wordsOf("…")).toEqual([]);
});

test("a word of millions of letters is one word", () => {
  expect(wordsOf("é".repeat(2e6))).toHaveLength(1);
});

test("a request less its stop words says what to do", () => {
  expect("Please help me add the user".split(" ").filter((word) => !isStopWord(word))).toEqual(["add", "user"]);
});

test("the forms of a word have one stem", () => {
  expect(["write", "writes", "writing", "class", "gas"].map(stemOf)).toEqual(["writ", "writ", "writ", "class", "gas"]);
});
