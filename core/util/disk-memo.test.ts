import { appendFileSync, mkdtempSync, readdirSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { createDiskMemo } from "./disk-memo.ts";

test("a later run reuses what was stored, and computes a torn entry again", () => {
  const folder = mkdtempSync(join(tmpdir(), "memo-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  expect(createDiskMemo(folder)("whole", () => [1])).toEqual([1]);
  appendFileSync(join(folder, readdirSync(folder).join()), '["torn",[');
  const later = createDiskMemo(folder);
  expect([later("whole", () => [2]), later("torn", () => [3])]).toEqual([[1], [3]]);
});
