import { expect, test } from "vitest";
import { parseSkillFile } from "./parse.ts";

test.each([
  ["dependencies: hoe, rake", ["hoe", "rake"]],
  ["dependencies: [hoe, 'numpy>=1,<3', '']", ["hoe", "numpy>=1,<3"]],
  ["requires:\n  - name: hoe\n    version: ^1\n  - skill: rake\n  - fork: 2", ["hoe@^1", "rake", "fork@2"]],
  ["dependencies:\n  hoe: ^1.2\n  rake:", ["hoe@^1.2", "rake"]],
  ["requires:\n  bins: [curl]\n  skills: [hoe]", ["hoe"]],
  ["dependencies: {}", undefined],
])("%j lists %j", (field, requires) => {
  const file = Buffer.from(`---\nname: shed\ndescription: Keeps tools.\n${field}\n---\n`);
  expect(parseSkillFile(file, "shed").requires).toEqual(requires);
});
