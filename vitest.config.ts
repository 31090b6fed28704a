import { readdirSync, readFileSync } from "node:fs";
import { join, sep } from "node:path";
import { defaultExclude, defineConfig } from "vitest/config";

const SLOW = "**/*.slow.test.ts";

/** Importing the source again for each file costs more than most files' tests, so these share their modules. */
const shared = ["attacks", "core", "datasets", "defenses", "harness", "queries", "reports", "scanner", "toolkit"]
  .flatMap((folder) => readdirSync(folder, { recursive: true, encoding: "utf8" }).map((path) => join(folder, path)))
  .filter((path) => path.endsWith(".test.ts") && !path.endsWith(".slow.test.ts"))
  // A mocked module, a changed environment or a fixture of the command's would reach the next file.
  .filter((path) => !/vi\.(?:mock|doMock|stub\w+)\(|app\/fixtures\//.test(readFileSync(path, "utf8")))
  .map((path) => path.replaceAll(sep, "/"));

export default defineConfig(({ mode }) => ({
  test: {
    // By default one core is left free, which on two cores runs one file at a time, through every wait for a server.
    maxWorkers: "100%",
    // Tests with the real embedding model download it on first use.
    testTimeout: 180_000,
    hookTimeout: 600_000,
    env: mode === "built" ? { SKILLSEC_TEST_BUILD: "1" } : {},
    projects: [
      { extends: true, test: { name: "shared", include: shared, isolate: false } },
      { extends: true, test: { name: "isolated", exclude: [...defaultExclude, SLOW, ...shared] } },
      { extends: true, test: { name: "slow", include: [SLOW] } },
    ],
  },
}));
