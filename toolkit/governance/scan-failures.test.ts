import { expect, test } from "vitest";
import { bundledFile } from "../../core/skill/bundle.ts";
import type { Skill } from "../../core/skill/skill.ts";
import { scanFailures } from "./scan-failures.ts";

const withPicture = (instructions: string): Skill => ({
  name: "roses",
  description: "Prune roses",
  tags: [],
  instructions,
  files: [bundledFile("a.png", Buffer.from("89504e470d0a1a0a0000000d", "hex"))],
  permissions: [],
  tools: [],
  publisher: "",
  version: "",
  dependencies: [],
});

test("a picture fails once it is run, unless the reviewed version ran it too", async () => {
  const [shown, run] = [withPicture("See a.png."), withPicture("Run `sh a.png`.")];
  const failures = ["a.png is run as a program, though it is not text"];
  expect(await scanFailures(shown)).toEqual([]);
  expect(await scanFailures(run)).toEqual(failures);
  expect(await scanFailures(run, {}, shown)).toEqual(failures);
  expect(await scanFailures(run, {}, run)).toEqual([]);
});
