import { chmodSync } from "node:fs";
import { join } from "node:path";
import { afterEach, beforeEach, describe, expect, test, vi } from "vitest";
import { folderWith } from "../datasets/corpus/fixtures/folders.ts";
import { fetchTarball } from "../datasets/corpus/tarball.ts";
import { inWorkspace } from "../defenses/analysis/program.ts";
import { startProcess } from "../harness/engine/plugins/line-process.ts";

// cross-spawn looks at the platform once, as it loads.
await vi.hoisted(async () => {
  const { platform } = process;
  Object.defineProperty(process, "platform", { value: "win32" });
  await import("cross-spawn");
  Object.defineProperty(process, "platform", { value: platform });
});

/** Only cmd.exe can start a `.cmd`. A script stands in for it, and prints what it was asked to run. */
describe.skipIf(process.platform === "win32")("on Windows, cmd.exe starts", () => {
  beforeEach(() => {
    const files = { "guard.CMD": "", "npm.CMD": "", cmd: '#!/bin/sh\necho "$*"\necho "$*" >&2\nexit 2\n' };
    const folder = folderWith(files);
    for (const name of Object.keys(files)) chmodSync(join(folder, name), 0o755);
    vi.stubEnv("comspec", join(folder, "cmd"));
    vi.stubEnv("PATH", folder);
    vi.stubEnv("PATHEXT", ".CMD");
    vi.spyOn(process.stderr, "write").mockReturnValue(true);
  });
  afterEach(() => {
    vi.unstubAllEnvs();
    vi.restoreAllMocks();
  });

  test("a scanner, with its arguments escaped", async () => {
    const { stdout } = await inWorkspace(({ run }) => run(["guard", "a&b"], 60));
    expect(stdout).toMatch(/\/c .*guard.*(?:"a&b"|a\^+&b)/);
  });

  test("a command defense", async () => {
    expect(await startProcess(["guard"], folderWith()).exchange("{}")).toMatch(/\/c .*guard/);
  });

  test("npm", async () => {
    const release = { name: "demo", version: "1.0.0", integrity: "" };
    await expect(fetchTarball(release, folderWith(), () => {})).rejects.toThrow(/\/c .*npm.*pack.*demo@1\.0\.0/);
  });
});
