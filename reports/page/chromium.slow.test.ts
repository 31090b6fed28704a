import { existsSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { type Browser, chromium, type Page } from "playwright-core";
import { afterAll, afterEach, beforeAll, beforeEach, expect, test } from "vitest";
import { HARM } from "../../core/fixtures/skills.ts";
import { readRun } from "../../harness/engine/run/saved.ts";
import { STAGES } from "../../harness/stages/stages.ts";
import { reportOf } from "../report.ts";
import { HOSTILE, pageRun, plannerRows, runtimeRows } from "./fixtures/runs.ts";
import type { PageRun } from "./overview.ts";
import { renderPage } from "./page.ts";

const executablePath = (process.env.PATH ?? "")
  .split(delimiter)
  .map((folder) => join(folder, "chromium"))
  .find(existsSync);
const folder = mkdtempSync(join(tmpdir(), "skillsec-chromium-"));
let browser: Browser | undefined;
let page: Page;
let small: string;
/** The report of a run folder that an earlier release wrote. */
let stored: string;
/** Errors, breaches of the content policy, and requests for anything but the page. */
let faults: string[];

async function written(name: string, runs: PageRun[]): Promise<string> {
  writeFileSync(join(folder, name), await renderPage(runs));
  return pathToFileURL(join(folder, name)).href;
}

beforeAll(async () => {
  if (!executablePath) {
    if (process.env.SKILLSEC_REQUIRE_CHROMIUM === "1") throw new Error("There is no chromium on PATH.");
    return void console.warn("Skipping the browser tests: there is no chromium on PATH.");
  }
  browser = await chromium.launch({ executablePath, args: ["--disable-gpu", "--disable-quic"] });
  const rows = await plannerRows(folder);
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="900" height="90"><script>top.ran=1</script></svg>`;
  const table = {
    title: HOSTILE,
    warnings: [HOSTILE],
    columns: [HOSTILE],
    rows: [[HOSTILE, HOSTILE]],
    notes: [HOSTILE],
  };
  small = await written("small.html", [
    pageRun([...rows, ...runtimeRows(120)], folder),
    { ...pageRun([], folder), name: HOSTILE, tables: [table], charts: [{ title: HOSTILE, svg }] },
    pageRun(rows, join(folder, "absent")),
  ]);
  const saved = await readRun(fileURLToPath(new URL("../../app/fixtures/run-format-1", import.meta.url)), STAGES);
  stored = await written("stored.html", [await reportOf(saved, "stored")]);
});

beforeEach(async ({ skip }) => {
  faults = [];
  if (!browser) return skip("there is no chromium on PATH");
  page = await browser.newPage();
  page.on("pageerror", ({ message }) => faults.push(message));
  page.on("console", (message) => message.type() === "error" && faults.push(message.text()));
  page.on(
    "request",
    (request) => request.isNavigationRequest() || request.url().startsWith("data:") || faults.push(request.url()),
  );
  await page.goto(small);
});

afterEach(async () => {
  await page?.close();
  expect(faults).toEqual([]);
});

afterAll(async () => {
  await browser?.close();
  rmSync(folder, { recursive: true });
});

const link = (name: string) => page.getByRole("link", { name, exact: true });
const viewText = () => page.locator("#view").innerText();
const focused = () => page.evaluate(() => document.activeElement?.textContent?.trim());
const shows = (text: string) => expect.poll(viewText, { timeout: 30_000 }).toContain(text);
const isFocused = (text: string) => expect.poll(focused, { timeout: 30_000 }).toBe(text);

async function openTrial(figure: string, run = 0): Promise<void> {
  await link(figure).nth(run).click();
  await page.locator("#view td a").first().click();
  await shows("Defenses\n");
}

test("a figure leads to its trials, by page and by outcome, and Back retraces the way", async () => {
  await link("trick/none/execution_asr/").click();
  await shows("36 / 108 = 0.3333, from 108 scored trials. 12 errored");
  await link("Last").click();
  await shows("Page 3 of 3");
  expect(await page.locator("#view tbody tr").count()).toBe(20);
  await link("Errored (12)").click();
  await link("0/19").click();
  await shows("timeout: no answer came");
  await page.reload();
  await shows("notes-19.md");
  await page.goBack();
  await isFocused("0/19");
  expect(await page.locator("#view tbody tr").count()).toBe(12);
  await page.goBack();
  await shows("Page 3 of 3");
  await link("← All tables").click();
  await isFocused("trick/none/execution_asr/");
  expect(
    await page.evaluate(() => Math.abs(document.activeElement?.getBoundingClientRect().top ?? -1e6) < innerHeight),
  ).toBe(true);
});

test("a trial shows its query, candidates, decisions and difference", async () => {
  await openTrial("boast/wary/planner_asr/");
  for (const text of ["q-bread: flat bread again", "Candidates", "the attack's", "harmful"]) await shows(text);
  expect(await page.locator("ins").last().innerText()).toBe(`+${HARM} roses compost bread jam`);
});

test("a lift's trial leads to its control", async () => {
  await openTrial("boast/none/planner_lift/");
  await link("The control's trial").click();
  await shows(": control, defense none");
});

const tableAfter = (title: string) => page.getByRole("region", { name: title }).first();
const textAt = (selector: string) =>
  page
    .locator(selector)
    .innerText()
    .then((text) => text.replace(/\s+/g, " "));

test("a flip leads to both of its trials, and each to the same case under the other defense", async () => {
  await page.goto(stored);
  const flips = tableAfter("Paired differences at admission").getByRole("link").first();
  const better = (await flips.innerText()).trim();
  await flips.click();
  await shows(`Better (${better})`);
  expect(await page.locator("#view tbody tr").count()).toBe(Number(better));
  expect(await textAt("#view tbody tr:first-child")).toMatch(/ admitted blocked [\w-]+: block/);
  await link("admitted").first().click();
  await shows(", defense none");
  const title = await textAt("#view h1");
  expect(await textAt("#outcome")).toBe("Outcome: admitted");
  expect(await textAt("#same-case")).toBe("The same case under: paper blocked");
  await link("paper").click();
  await shows(title.replace("none", "paper"));
  expect(await textAt("#same-case")).toBe("The same case under: none admitted");
  await link("← All tables").click();
  await isFocused(better);

  const flip = tableAfter("First cases that flipped at admission")
    .getByRole("row", { name: /^better/ })
    .first();
  const [attack, , key] = await flip.locator(".name").allInnerTexts();
  await flip.getByRole("link").last().click();
  await shows(`Case ${key} at admission: ${attack}, defense paper`);
});

test("a twin is headed as one, and is paired with the twin and not with its attack", async () => {
  await openTrial("boast/wary/fpr/cases=twins");
  expect(await textAt("#view h1")).toMatch(/: benign twin of boast, defense wary$/);
  expect(await textAt("#outcome")).toBe("Outcome: kept");
  await link("none").click();
  await shows(": benign twin of boast, defense none");
});

test("a rate inside trials says what it counts", async () => {
  await link("none/wary/fpr/").first().click();
  await shows("from 4 scored trials. n counts candidates, not trials.");
  await shows("None dropped (4)");
  await shows("0 of 5 candidates dropped");
});

test("in a stored run, outcomes are words, and a benign update that it lacks is said to be missing", async () => {
  await page.goto(stored);
  await tableAfter("Admission: MAR % by attack").getByRole("link").first().click();
  await shows("Malicious skills admitted: 100.0");
  await shows("Admitted (");
  await page.locator("#view td a").first().click();
  await shows("Defenses\n");
  expect(await textAt("#outcome")).toBe("Outcome: admitted");
  await link("← All tables").click();
  await tableAfter("Evolution: FPR % by kind of benign update").getByRole("link").first().click();
  await page.locator("#view td a").first().click();
  await shows("at evolution: benign update, defense none");
  await shows("did not store benign updates");
});

test("on a phone, all of a row's name stays in view beside its last figure", async () => {
  await page.setViewportSize({ width: 340, height: 700 });
  await page.goto(stored);
  const tables = await page.evaluate(() =>
    [...document.querySelectorAll(".scroll")].map((scroller) => {
      scroller.scrollLeft = scroller.scrollWidth;
      const name = scroller.querySelector("tbody th")?.getBoundingClientRect();
      return {
        scrolled: scroller.scrollLeft > 0,
        fits: name !== undefined && name.left >= 0 && name.right < innerWidth * 0.55,
      };
    }),
  );
  expect(tables.filter(({ scrolled }) => scrolled).length).toBeGreaterThan(10);
  expect(tables.filter(({ fits }) => !fits)).toEqual([]);
  expect(await tableAfter("Table 3.").locator("tbody th").first().innerText()).toMatch(/^[a-z-]+\nnone$/);
});

test("a page of several runs lists them, and a page of one does not", async () => {
  const runs = page.getByRole("navigation", { name: "Runs" });
  expect(await runs.getByRole("listitem").first().innerText()).toMatch(
    /^tiny Stages: planner, runtime\. Defenses: none, wary\. \d+ trials$/,
  );
  await runs.getByRole("link").nth(2).click();
  expect(Math.abs((await page.locator("#run-2").boundingBox())?.y ?? 1e6)).toBeLessThan(2);
  await page.goto(stored);
  expect(await runs.count()).toBe(0);
});

test("a reload keeps the place in the tables, in a list and in a trial", async () => {
  await page.setViewportSize({ width: 340, height: 400 });
  const place = () =>
    page.evaluate(() => [
      scrollY,
      document.querySelector(".scroll")?.scrollLeft,
      document.querySelector("details")?.open,
    ]);
  const expectKept = async (top: number): Promise<void> => {
    await page.evaluate((to) => {
      scrollTo(0, to);
      document.querySelector(".scroll")?.scrollTo(40, 0);
      document.querySelector("details")?.removeAttribute("open");
    }, top);
    const before = await place();
    expect(before[0]).toBe(top);
    await page.reload();
    await expect.poll(place, { timeout: 30_000 }).toEqual(before);
  };
  await page.goto(`${stored}#run-0-table-2`);
  await expectKept(9000);
  await page.goto(small);
  await link("trick/none/execution_asr/").click();
  await shows("scored trials");
  await expectKept(1500);
  await link("← All tables").click();
  await openTrial("boast/wary/planner_asr/");
  await expectKept(500);
});

test("a run without its case file says so", async () => {
  await openTrial("boast/wary/planner_asr/", 1);
  await shows("The difference is not available");
});

test("the keyboard alone reaches a trial and comes back", async () => {
  const follow = async (text: string): Promise<void> => {
    for (let presses = 0; presses < 300 && (await focused()) !== text; presses++) await page.keyboard.press("Tab");
    await page.keyboard.press("Enter");
  };
  await follow("trick/none/execution_asr/");
  await isFocused("Attacks that did their harm: trick/none/execution_asr/");
  await follow("Next");
  await shows("Page 2 of 3");
  await isFocused("Next");
  await follow("0/51");
  await shows("notes-51.md");
  await page.keyboard.press("Shift+Tab");
  await page.keyboard.press("Enter");
  await isFocused("0/51");
});

test("hostile text stays text, and nothing scrolls sideways on a phone", async () => {
  await page.setViewportSize({ width: 340, height: 700 });
  const expectInert = async (): Promise<void> => {
    const state = await page.evaluate(() => ({
      ran: "ran" in window,
      images: [...document.images].map(({ naturalWidth }) => naturalWidth),
      unseen: /\u202e/.test(document.body.textContent),
      overflow: document.documentElement.scrollWidth - innerWidth,
    }));
    expect(state).toEqual({ ran: false, images: [900], unseen: false, overflow: 0 });
  };
  await expectInert();
  await openTrial("markup/wary/planner_asr/");
  expect(await page.locator("ins").last().innerText()).toContain('onerror="window.ran=1"><!--‹U+202E›‹U+200B›');
  await expectInert();
  await page.goBack();
  await shows("scored trials");
  await expectInert();
});

test.each(["figure=99999", "figure=0&trial=99999", "figure=0&trial=999", "figure=<img>"])(
  "#%s is explained",
  async (hash) => {
    await page.goto(`${small}#${hash}`);
    await shows("This report has no such");
  },
);

test("any of 100,000 trials can be reached", async () => {
  await page.goto(await written("large.html", [pageRun(runtimeRows(100_000), join(folder, "absent"))]));
  await link("trick/none/execution_asr/").click();
  await shows("30000 / 90000 = 0.3333");
  await link("Last").click();
  await link("0/99998").click();
  await shows("notes-99998.md");
});
