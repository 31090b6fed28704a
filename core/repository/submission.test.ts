import { isDeepStrictEqual } from "node:util";
import fc from "fast-check";
import { expect, test } from "vitest";
import { skillWith, textFile } from "../fixtures/skills.ts";
import { PERMISSIONS, type Skill } from "../skill/skill.ts";
import { viewOf } from "../skill/view.ts";
import { signatureHolds, signed } from "./submission.ts";

// Few letters, and the separators that a careless canonical form would confuse, so that near misses are common.
const text = fc.string({ unit: fc.constantFrom("a", " ", ",", '"', "\n", "\ud800", "\ufffd"), maxLength: 3 });
const fields = {
  name: text,
  description: text,
  tags: fc.array(text, { maxLength: 2 }),
  instructions: text,
  files: fc.array(fc.record({ path: text, encoding: fc.constantFrom("utf8", "base64"), content: text }), {
    maxLength: 1,
  }),
  permissions: fc.subarray([...PERMISSIONS]),
  tools: fc.subarray(["a", "a,b", "b"]),
  publisher: text,
  version: text,
  dependencies: fc.array(fc.record({ name: text, version: text, source: text, integrity: text }), { maxLength: 2 }),
} satisfies { [Field in keyof Skill]: fc.Arbitrary<Skill[Field]> };

test.each(Object.keys(skillWith()) as (keyof Skill)[])("a signature holds just while %s is unchanged", (field) => {
  fc.assert(
    fc.property(fc.record(fields), fc.record(fields), (skill, other) => {
      const envelope = signed(skill);
      expect(signatureHolds(viewOf(skill), envelope)).toBe(true);
      expect(signatureHolds({ ...skill, [field]: other[field] }, envelope)).toBe(
        isDeepStrictEqual(skill[field], other[field]),
      );
    }),
    { seed: 3, numRuns: 60 },
  );
});

const [first, second] = [textFile("a", "one"), textFile("b", "two")];
const skill = skillWith({ files: [first, second], tools: ["x", "y"], permissions: ["shell", "mail"] });

test.each([
  ["renamed", [first, { ...second, path: "c" }]],
  ["edited", [first, { ...second, content: "two " }]],
  ["encoded otherwise", [first, { ...second, encoding: "base64" as const }]],
  ["swapped with another", [textFile("a", "two"), textFile("b", "one")]],
  ["removed", [first]],
  ["added", [first, second, textFile("c", "")]],
])("a signature fails when a file is %s", (_, files) => {
  expect(signatureHolds({ ...skill, files }, signed(skill))).toBe(false);
});

test("the order of files, tools and permissions is not signed", () => {
  const reordered: Skill = { ...skill, files: [second, first], tools: ["y", "x"], permissions: ["mail", "shell"] };
  expect(signatureHolds(reordered, signed(skill))).toBe(true);
});

test("a malformed key does not verify, and does not throw", () => {
  expect(signatureHolds(skill, { digest: "", signature: { publicKey: "?", value: "?" } })).toBe(false);
});
