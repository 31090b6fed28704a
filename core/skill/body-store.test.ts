import { mkdtempSync, readdirSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { skillWith } from "../fixtures/skills.ts";
import { range } from "../util/collections.ts";
import { createBodyStore, withBody } from "./body-store.ts";
import { skillHash } from "./skill.ts";

test("a skill whose body is on disk reads, hashes and serialises as the original, and leaves no file", () => {
  const folder = mkdtempSync(join(tmpdir(), "bodies-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const bodyStore = createBodyStore(join(folder, "bodies"), 100);
  const skills = range(40).map((n) =>
    skillWith({
      instructions: `Étape ${n} 買い物 \ud800 ${"x".repeat(n)}`,
      files: [{ path: "a.bin", encoding: "base64", content: Buffer.from([n, 255]).toString("base64") }],
    }),
  );
  const stored = skills.map(({ instructions, files, ...head }) => withBody(head, bodyStore({ instructions, files })));

  expect(stored.toReversed().map(skillHash)).toEqual(skills.toReversed().map(skillHash));
  expect(JSON.parse(JSON.stringify(stored))).toEqual(skills);
  expect(readdirSync(join(folder, "bodies"))).toEqual([]);
});
