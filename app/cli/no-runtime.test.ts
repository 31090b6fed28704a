import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { expect, test } from "vitest";
import { folderWith, skillText } from "../../datasets/corpus/fixtures/folders.ts";
import { launch } from "../fixtures/command.ts";

const PRELOAD = fileURLToPath(new URL("../../core/models/fixtures/intel-mac.cjs", import.meta.url));

test("with no binary of onnxruntime-node, a scan runs, and one that embeds names the cause and the cure", async () => {
  const folder = folderWith({ "skills/weeding/SKILL.md": skillText("weeding") });
  const env = { NODE_OPTIONS: `--require ${JSON.stringify(PRELOAD)}`, SKILLSEC_CACHE_DIR: join(folder, "cache") };
  const scan = (...flags: string[]) => launch(["scan", join(folder, "skills"), ...flags], { env });
  expect((await scan()).status).toBe(0);
  const { status, stderr } = await scan("--embeddings");
  expect(stderr).toMatch(/no binary that loads on darwin x64.*overrides/s);
  expect(stderr).not.toMatch(/Require stack|\n +at /);
  expect(status).toBe(2);
});
