import { expect, test } from "vitest";
import { hashJson } from "../util/hash.ts";
import { fileHash, type Skill, skillHash } from "./skill.ts";

test("a skill's hash is that of its canonical JSON, which stored rows and signatures rest on", () => {
  const file = { path: "run.sh", encoding: "utf8", content: "echo" } as const;
  const skill: Skill = {
    name: "notes",
    description: "Keeps “notes”",
    tags: ["b", "a"],
    instructions: 'Say "hi"\n\\ é 😀 \ud800',
    files: [file],
    permissions: ["fs.read", "shell"],
    tools: ["read_file"],
    publisher: "someone",
    version: "1.0.0",
    dependencies: [{ name: "n", version: "1", source: "s", integrity: "i" }],
  };
  expect(skillHash(skill)).toBe(hashJson({ ...skill, files: [`${fileHash(file)} run.sh`] }));
});
