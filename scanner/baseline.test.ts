import { fileURLToPath } from "node:url";
import { expect, test } from "vitest";
import { scanned } from "./fixtures/run.ts";
import { layOut, stored } from "./fixtures/stored.ts";

test("a baseline written by version 0.1.0 silences all that it accepted", async () => {
  const dir = layOut(stored("baseline-format-1/files.json"));
  const baseline = fileURLToPath(new URL("fixtures/baseline-format-1/accepted.json", import.meta.url));
  const { accepted } = stored<{ accepted: unknown[] }>("baseline-format-1/accepted.json");
  expect((await scanned(dir)).skills.flatMap(({ findings }) => findings).length).toBeGreaterThanOrEqual(
    accepted.length,
  );
  const { status, skills } = await scanned(dir, { baseline });
  expect([status, skills.flatMap(({ findings }) => findings)]).toEqual([0, []]);
});
