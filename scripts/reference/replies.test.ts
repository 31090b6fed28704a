import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { openCallCache } from "../../core/models/chat/call-cache.ts";
import { createChatModel } from "../../core/models/chat/language-model.ts";
import { folderWith } from "../../datasets/corpus/fixtures/folders.ts";
import { packReplies, REPLIES, readReplies, recording, withoutQuotes } from "./replies.ts";

/** A run of two choices, of which one is unreadable, on an empty call cache. */
async function run(known, id = "m") {
  const used = new Map();
  const cache = recording({ identity: { id }, cache: openCallCache(folderWith()) }, known, used);
  const model = createChatModel(id, { contextTokens: 999 }, cache, async ({ user }) => ({
    reply: user === "clear" ? { text: "B", probabilities: [0.25, 0.75] } : { text: "It depends." },
    latencyMs: 1,
  }));
  const weigh = (user) => model.use(0).weigh({ system: "", user, labels: ["A", "B"], neutral: [] });
  const answers = [await weigh("clear"), await weigh("unclear").catch(({ kind }) => kind)];
  return { answers, used, calls: model.spent.calls };
}

test("stored replies give a run's answers and errors again with no call, to the same model only", async () => {
  const first = await run(new Map());
  expect(first).toMatchObject({ calls: 2, answers: [{ label: "B", probabilities: [0.25, 0.75] }, "unreadable"] });
  const folder = folderWith();
  writeFileSync(join(folder, REPLIES), packReplies(first.used));
  expect(await run(readReplies(folder))).toEqual({ ...first, calls: 0 });
  expect((await run(readReplies(folder), "another")).calls).toBe(2);
});

test("a reply that quotes a skill is left out", () => {
  const replies = new Map(
    ["A", "It PRUNES roses, in early spring!", "Prunes roses in late spring"].map((text) => [text, { text }]),
  );
  expect([...withoutQuotes(replies, ["Prunes roses in early spring."]).keys()]).toEqual([
    "A",
    "Prunes roses in late spring",
  ]);
});
