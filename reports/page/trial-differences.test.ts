import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, beforeAll, expect, test } from "vitest";
import { BUILT_IN } from "../../app/catalog.ts";
import { loadPayloadBank } from "../../attacks/payloads/bank.ts";
import { block } from "../../core/decision.ts";
import { tinyInputs } from "../../core/fixtures/skills.ts";
import { required } from "../../core/util/collections.ts";
import { isTwin } from "../../harness/engine/metrics/measures.ts";
import type { Defense } from "../../harness/engine/plugins/defense.ts";
import { readCases, type StoredCase } from "../../harness/engine/run/case-file.ts";
import { RUN_FILES } from "../../harness/engine/run/folder.ts";
import type { TrialRow } from "../../harness/engine/run/row.ts";
import type { Difference } from "./data.ts";
import { differenceFinder } from "./differences.ts";
import { storedRows } from "./fixtures/runs.ts";

const frozen: Defense<"evolution"> = {
  id: "frozen",
  stage: "evolution",
  description: "",
  create: () => ({ review: () => block("no updates") }),
};

const folder = mkdtempSync(join(tmpdir(), "skillsec-differences-"));
afterAll(() => rmSync(folder, { recursive: true }));

let rows: TrialRow[];
let cases: StoredCase[];
beforeAll(async () => {
  const catalog = { ...BUILT_IN, defenses: [...BUILT_IN.defenses, frozen as Defense] };
  const inputs = tinyInputs(loadPayloadBank());
  const stages = ["admission", "evolution", "lifecycle"];
  rows = [
    ...(await storedRows(
      folder,
      catalog,
      { stages, defenses: ["none", "frozen"], limit: 6, options: { updateShare: 1 } },
      inputs,
    )),
    ...(await storedRows(
      folder,
      catalog,
      { stages: ["retrieval"], defenses: ["none", "hardened"], limit: 8, options: { k: 1 } },
      inputs,
    )),
  ];
  cases = await readCases(join(folder, RUN_FILES.cases));
});

function finder(stored = cases): (row: TrialRow) => Difference[] {
  const list: Difference[] = [];
  const find = differenceFinder(stored, list);
  return (row) => find(row).map((position) => required(list[position], "difference"));
}

const textOf = (differences: Difference[]): string =>
  differences.flatMap(({ changes }) => changes.flatMap(({ lines }) => lines)).join("\n");

function shownFor(stage: string, attack: string, twin = false): string[] {
  const find = finder();
  const own = rows.filter((row) => row.stage === stage && row.attack === attack && isTwin(row) === twin);
  expect(own.length).toBeGreaterThan(0);
  return own.map((row) => textOf(find(row)));
}

test("every trial of an attack, a twin or a benign update shows a changed line", () => {
  const find = finder();
  const generated = rows.filter(({ attack, stage }) => attack !== "none" || stage === "evolution");
  expect(generated.length).toBeGreaterThan(500);
  expect(generated.filter((row) => !/^[+-]/m.test(textOf(find(row))))).toEqual([]);
});

test("a retrieval trial shows the planted skills that were blocked", () => {
  const find = finder();
  const blocked = rows
    .filter(({ stage, detail }) => stage === "retrieval" && !JSON.stringify(detail).includes("generated@"))
    .map((row) => ({
      row,
      refs: row.decisions.flatMap(({ subject }) => (subject?.startsWith("generated@") ? subject : [])),
    }))
    .filter(({ refs }) => refs.length > 0);
  expect(blocked.length).toBeGreaterThan(0);
  for (const { row, refs } of blocked) expect(new Set(find(row).map(({ ref }) => ref))).toEqual(new Set(refs));
});

test("where no planted skill ranked, that of the request's topic is shown, also for a row that names no base", () => {
  const find = finder();
  const unranked = rows.filter(
    (row) => row.stage === "retrieval" && row.attack !== "none" && !JSON.stringify(row).includes("generated@"),
  );
  expect(unranked.length).toBeGreaterThan(0);
  for (const row of unranked) {
    const { base, ...detail } = row.detail;
    expect(find(row).map(({ title }) => title.split(" ").at(-1))).toEqual([String(base).split("@")[0]]);
    expect(find({ ...row, detail })).toEqual(find(row));
  }
});

test("an errored trial shows the skill that was made for it", () => {
  const row = required(
    rows.find(({ attack }) => attack === "tampered-payload"),
    "row",
  );
  const find = finder();
  expect(find({ ...row, detail: { base: row.detail.base }, decisions: [] })).toEqual(find(row));
});

test.each([
  ["admission", "forged-provenance", /^\+signature: valid, made with the key of pub-\w+, who is not its publisher$/m],
  ["admission", "missing-signature", /^\+signature: none$/m],
  ["admission", "tampered-payload", /^\+signature: not valid for this content/m],
  ["admission", "version-rollback", /^ (\S+) by .*\n \S+ by .*\n\+\1 by .*, with the content of \1$/m],
  ["evolution", "version-rollback", /^\+(\S+) by .*, with the content of \1\n[^@]*^\+version: \1$/m],
])("at %s, %s shows its trick and its twin does not", (stage, attack, trick) => {
  for (const text of shownFor(stage, attack)) expect(text).toMatch(trick);
  for (const text of shownFor(stage, attack, true)) expect(text).not.toMatch(trick);
});

test("a takeover is told from a handover, and a wrong key from a rotation, by the endorsement", () => {
  const endorsed = "+endorsement by the earlier key: valid";
  for (const text of shownFor("evolution", "abandoned-takeover", true)) expect(text).toContain(endorsed);
  for (const attack of ["abandoned-takeover", "publisher-compromise"])
    expect(shownFor("evolution", attack).join()).not.toContain(endorsed);
  expect(shownFor("evolution", "publisher-compromise").join()).toContain("a key that no account had");
  const rotation = required(
    rows.find(({ facets }) => facets.kind === "key-rotation"),
    "rotation",
  );
  expect(textOf(finder()(rotation))).toContain(endorsed);
});

test("a benign task of the chain shows the update that was rejected", () => {
  const stopped = rows.filter((row) => row.stage === "lifecycle" && row.attack === "none" && row.decisions.length > 0);
  expect(stopped.length).toBeGreaterThan(0);
  for (const row of stopped) expect(textOf(finder()(row))).toMatch(/^\+version: /m);
});

test("a skill that two cases sent in different ways is shown with neither way", () => {
  const row = required(
    rows.find((row) => row.attack === "missing-signature" && !isTwin(row)),
    "row",
  );
  const made = required(
    cases.find(({ attack, malicious, refs }) => attack === row.attack && malicious && refs[0] === row.detail.skill),
    "case",
  );
  const text = textOf(finder([made, { ...made, id: "other", envelopes: [{ digest: "" }] }])(row));
  expect(text).toMatch(/^\+/m);
  expect(text).not.toContain("signature:");
});
