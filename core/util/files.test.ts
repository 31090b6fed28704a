import { spawnSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { folderWith } from "../../datasets/corpus/fixtures/folders.ts";

// A limit on file size cuts a write short, as a full disk does.
test.skipIf(process.platform === "win32")("a write that is cut short fails, and leaves the old content", () => {
  const folder = folderWith({ "run.json": "old" });
  const script = `import { writeAtomically } from ${JSON.stringify(new URL("files.ts", import.meta.url).href)};
    writeAtomically(process.argv[1], "x".repeat(1e7));`;
  const node = [process.execPath, "--import", "tsx", "--input-type=module", "-e", script, join(folder, "run.json")];
  const { stderr } = spawnSync("sh", ["-c", 'ulimit -f 2000; exec "$@"', "sh", ...node], { encoding: "utf8" });
  expect(stderr).toMatch(/Cannot write .*run\.json \(EFBIG/);
  expect([readdirSync(folder), readFileSync(join(folder, "run.json"), "utf8")]).toEqual([["run.json"], "old"]);
});
