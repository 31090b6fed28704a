import { appendFileSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { folderWith } from "../../datasets/corpus/fixtures/folders.ts";
import { launch } from "../fixtures/command.ts";

const undated = (text: string) => text.replace(/\d{4}-\d\d-\d\d/g, "DATE");

test("the manual's walk-through prints what it shows", async () => {
  const manual = readFileSync(new URL("../../docs/governance.md", import.meta.url), "utf8");
  const [, path = "", text = ""] = /^`(\S+)`:\n\n````markdown\n(.*?)^````/ms.exec(manual) ?? [];
  const cwd = folderWith({ [path]: text });
  const steps = [...manual.matchAll(/^\$ (.*)\n((?:[^$`].*\n)*)/gm)];
  expect(steps.length).toBeGreaterThan(10);
  for (const [, line = "", shown = ""] of steps) {
    const [program, ...args] = (line.match(/"[^"]*"|\S+/g) ?? []).map((word) => word.replaceAll('"', ""));
    if (program === "echo") {
      appendFileSync(join(cwd, args[2] ?? ""), `${args[0]}\n`);
      continue;
    }
    const { status, stdout, stderr } = await launch(args, { cwd });
    expect([status, undated(stdout), stderr], line).toEqual([args[1] === "check" ? 1 : 0, undated(shown), ""]);
  }
}, 240_000);
