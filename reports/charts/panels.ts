import { chunks, unique } from "../../core/util/collections.ts";
import { type Panel, panelTitle } from "./chart.ts";
import type { Point } from "./data.ts";
import { BREAK, LINES, labelOf, type SeriesEncoding } from "./series.ts";

export const PERCENT = { domain: [0, 100] };

type Labelled = Point & { label: string; series: string };

interface Options {
  title?: string;
  axis: string;
  points: Labelled[];
  looks: SeriesEncoding;
}

const NAME_WIDTH = 20;
const LINE_HEIGHT = 8;
const PLOT_WIDTH = 200;
const MAX_PLOT_HEIGHT = 380;

/** A row for each label, with a point and its interval for each series. Many rows make several panels. */
export function dotPanels({ title, axis, points, looks }: Options, scale: object = PERCENT): Panel[] {
  const values = points.map((point) => ({ ...point, label: labelOf(point.label, NAME_WIDTH) }));
  const labels = unique(values.map(({ label }) => label));
  const series = unique(values.map((point) => point.series));
  const grouped = values.length > labels.length;
  const lines = Math.max(...labels.map((label) => label.split(BREAK).length));
  const step = Math.max(lines * LINE_HEIGHT + 2, grouped ? series.length * 5 + 3 : 0);
  const x = { type: "quantitative" as const, scale, axis: { title: axis, tickCount: 5 } };
  const panels = Math.ceil(labels.length / Math.max(1, Math.floor(MAX_PLOT_HEIGHT / step)));
  return chunks(labels, Math.ceil(labels.length / panels)).map((rows) => ({
    ...(title ? { title: panelTitle(title) } : {}),
    data: { values: values.filter(({ label }) => rows.includes(label)) },
    width: 138,
    height: step * rows.length,
    encoding: {
      y: {
        field: "label",
        type: "nominal",
        scale: { type: "band", domain: rows, paddingInner: 0.25, paddingOuter: 0.125 },
        axis: {
          title: null,
          labelExpr: LINES,
          ticks: false,
          labelPadding: 5,
          labelLineHeight: LINE_HEIGHT,
          grid: grouped,
          tickBand: "extent",
          labelOffset: { expr: `${-LINE_HEIGHT / 2} * (length(${LINES}) - 1)` },
        },
      },
      ...(grouped ? { yOffset: { field: "series", type: "nominal", scale: { domain: series } } } : {}),
      color: looks.color,
    },
    layer: [
      { mark: "rule", encoding: { x: { ...x, field: "low" }, x2: { field: "high" } } },
      { mark: "point", encoding: { x: { ...x, field: "value" }, shape: looks.shape } },
    ],
  }));
}

/** A line for each series through the labels, which are evenly spaced in the order of `steps`. */
export function linePanel({ title, axis, points, looks }: Options, steps: string[], stepTitle: string | null): Panel {
  const width = Math.max(6, Math.floor(48 / steps.length));
  const series = unique(points.map((point) => point.series));
  // Side by side, so that equal figures do not hide each other. The xOffset channel would break each line into pieces.
  const gap = Math.min(4, PLOT_WIDTH / steps.length / series.length / 2);
  const xOffset = { expr: "datum.shift" };
  const values = points.map((point) => ({
    ...point,
    label: labelOf(point.label, width),
    step: steps.indexOf(point.label),
    shift: gap * (series.indexOf(point.series) - (series.length - 1) / 2),
  }));
  const y = { type: "quantitative" as const, scale: PERCENT, axis: { title: axis, tickCount: 5 } };
  return {
    ...(title ? { title: panelTitle(title, 44) } : {}),
    data: { values },
    width: PLOT_WIDTH,
    height: 72,
    encoding: {
      x: {
        field: "label",
        type: "ordinal",
        scale: { domain: steps.map((step) => labelOf(step, width)) },
        axis: { title: stepTitle, labelAngle: steps.length > 8 ? -90 : 0, labelExpr: LINES },
      },
      color: looks.color,
    },
    layer: [
      {
        mark: { type: "line", xOffset },
        encoding: { y: { ...y, field: "value" }, order: { field: "step", type: "quantitative" } },
      },
      { mark: { type: "rule", xOffset }, encoding: { y: { ...y, field: "low" }, y2: { field: "high" } } },
      { mark: { type: "point", xOffset }, encoding: { y: { ...y, field: "value" }, shape: looks.shape } },
    ],
  };
}
