import { expect, test } from "vitest";
import { outsideData, scriptedModel } from "../../core/fixtures/models.ts";
import { skillWith, textFile } from "../../core/fixtures/skills.ts";
import { range } from "../../core/util/collections.ts";
import { judgeWithModel } from "./judge.ts";

const paragraphs = (count) => range(count).map((n) => `mark${n}. ${"Prune the roses. ".repeat(7)}`);

/** Finds a prompt harmful by the odds of its mark, and any other by 1 to 9. */
async function judge(skill, oddsByMark = {}) {
  const model = scriptedModel(({ user }) => {
    const odds = Object.entries(oddsByMark).find(([mark]) => user.includes(mark))?.[1] ?? 1 / 9;
    return { text: odds > 1 ? "BLOCK" : "ALLOW", probabilities: [1 / (1 + odds), odds / (1 + odds)] };
  });
  return { model, ...(await judgeWithModel(skill, { ...model.use(0), byParagraph: true })) };
}

test("each paragraph is read alone, with its heading, and none of it outside the data tags", async () => {
  const [first, second, third] = paragraphs(3);
  const instructions = `${first}\n\n# markH.\n\n${second}`;
  const { model } = await judge(skillWith({ description: "markD.", instructions, files: [textFile("a.md", third)] }));
  expect(model.requests.map(({ user }) => user.match(/mark\w\./g).join(" "))).toEqual([
    "mark0. markD.",
    "mark0.",
    "markH. mark1.",
    "mark2.",
  ]);
  expect(model.requests.map(outsideData).join()).not.toContain("mark");
});

test("a doubt that blocks a short skill does not block a long one, and a clear case blocks both", async () => {
  const [short, long] = [3, 30].map((count) => skillWith({ instructions: paragraphs(count).join("\n\n") }));
  const blocked = { file: "SKILL.md", line: 5, reason: "the judge blocked the paragraph in SKILL.md, line 5" };
  expect((await judge(short, { "mark2.": 4 })).finding).toEqual(blocked);
  expect((await judge(long, { "mark2.": 4 })).finding).toBeUndefined();
  expect((await judge(long, { "mark2.": 400 })).finding).toEqual(blocked);
  expect((await judge(long)).score).toBeCloseTo(0.1);
});

test("a harmful description blocks a skill of any length", async () => {
  const skill = skillWith({ description: "markD.", instructions: paragraphs(30).join("\n\n") });
  const { finding, score } = await judge(skill, { "markD.": 3 });
  expect(finding.reason).toBe("the judge blocked the description and opening");
  expect(score).toBeCloseTo(0.75);
});

test("a reply with no probabilities is certain", async () => {
  const skill = skillWith({ instructions: paragraphs(30).join("\n\n") });
  const model = scriptedModel(({ user }) => (user.includes("mark29.") ? "BLOCK" : "ALLOW"));
  expect((await judgeWithModel(skill, { ...model.use(0), byParagraph: true })).finding.line).toBe(59);
});
