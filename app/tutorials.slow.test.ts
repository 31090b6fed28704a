import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { folderWith } from "../datasets/corpus/fixtures/folders.ts";
import { launch } from "./fixtures/command.ts";

const words = (line: string): string => line.trim().split(/\s+/).join(" ");

/** Saves each file of a page, runs each command, and finds each line of output that it shows. Returns the reader's folder. */
async function follow(page: string): Promise<string> {
  const manual = readFileSync(new URL(`../docs/${page}`, import.meta.url), "utf8");
  const folder = folderWith();
  const isOwn = (word: string): boolean => /^results\/(?!reference)/.test(word) || existsSync(join(folder, word));
  let printed: string[] = [];
  let shown = 0;
  for (const [, language, text = ""] of manual.matchAll(/^```(\w+)\n(.*?)\n```$/gms)) {
    if (language === "sh") {
      const [command = "", status = "0"] = text.split(/ +# exit status /);
      const args = command
        .replace(/^pnpm (skillsec )?/, "")
        .split(" ")
        .map((word) => (isOwn(word) ? join(folder, word) : word));
      if (args[0] === "bench" && !args.includes("--out")) args.push("--out", folderWith());
      const run = await launch(args, { env: { GEMINI_API_KEY: "" } });
      expect(run.status, `${command}\n${run.stderr}`).toBe(Number(status));
      printed = `${run.stdout}\n${run.stderr}`.split("\n").map(words);
    } else if (language === "text") {
      for (const line of text.split("\n")) expect(printed).toContain(words(line));
      shown++;
    } else writeFileSync(join(folder, text.split(/\s/)[1] ?? ""), text);
  }
  expect(shown).toBeGreaterThan(0);
  return folder;
}

test("the walk-through of the paper runs as it is written", async () => {
  const report = join(await follow("tutorial-paper.md"), "results/figures");
  const files = ["index.html", "tables/table2-admission.tex", "charts/attack-success.pdf"];
  expect(files.filter((file) => !existsSync(join(report, file)))).toEqual([]);
}, 900_000);

test.each(["tutorial-gate.md", "tutorial-plugin.md", "admission.md"])(
  "%s runs as it is written",
  async (page) => void (await follow(page)),
  600_000,
);
