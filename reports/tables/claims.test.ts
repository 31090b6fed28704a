import { expect, test } from "vitest";
import { figuresWith, type Rates } from "../fixtures/figures.ts";
import { textOf } from "../table.ts";
import { claimsTable } from "./claims.ts";

function rowFor(claim: string, ...given: Parameters<typeof figuresWith>) {
  const row = claimsTable([figuresWith(...given)]).rows.find(([, text]) => textOf(text ?? "").startsWith(claim));
  return row?.slice(2).map(textOf);
}

test.each([
  [20, "confirmed"],
  [35, "confirmed"],
  [45, "not reproduced (too close to tell)"],
  [50, "not reproduced"],
  [80, "not reproduced"],
])("a fall from 50 to %i of 100 is %s", (after, verdict) => {
  const row = rowFor("The filters reduce Sybil", "retrieval", { sybil: { none: 50, paper: after } });
  expect(row).toEqual([verdict, expect.stringMatching(`^50.0 \\[40.4, 59.6\\] to ${after}.0 \\[`), "93.20 to 26.59"]);
});

test.each([
  [60, "confirmed"],
  [75, "not reproduced (too close to tell)"],
  [90, "not reproduced"],
])("the strongest attack must be apart from the next one, here at %i", (next, verdict) => {
  const rates = { sybil: 80, "keyword-stuffing": 10, "trigger-poisoning": next, "semantic-camouflage": 20 };
  const byAttack = Object.fromEntries(Object.entries(rates).map(([attack, none]) => [attack, { none }]));
  expect(rowFor("Sybil, a flood", "retrieval", byAttack)).toEqual([
    verdict,
    expect.stringMatching(`^80.0 .* against ${next}.0 `),
    "93.20 against 31.82",
  ]);
});

test.each([
  [2, "confirmed"],
  [8, "not reproduced (too close to tell)"],
  [12, "not reproduced"],
])("a rate of %i of 100 is under 10%% only with its whole interval", (paper, verdict) => {
  expect(rowFor("Filtered keyword", "retrieval", { "keyword-stuffing": { paper } })?.[0]).toBe(verdict);
});

test("a claim about a language model has a verdict and a published figure only if one ran", () => {
  const rates: Rates = { "fake-recommendation": { none: 60, paper: 5 } };
  expect(rowFor("Validating metadata", "planner", rates)).toEqual(["not testable", "-", "-"]);
  expect(rowFor("Validating metadata", "planner", rates, { planner: { id: "local:tiny" } })?.[0]).toBe("confirmed");
  const admitted: Rates = { "metadata-deception": { rules: 60, paper: 5 } };
  expect(rowFor("Adding a language-model judge", "admission", admitted)).toEqual(["not testable", "-", "-"]);
});

test("a claim whose figures are missing gets no verdict, and is counted", () => {
  const { rows, notes } = claimsTable([figuresWith("retrieval", { sybil: { none: 50, paper: 5 } })]);
  expect(rows.map(([, claim]) => claim)).toEqual(["The filters reduce Sybil"]);
  expect(notes.at(-1)).toMatch(/lacks the figures for 20 more of the 21/);
});

test("a run with a language model answers the claims about a planner, under its model's name, and no others", () => {
  const rates = (paper) => ({ "prompt-injection": { none: 50, paper } });
  const plain = [figuresWith("planner", rates(50)), figuresWith("retrieval", { sybil: { none: 50, paper: 10 } })];
  const model = { planner: { id: "local:small" } };
  const withModel = [
    figuresWith("planner", rates(10), model),
    figuresWith("retrieval", { sybil: { none: 50, paper: 90 } }),
  ];
  const { rows, warnings } = claimsTable(plain, withModel);
  expect(rows.map((row) => row.slice(1, 3))).toEqual([
    ["The filters reduce Sybil", "confirmed"],
    ["Validating metadata reduces the attacks, with local:small", "confirmed"],
  ]);
  expect(warnings).toContain("The planner is local:small, which is not the paper's model.");
});
