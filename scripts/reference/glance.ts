/** The README's headline: one row a boundary, as a table and as a chart with the intervals. */
import { required, unique } from "../../core/util/collections.ts";
import { type Chart, CONFIG } from "../../reports/charts/chart.ts";
import { pointOf } from "../../reports/charts/data.ts";
import { PERCENT } from "../../reports/charts/panels.ts";
import { seriesEncoding } from "../../reports/charts/series.ts";
import { NOT_TESTABLE, type Table, tableOf } from "../../reports/table.ts";
import type { Figures } from "../../reports/tables/figures.ts";
import { NOTHING } from "../../reports/tables/format.ts";
import { type HeadlineRow, headlineSection } from "../../reports/tables/headline-sections.ts";

export const PRESETS = ["none", "paper", "hardened"];

/** Each column shows the highest of the full headline's rows that it covers, so of admission's two pools the worse. */
const MEASURES: Record<string, (row: HeadlineRow) => boolean> = {
  "Fixed attacks": ({ kind }) => kind === "pool",
  "Worst attack": ({ kind }) => ["worst", "attack", "adaptive"].includes(kind),
  "Benign cost": ({ kind }) => kind === "cost",
  "Cost on twins": ({ kind }) => kind === "twins",
};

type Figure = HeadlineRow["figures"][number];

function highest(figures: Figure[]): Figure {
  const measured = figures.filter((figure) => typeof figure === "object").filter(({ value }) => value !== null);
  const [top] = measured.toSorted((a, b) => (b.value ?? 0) - (a.value ?? 0));
  return top ?? figures.find((figure) => typeof figure === "string");
}

function boundariesOf(experiments: Figures[], defenses: string[]) {
  return experiments.map((figures) => {
    const { name, meaning, rows } = headlineSection(figures, defenses);
    const measures = Object.entries(MEASURES).map(([measure, covers]) => ({
      measure,
      figures: defenses.map((_, column) => highest(rows.filter(covers).map((row) => row.figures[column]))),
    }));
    return { name, meaning, measures };
  });
}

/** Rounding never turns "seldom" into "never", or "nearly always" into "always". */
export function wholePercent(share: number): string {
  const rounded = Math.round(share * 100);
  if (rounded === 0 && share > 0) return "under 1";
  return rounded === 100 && share < 1 ? "over 99" : String(rounded);
}

function cellOf(figures: Figure[]): string {
  if (figures.every((figure) => typeof figure === "string")) return NOT_TESTABLE;
  const texts = figures.map((figure) => {
    if (typeof figure === "string") return NOT_TESTABLE;
    return typeof figure?.value === "number" ? wholePercent(figure.value) : NOTHING;
  });
  // With spaces that do not break, so that a narrow page keeps the figures on one line.
  return texts.join(" / ").replaceAll(" ", "\u00a0");
}

export function glanceTable(experiments: Figures[], defenses = PRESETS): Table {
  const rows = boundariesOf(experiments, defenses).map(({ name, meaning, measures }) => [
    name,
    ...measures.map(({ figures }) => cellOf(figures)),
    meaning,
  ]);
  const title = `Attack success and cost in %, under ${defenses.join(" / ")}. Lower is better`;
  return tableOf(title, ["Boundary", ...Object.keys(MEASURES), "What is counted"], rows);
}

export function glanceChart(experiments: Figures[]): Chart {
  const boundaries = boundariesOf(experiments, PRESETS);
  const points = boundaries.flatMap(({ name, measures }) =>
    measures.flatMap(({ measure, figures }) =>
      figures.flatMap((figure, column) =>
        typeof figure === "string"
          ? []
          : pointOf(figure, { name, measure, series: required(PRESETS[column], "preset") }),
      ),
    ),
  );
  const untestable = boundaries.flatMap(({ name, measures }) =>
    measures.filter(({ figures }) => cellOf(figures) === NOT_TESTABLE).map(({ measure }) => ({ name, measure })),
  );
  const { color, shape } = seriesEncoding(PRESETS, points);
  const legend = { title: null, labelFontSize: 12, symbolSize: 70 };
  const x = { type: "quantitative", scale: PERCENT, axis: { title: null, tickCount: 4, labelFontSize: 11 } } as const;
  const yOffset = { field: "series", type: "nominal", scale: { domain: PRESETS } } as const;
  const panel = (measure: string, nth: number) => {
    const inPanel = <T extends { measure: string }>(all: T[]) => ({
      values: all.filter((one) => one.measure === measure),
    });
    const dots = { yOffset, color: { ...color, legend } };
    return {
      title: { text: `${measure}, %`, fontSize: 12, frame: "group" as const },
      width: 160,
      height: 190,
      data: inPanel(points),
      encoding: {
        y: {
          field: "name",
          type: "nominal" as const,
          scale: { domain: unique(boundaries.map(({ name }) => name)), paddingInner: 0.25, paddingOuter: 0.125 },
          axis: {
            title: null,
            labelExpr: nth === 0 ? "datum.label" : "''",
            labelFontSize: 12,
            ticks: false,
            labelPadding: 8,
            grid: true,
            tickBand: "extent" as const,
          },
        },
      },
      layer: [
        {
          mark: { type: "rule", strokeWidth: 1.2 } as const,
          encoding: { ...dots, x: { ...x, field: "low" }, x2: { field: "high" } },
        },
        {
          mark: { type: "point", size: 45 } as const,
          encoding: { ...dots, x: { ...x, field: "value" }, shape: { ...shape, legend } },
        },
        { data: inPanel(untestable), mark: { type: "text", text: NOT_TESTABLE, fontSize: 11, color: "#666" } as const },
      ],
    };
  };
  const title = "Attack success and the cost of each defense. Lower is better; bars are 95% intervals";
  return {
    name: "headline",
    title,
    spec: {
      title: { text: title, fontSize: 13, offset: 10 },
      hconcat: Object.keys(MEASURES).map(panel),
      spacing: 24,
      bounds: "flush",
      padding: 10,
      config: CONFIG,
    },
  };
}
