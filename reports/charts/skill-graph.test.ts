import { expect, test } from "vitest";
import { renderChart } from "./render.ts";
import { skillGraphChart } from "./skill-graph.ts";

test("the picture names its skills and categories, counts its edges, and says what it leaves out", async () => {
  const { svg } = await renderChart(
    skillGraphChart({
      formatVersion: 1,
      totalSkills: 900,
      skills: [
        { id: "roses", category: "garden" },
        { id: "constructor", category: "garden" },
        { id: "jam", category: "kitchen" },
      ],
      edges: [{ from: "roses", to: "jam", relation: "compose_with" }],
    }),
  );
  for (const text of [
    "roses",
    "constructor",
    "jam",
    "garden",
    "kitchen",
    "compose_with (1)",
    "depend_on (0)",
    "3 of 900 skills",
  ])
    expect(svg).toContain(`>${text}`);
  expect(svg).not.toContain("NaN");
});
