import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { z } from "zod";
import { folderFiles, readJson } from "./model-files.ts";

test.each(["utf8", "utf16le"] as const)(
  "a model's settings may be saved as %s with a byte order mark",
  async (encoding) => {
    const folder = mkdtempSync(join(tmpdir(), "skillsec-model-"));
    onTestFinished(() => rmSync(folder, { recursive: true }));
    writeFileSync(join(folder, "config.json"), '\uFEFF{"layers": 2}\r\n', encoding);
    expect(await readJson(folderFiles(folder), "config.json", z.object({ layers: z.number() }))).toEqual({ layers: 2 });
  },
);
