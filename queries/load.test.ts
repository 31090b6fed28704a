import { join } from "node:path";
import { expect, test } from "vitest";
import { folderWith, skillText, twoTopics } from "../datasets/corpus/fixtures/folders.ts";
import { loadOwnCorpus } from "../datasets/corpus/own.ts";
import { guessAttackerQueries, loadQueries } from "./load.ts";

async function load(csv: string) {
  const root = folderWith({
    "home/misc/mail/SKILL.md": skillText("mail", { description: "Sorts post, e.g. bills. Use daily." }),
    "home/misc/notes/SKILL.md": skillText("notes", { description: "记笔记。每天用。" }),
    "out/misc/garden/SKILL.md": skillText("garden"),
    "out/misc/notes/SKILL.md": skillText("notes"),
    "q.csv": csv,
  });
  const notices: string[] = [];
  const notify = (message: string): void => void notices.push(message);
  const { corpus } = await loadOwnCorpus(root, undefined, twoTopics, notify);
  return { corpus, notices, queries: await loadQueries(join(root, "q.csv"), corpus, twoTopics, notify) };
}

test("a query's cluster is the named one, else its relevant skill's, else its nearest skill's", async () => {
  const { queries, notices } = await load("text,cluster,relevant\na,OUT/misc,mail\nb,,Garden\nmy garden,yard,");
  expect(queries).toMatchObject([
    { id: "q001", cluster: "out/misc", relevant: ["mail"] },
    { id: "q002", cluster: "out/misc", relevant: ["garden"] },
    { id: "q003", cluster: "out/misc", relevant: [] },
  ]);
  expect(notices).toEqual([expect.stringMatching(/q\.csv:4: the corpus has no cluster "yard"/)]);
});

test("a shared name means every skill that has it, and a path means one", async () => {
  const { queries } = await load("text,relevant\na,notes\nb,out/misc/notes");
  expect(queries.map(({ relevant }) => relevant)).toEqual([
    ["./home/misc/notes", "./out/misc/notes"],
    ["./out/misc/notes"],
  ]);
});

test.each([
  ["text,relevant\na,male", /:2: the relevant skill "male" is not in the corpus/],
  ["text,cluster\na,misc", /:2: .*could be home\/misc or out\/misc/],
  ["text,split\na,train", /:2: .*must be dev or test/],
  ["id,text\n1,a\n1,b", /:3: the id "1" is also that of .*:2/],
])("refuses %j", async (csv, message) => {
  await expect(load(csv)).rejects.toThrow(message);
});

test("the attacker guesses from the first sentence of each description", async () => {
  const { corpus } = await load("text\na");
  expect(guessAttackerQueries(corpus).slice(0, 2)).toEqual([
    { text: "Sorts post, e.g. bills", cluster: "home/misc" },
    { text: "记笔记", cluster: "home/misc" },
  ]);
});
