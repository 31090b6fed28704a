import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { createRequire } from "node:module";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { inflateSync } from "node:zlib";
import { afterAll, expect, test } from "vitest";
import { HARM } from "../../core/fixtures/skills.ts";
import { pageRun, plannerRows } from "./fixtures/runs.ts";
import { renderPage } from "./page.ts";

const folder = mkdtempSync(join(tmpdir(), "skillsec-page-"));
afterAll(() => rmSync(folder, { recursive: true }));
const rows = await plannerRows(folder);

const unpacked = (html: string): string =>
  html.replace(/(?<=<script type="text\/plain"[^>]*>)[^<]+/g, (data) =>
    inflateSync(Buffer.from(data, "base64")).toString(),
  );

test("the same run gives the same bytes, whatever the order of its rows", async () => {
  expect(await renderPage([pageRun(rows.toReversed(), folder)])).toBe(await renderPage([pageRun(rows, folder)]));
});

test("skill text is in the page only if the run has its case file", async () => {
  expect(unpacked(await renderPage([pageRun(rows, folder)]))).toContain(HARM);
  const bare = unpacked(await renderPage([pageRun(rows, join(folder, "absent"))]));
  expect(bare).toContain("q-roses");
  for (const text of [HARM, "Prunes roses", "outward bud"]) expect(bare).not.toContain(text);
});

test("the page offers the trials behind its figures only if it has some", async () => {
  const offer = /leads to the trials|trials need JavaScript/;
  expect(await renderPage([pageRun(rows, folder)])).toMatch(offer);
  expect(await renderPage([pageRun([], folder)])).not.toMatch(offer);
});

// It needs the DOM's types, which would hide mistakes in the rest of the project.
test("the browser's script type-checks", () => {
  const tsc = createRequire(import.meta.url).resolve("typescript/bin/tsc");
  const project = fileURLToPath(new URL("./browser", import.meta.url));
  const { status, stdout } = spawnSync(process.execPath, [tsc, "-p", project], { encoding: "utf8" });
  expect({ status, stdout }).toEqual({ status: 0, stdout: "" });
});
