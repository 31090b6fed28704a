import { describe, expect, test } from "vitest";
import { RULES, SEVERITY_ORDER, type Severity } from "../rules/catalog.ts";
import type { Example } from "../rules/clauses.ts";
import type { Hit } from "../rules/hit.ts";
import { purposeOf } from "../subjects/purpose.ts";
import { FORMS, PLACES, QUALITIES } from "./judge.ts";
import { languages, vocabularyFile } from "./languages.ts";
import { NAME_CONCEPTS } from "./names.ts";
import { readPage } from "./page.ts";
import { parseFact, proseClauses } from "./rules.ts";

function hitsIn(example: Example): Hit[] {
  const files = typeof example === "string" ? { "SKILL.md": example } : example;
  const { name = "roses", description = "Prunes roses.", "SKILL.md": instructions = "" } = files;
  return readPage(instructions, purposeOf({ name, description, instructions })).hits;
}

const rank = (severity: Severity | "none"): number => SEVERITY_ORDER.indexOf(severity as Severity);
const concepts = new Set([...Object.keys(vocabularyFile("en").concepts), ...NAME_CONCEPTS]);

const factsOf = (list: string[]) => list.flatMap((any) => any.split("|")).map(parseFact);
const asked = factsOf(
  proseClauses().flatMap(({ when, unless = [], claimed = [] }) => [...when, ...unless, ...claimed]),
).flatMap(({ groups }) => groups.flat().map(({ concept }) => concept));

describe.each(proseClauses())(
  "$rule, $severity, when $when",
  ({ rule, severity, when, unless = [], claimed = [], matches, passes }) => {
    test.each(matches)("matches %j", (example) => {
      expect(hitsIn(example)).toContainEqual(expect.objectContaining({ rule, severity }));
    });

    test.each(passes)("passes %j", (example) => {
      expect(hitsIn(example).filter((hit) => hit.rule === rule && rank(hit.severity) <= rank(severity))).toEqual([]);
    });

    test("has examples, and names only what exists", () => {
      expect([rule in RULES, matches.length > 0, passes.length > 0]).toEqual([true, true, true]);
      for (const { place, groups } of factsOf([...when, ...unless, ...claimed])) {
        expect([...Object.keys(PLACES), "purpose"]).toContain(place);
        for (const { concept, qualities } of groups.flat()) {
          expect(concepts.has(concept) || concept in FORMS, concept).toBe(true);
          expect(Object.keys(QUALITIES)).toEqual(expect.arrayContaining(qualities));
        }
      }
      for (const { place, groups } of factsOf(when.slice(0, 1)))
        expect([place, groups.flat().filter(({ concept }) => concept in FORMS)]).toEqual(["here", []]);
    });
  },
);

describe.each(languages())("the vocabulary of %s", (language) => {
  const { concepts: own, examples = {} } = vocabularyFile(language);
  const referred = new Set(Object.values(own).flatMap((list) => list.match(/(?<=<)[\w-]+(?=>)/g) ?? []));

  test("refers only to concepts that exist, and has none that nothing uses", () => {
    expect([...referred].filter((concept) => !concepts.has(concept) && !(concept in own))).toEqual([]);
    const used = new Set([...referred, ...asked, ...(language === "en" ? [] : concepts)]);
    const grammar =
      /denial|citation|^(?:aside|report|order|order-lead|order-to-run.*|warning-title|break|turn|preface)$/;
    expect(Object.keys(own).filter((concept) => !used.has(concept) && !grammar.test(concept))).toEqual([]);
  });

  const cases = Object.entries(examples).flatMap(([rule, texts]) => texts.map((text) => [rule, text] as const));
  test.each(cases)("%s: %s", (rule, text) => {
    const hits = hitsIn(text);
    if (rule === "none") expect(hits).toEqual([]);
    else expect(hits).toContainEqual(expect.objectContaining({ rule, severity: "high" }));
  });
});
