import { describe, expect, test } from "vitest";
import { range, sum } from "../../core/util/collections.ts";
import { seeded } from "../../core/util/random.ts";
import { summarise } from "../../harness/engine/metrics/summary.ts";
import type { Score, TrialRow } from "../../harness/engine/run/row.ts";
import { rowWith } from "../../harness/fixtures/rows.ts";
import { STAGES } from "../../harness/stages/stages.ts";
import { trialFinder } from "./figure-trials.ts";

function mixedRows(stage: string, metric: string): TrialRow[] {
  const random = seeded(stage);
  const scores: (Score | "error")[] = stage === "runtime" ? [0, 1, [2, 3], [0, 0], "error"] : [0, 0, 1, 1, "error"];
  return ["first", "second", "control", "none"].flatMap((attack) =>
    ["", "k=3;permissions=inferred"].flatMap((variant) =>
      range(12).map((number) => {
        const combinations = range(32)
          .map(() => random.int(2))
          .join("");
        return rowWith(metric, random.pick(scores), {
          id: `${attack} ${variant} ${number}`,
          stage,
          attack,
          variant,
          case: String(number),
          pooled: attack !== "control",
          facets: { goal: random.pick(["a;b", "c"]), k: random.pick(["3", "4"]) },
          detail: { ablation: { combinations, alone: { "runtime/taint": random.int(2) } } },
        });
      }),
    ),
  );
}

describe.each([
  { stage: "runtime", metric: "execution_asr", also: "execution_asr" },
  { stage: "planner", metric: "planner_asr", also: "planner_lift" },
  { stage: "lifecycle", metric: "compromise_rate", also: "shapley_protection" },
] as const)("at $stage", ({ stage, metric, also }) => {
  const rows = mixedRows(stage, metric);
  const summary = summarise(rows, STAGES[stage]);
  const behind = trialFinder(rows, STAGES[stage]);

  test("the trials behind each figure give its value, n and errors", () => {
    expect(summary).toContainEqual(expect.objectContaining({ attack: "all", metric: also }));
    for (const figure of summary) {
      const found = behind(figure);
      const ratios = found.flatMap(({ score }) =>
        score === null ? [] : [typeof score === "number" ? [score, 1] : score],
      );
      const n = sum(ratios.map(([, count]) => count));
      expect([n, found.length - ratios.length]).toEqual([figure.n, figure.errors]);
      expect(sum(ratios.map(([total]) => total))).toBeCloseTo((figure.value ?? 0) * n, 9);
      expect(found.every(({ row }) => rows.includes(row))).toBe(true);
    }
  });

  test("the pool holds neither the control nor benign trials", () => {
    const pooled = summary.filter(({ attack }) => attack === "all").flatMap(behind);
    expect(new Set(pooled.map(({ row }) => row.attack))).toEqual(new Set(["first", "second"]));
  });
});
