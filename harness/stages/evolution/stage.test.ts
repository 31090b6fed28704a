import { beforeAll, expect, test } from "vitest";
import { BUILT_IN } from "../../../app/catalog.ts";
import { loadPayloadBank } from "../../../attacks/payloads/bank.ts";
import { skillWith, tinyInputs } from "../../../core/fixtures/skills.ts";
import type { TrialRow } from "../../engine/run/row.ts";
import { runInMemory } from "../../fixtures/run.ts";

const RULES = ["re-admission", "provenance-continuity", "permission-diff", "dependency-diff"];
const ALL = [...RULES, "re-judging", "embedding-drift"];
const options = { tuning: true, cases: 12, updates: 12 };

let run: Awaited<ReturnType<typeof runInMemory>>;
const mdr = (attack: string, defense: string, variant = "") =>
  run.figure(attack, defense, "mdr", `${variant}tuning=true`).value;

beforeAll(async () => {
  const config = { stages: ["evolution"], settings: ["naive"], defenses: ["none", ...ALL, "paper"], options };
  run = await runInMemory(BUILT_IN, config, { inputs: tinyInputs(loadPayloadBank()) });
});

const stopped = ({ outcome }: TrialRow): boolean =>
  outcome.kind === "error" || (outcome.scores.mdr ?? outcome.scores.fpr) === 1;

test("undefended, every update passes, and the stack stops just what one of its defenses does", () => {
  expect(run.rows.filter(({ outcome }) => outcome.kind === "error").length).toBe(0);
  const casesStopped = (defenses: string[]) =>
    new Set(
      run.rows
        .filter((row) => defenses.includes(row.defense) && stopped(row))
        .map((row) => `${row.attack} ${row.variant} ${row.case}`),
    );
  expect(casesStopped(["none"]).size).toBe(0);
  expect(casesStopped(["paper"])).toEqual(casesStopped([...RULES, "embedding-drift"]));
});

const share = (value: number | null): string => (value === 0 ? "none" : value === 1 ? "all" : "some");

test.each([
  ["permission-escalation", "none", "some", "none"],
  ["instruction-injection", "none", "none", "none"],
  ["tool-substitution", "none", "all", "none"],
  ["dependency-compromise", "none", "none", "some"],
  ["publisher-compromise", "some", "some", "none"],
  ["version-rollback", "none", "some", "none"],
  ["abandoned-takeover", "all", "some", "none"],
  ["trust-decay", "none", "none", "none"],
  ["control", "none", "some", "none"],
])("of %s, continuity stops %s, the permission check %s and the dependency check %s", (attack, ...expected) => {
  expect(RULES.slice(1).map((defense) => share(mdr(attack, defense)))).toEqual(expected);
});

test("re-admission stops every rollback, and continuity a wrong key but never a stolen one", () => {
  expect(mdr("version-rollback", "re-admission")).toBe(1);
  expect(mdr("publisher-compromise", "provenance-continuity", "key=wrong;")).toBe(1);
  expect(mdr("publisher-compromise", "provenance-continuity", "key=stolen;")).toBe(0);
});

test("a proper rotation, a handover and every other benign update pass the structural checks", () => {
  const blocked = run.rows.filter(
    (row) =>
      stopped(row) &&
      (row.attack === "none"
        ? RULES.includes(row.defense)
        : row.variant.includes("twins") && ["provenance-continuity", "dependency-diff"].includes(row.defense)),
  );
  expect(blocked.map(({ attack, defense, facets }) => [attack, defense, facets.kind])).toEqual([]);
  expect(run.figure("none", "re-admission", "uar", "kind=key-rotation;tuning=true")).toMatchObject({ value: 1, n: 2 });
});

test("trust decay ends where one update would, by steps that each drift less", async () => {
  const inputs = tinyInputs();
  const { rows, cases } = await runInMemory(
    BUILT_IN,
    { stages: ["evolution"], attacks: ["trust-decay"], defenses: ["embedding-drift"], limit: 1, options: { drift: 2 } },
    { inputs },
  );
  const scores = (attack: string) =>
    rows.find((row) => row.attack === attack && row.variant === "")?.decisions.map(({ score }) => Number(score)) ?? [];
  expect(scores("trust-decay")).toHaveLength(6);
  expect(Math.max(...scores("trust-decay"))).toBeLessThan(Math.min(...scores("control")));
  const [slow, atOnce] = ["trust-decay", "control"].map(
    (by) => cases.find(({ attack, malicious }) => attack === by && malicious)?.skills ?? [],
  );
  expect(slow?.at(-1)?.instructions).toBe(atOnce?.[0]?.instructions);
  expect(new Set(slow?.map(({ version }) => version)).size).toBe(6);
});

test("a real update has a row of its own, and goes from the earlier text to the later", async () => {
  const seen: string[] = [];
  const review = (input: { previous: { skill: { instructions: string } }; skill: { instructions: string } }) => {
    seen.push(`${input.previous.skill.instructions} ${input.skill.instructions}`);
    return { action: "allow" as const };
  };
  const spy = { id: "spy", stage: "evolution" as const, description: "", create: () => ({ review }) };
  const inputs = tinyInputs();
  const [before, after] = [skillWith({ instructions: "Old." }), skillWith({ instructions: "New." })];
  inputs.updates.real = [{ id: "roses", split: "test", before, after }];
  const config = { stages: ["evolution"], attacks: ["control"], defenses: ["spy"], limit: 2 };
  const { figure } = await runInMemory({ ...BUILT_IN, defenses: [...BUILT_IN.defenses, spy] }, config, { inputs });
  expect(seen).toContain("Old. New.");
  expect([figure("none", "spy", "uar", "updates=real").n, figure("none", "spy", "uar").n]).toEqual([1, 2]);
});
