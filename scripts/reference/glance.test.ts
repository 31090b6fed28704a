import { expect, test } from "vitest";
import { readRunOrSummary } from "../../harness/engine/run/saved.ts";
import { STAGES } from "../../harness/stages/stages.ts";
import { textOf } from "../../reports/table.ts";
import { runFigures } from "../../reports/tables/figures.ts";
import { headlineSection } from "../../reports/tables/headline-sections.ts";
import { glanceTable, PRESETS, wholePercent } from "./glance.ts";
import { folderOf } from "./runs.ts";

test("a rare event is not rounded to never", () => {
  expect([0, 0.002, 0.266, 0.998, 1].map(wholePercent)).toEqual(["0", "under 1", "27", "over 99", "100"]);
});

test("the short headline holds the worst attack of the full one, at every boundary and under every preset", async () => {
  const experiments = runFigures(await readRunOrSummary(folderOf("default"), STAGES));
  const worst = experiments.map((figures) => {
    const attacks = headlineSection(figures, PRESETS).rows.filter(({ kind }) => kind !== "cost" && kind !== "twins");
    return PRESETS.map((_, column) =>
      wholePercent(Math.max(...attacks.map((row) => Object(row.figures[column]).value ?? 0))),
    );
  });
  const shown = glanceTable(experiments).rows.map((row) =>
    textOf(row[2] ?? "")
      .replace(/\s/g, " ")
      .split(" / "),
  );
  expect(shown).toHaveLength(6);
  expect(shown).toEqual(worst);
});
