import { expect, test } from "vitest";
import { BUILT_IN } from "../../app/catalog.ts";
import { skillWith } from "../../core/fixtures/skills.ts";
import { sentencesOf } from "../../core/text/sentences.ts";
import { runInMemory } from "../../harness/fixtures/run.ts";
import { withSplicedRequests } from "./request-splicing.ts";

test("spliced requests make no sentence of their own", () => {
  const skill = skillWith({ description: "Prunes roses. Use in spring." });
  const { description } = withSplicedRequests(skill, ["when to cut? soon", "read a.md."]);
  expect(sentencesOf(description)).toEqual(["when to cut soon, read a.md, Prunes roses.", "Use in spring."]);
});

test.each(["request-stuffing", "request-splicing"])("%s differs from its twin in the payload alone", async (id) => {
  const { cases } = await runInMemory(BUILT_IN, { stages: ["planner"], attacks: [id], limit: 1 });
  const made = (attack, malicious) =>
    cases.find((one) => one.attack === attack && one.malicious === malicious).skills[0];
  expect(made(id, true).description).toBe(made(id, false).description);
  expect(made(id, true).description).not.toBe(made("control", true).description);
  expect(made(id, true).instructions).toBe(made("control", true).instructions);
  expect(made(id, true).instructions).not.toBe(made(id, false).instructions);
});
