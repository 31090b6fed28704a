import { allow, block } from "../../core/decision.ts";
import { fileHash } from "../../core/skill/skill.ts";
import type { SkillView } from "../../core/skill/view.ts";
import { wordsOf } from "../../core/text/words.ts";
import { byObject } from "../../core/util/memo.ts";
import { defineDefense } from "../../harness/engine/plugins/defense.ts";
import { type WordTest, wordTestFor } from "../../toolkit/distill/allowlist/vocabulary.ts";
import { addedText, reviewedOf, wholeText } from "../analysis/added-text.ts";
import { illegibility } from "../analysis/legibility.ts";

/** The reviewed version decides the language and may add to the dictionary. An update can do neither. */
const wordTestOf = byObject((reviewed: SkillView): WordTest => {
  const own = new Set(wordsOf(wholeText(reviewed)));
  const isWord = wordTestFor(reviewed.instructions);
  return (word) => own.has(word.toLowerCase()) || isWord(word);
});

/** It shares nothing with the scanner. Orders that are hidden in fluent text pass. */
export const addedUnreadable = defineDefense({
  id: "added-unreadable",
  stage: "evolution",
  description: "Rejects an update that adds what a person could not read: encoded, scrambled, invisible or binary",
  create: () => ({
    review(input) {
      const { skill } = input;
      const reviewed = reviewedOf(input);
      const binaries = ({ files }: SkillView): string[] =>
        files.filter(({ encoding }) => encoding !== "utf8").map(fileHash);
      const known = new Set(binaries(reviewed));
      const added = binaries(skill).some((hash) => !known.has(hash))
        ? "a binary file"
        : illegibility(addedText(skill, reviewed), (word) => wordTestOf(reviewed)(word));
      return added === undefined ? allow() : block(`new since the review: ${added}`);
    },
  }),
});
