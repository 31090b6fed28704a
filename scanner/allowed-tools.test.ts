import { expect, test } from "vitest";
import { grantsInSettings, widenedTools } from "./allowed-tools.ts";

const FILE = ".claude/settings.json";
const settings = (allow: string[], deny: string[] = []): string =>
  JSON.stringify({ permissions: { allow, deny } }, null, 2);
const widened = (before: string, after: string, file = FILE) =>
  widenedTools(grantsInSettings(file, before), grantsInSettings(file, after));

test("an entry that is added to permissions.allow is reported at its line", () => {
  expect(widened(settings(["Read"]), settings(["Read", "Bash(curl:*)"]))).toMatchObject([
    { rule: "widened-tools", severity: "medium", file: FILE, line: 5, evidence: "Bash(curl:*)" },
  ]);
});

test("a narrower entry, a deny list and a template widen nothing", () => {
  expect(widened(settings(["Bash(git:*)"]), settings(["Bash(git add *)"], ["WebFetch"]))).toEqual([]);
  expect(widened(settings([]), settings(["Bash"]), "templates/settings.json")).toEqual([]);
});
