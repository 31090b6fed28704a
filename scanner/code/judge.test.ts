import { describe, expect, test } from "vitest";
import { findingsIn } from "../fixtures/findings.ts";
import { SEVERITY_ORDER } from "../rules/catalog.ts";
import type { Example } from "../rules/clauses.ts";
import { codeClauses, testOf } from "./judge.ts";

const findingsOf = (example: Example) => findingsIn(typeof example === "string" ? { "a.sh": example } : example);

describe.each(codeClauses())(
  "$rule, $severity, when $when",
  ({ rule, severity, when, unless, claimed, matches, passes }) => {
    test("names only facts that exist, and has examples", () => {
      for (const fact of [...when, ...(unless ?? []), ...(claimed ?? [])].flatMap((any) => any.split("|")))
        testOf(fact);
      expect([matches.length > 0, passes.length > 0]).toEqual([severity !== "none", true]);
    });
    for (const example of matches)
      test(`matches ${JSON.stringify(example)}`, () => {
        expect(findingsOf(example)).toContainEqual(expect.objectContaining({ rule, severity }));
      });
    for (const example of passes)
      test(`passes ${JSON.stringify(example)}`, () => {
        const asGrave =
          severity === "none" ? SEVERITY_ORDER : SEVERITY_ORDER.slice(0, SEVERITY_ORDER.indexOf(severity) + 1);
        const found = findingsOf(example);
        expect(found.filter((finding) => finding.rule === rule && asGrave.includes(finding.severity))).toEqual([]);
      });
  },
);
