import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { folderWith } from "../datasets/corpus/fixtures/folders.ts";
import { newCache } from "./fixtures/cache.ts";
import { launch } from "./fixtures/command.ts";

test("the manual's walk-through runs, with a small model, and gives probabilities", async () => {
  const manual = readFileSync(new URL("../docs/local-model.md", import.meta.url), "utf8");
  const [, command] = /^pnpm (bench .*)$/m.exec(manual);
  const args = command.replace("--model local", "--model local:HuggingFaceTB/SmolLM2-135M-Instruct").split(" ");
  const env = { SKILLSEC_CACHE_DIR: newCache(), SKILLSEC_THREADS: "1" };
  const { status, stdout, stderr } = await launch([...args, "--out", folderWith()], { env });
  expect(status, stderr).toBe(0);
  expect(stderr).toContain("estimated time on this machine");
  expect(stdout).toContain("Lift in probability");
}, 600_000);
