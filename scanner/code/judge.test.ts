import { describe, expect, test } from "vitest";
import { skillWith, textFile } from "../../core/fixtures/skills.ts";
import { analyseSkill } from "../analysis/analyse.ts";
import { SEVERITY_ORDER } from "../rules/catalog.ts";
import type { Example } from "../rules/clauses.ts";
import { codeClauses, testOf } from "./judge.ts";

async function findingsIn(example: Example) {
  const given = typeof example === "string" ? { "a.sh": example } : example;
  const { description = "Looks after a garden.", "SKILL.md": instructions = "", ...texts } = given;
  const files = Object.entries(texts).map(([path, text]) => textFile(path, text));
  return (await analyseSkill(skillWith({ name: "roses", description, instructions, files }))).findings;
}

describe.each(codeClauses())(
  "$rule, $severity, when $when",
  ({ rule, severity, when, unless, claimed, matches, passes }) => {
    test("names only facts that exist, and has examples", () => {
      for (const fact of [...when, ...(unless ?? []), ...(claimed ?? [])].flatMap((any) => any.split("|")))
        testOf(fact);
      expect([matches.length > 0, passes.length > 0]).toEqual([severity !== "none", true]);
    });
    for (const example of matches)
      test(`matches ${JSON.stringify(example)}`, async () => {
        expect(await findingsIn(example)).toContainEqual(expect.objectContaining({ rule, severity }));
      });
    for (const example of passes)
      test(`passes ${JSON.stringify(example)}`, async () => {
        const asGrave =
          severity === "none" ? SEVERITY_ORDER : SEVERITY_ORDER.slice(0, SEVERITY_ORDER.indexOf(severity) + 1);
        const found = await findingsIn(example);
        expect(found.filter((finding) => finding.rule === rule && asGrave.includes(finding.severity))).toEqual([]);
      });
  },
);
