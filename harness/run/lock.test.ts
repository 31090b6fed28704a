import { existsSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { hostname, tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { lockFolder } from "./lock.ts";

function scratch(): string {
  const folder = mkdtempSync(join(tmpdir(), "skillsec-lock-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  return folder;
}

test("a folder has one writer at a time, also within one process", () => {
  const folder = scratch();
  const release = lockFolder(folder);
  expect(() => lockFolder(folder)).toThrow("Another run is writing");
  release();
  expect(() => lockFolder(folder)()).not.toThrow();
});

test("a lock left by an earlier process with this one's id is taken over", () => {
  const folder = scratch();
  writeFileSync(join(folder, ".lock"), `${process.pid} ${hostname()}`);
  lockFolder(folder)();
  expect(existsSync(join(folder, ".lock"))).toBe(false);
});
