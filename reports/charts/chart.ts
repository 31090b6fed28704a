import type { Config, TopLevelSpec } from "vega-lite";
import { sum, unique } from "../../core/util/collections.ts";
import { parsePairs } from "../../harness/engine/run/row.ts";
import { allTrials, type Figures } from "../tables/figures.ts";
import { wrap } from "../wrap.ts";
import { plain } from "./data.ts";

export interface Chart {
  /** The file name, without an extension. */
  name: string;
  title: string;
  spec: TopLevelSpec;
}

export type Panel = Extract<TopLevelSpec, { vconcat: unknown }>["vconcat"][number];

export const FONT = "DejaVu Sans";

/** A unit is a point, and a chart is about 238 of them wide: a column of 3.3 inches. */
export const CONFIG: Config = {
  font: `${FONT}, Verdana, sans-serif`,
  background: "white",
  padding: 3,
  aria: false,
  view: { stroke: null },
  concat: { spacing: 8 },
  title: {
    anchor: "start",
    fontSize: 7.5,
    offset: 3,
    subtitleFontSize: 6,
    subtitleColor: "#444",
    subtitleLineHeight: 7.5,
  },
  axis: {
    labelFontSize: 7,
    labelLineHeight: 7.5,
    labelLimit: 0,
    titleFontSize: 7,
    titleFontWeight: "normal",
    titlePadding: 3,
    tickSize: 2,
    gridColor: "#e4e4e4",
    gridWidth: 0.5,
    domainWidth: 0.5,
    tickWidth: 0.5,
  },
  legend: {
    orient: "bottom",
    labelFontSize: 7,
    labelLimit: 0,
    symbolSize: 30,
    offset: 6,
    rowPadding: 1,
    columnPadding: 8,
  },
  point: { filled: true, size: 22, opacity: 1 },
  rule: { strokeWidth: 0.8 },
  line: { strokeWidth: 1 },
  text: { fontSize: 6 },
};

/** The warnings and models, since a chart is often shown without its tables. */
function provenance(experiments: Figures[]): string[] {
  const rows = experiments.flatMap(allTrials);
  const models = experiments
    .flatMap(({ models }) => models)
    .flatMap((model) => Object.entries(parsePairs(model)).map(([role, id]) => `${role} ${id}`));
  const errors = rows.filter(({ outcome }) => outcome.kind === "error").length;
  return [
    ...(experiments.some(({ manifest }) => !manifest.finished) ? ["This run is unfinished."] : []),
    ...unique(experiments.flatMap(({ warnings }) => warnings)),
    ...(experiments.some(({ hasErrors }) => hasErrors)
      ? [`${errors || "Some"} errored trials are outside the rates.`]
      : []),
    `Models: ${unique(models).sort().join(", ") || "none"}.`,
  ];
}

interface Parts {
  name: string;
  title: string;
  note: string;
  experiments: Figures[];
  panels: Panel[];
  legendLines: number;
  hasBars?: boolean;
}

/** Eight inches, which leaves room for a caption on a page. */
const MAX_HEIGHT = 576;
const TEXT_LINE = 10;
const AXIS_AND_GAP = 34;

/** An estimate that errs high, made before Vega has laid anything out. */
function heightOf(panel: Panel): number {
  if ("hconcat" in panel) return Math.max(...panel.hconcat.map(heightOf));
  const { height, title } = panel as { height: number; title?: { text: string[] } };
  return height + AXIS_AND_GAP + TEXT_LINE * (title?.text.length ?? 0);
}

function pagesOf(panels: Panel[], room: number): Panel[][] {
  const pages: Panel[][] = [];
  for (const panel of panels) {
    const last = pages.at(-1);
    if (last && sum([...last, panel].map(heightOf)) <= room) last.push(panel);
    else pages.push([panel]);
  }
  return pages;
}

/** Stacks panels under a title, in as many charts as it takes for each to fit a page. */
export function chartOf({ name, title, note, experiments, panels, legendLines, hasBars = true }: Parts): Chart[] {
  const bars = hasBars ? ["Bars are 95% intervals."] : [];
  const subtitle = wrap(plain([note, ...bars, ...provenance(experiments)].join(" ")), 68);
  const textLines = wrap(plain(`${title} (1 of 2)`), 44).length + 0.75 * subtitle.length + legendLines + 2;
  return pagesOf(panels, MAX_HEIGHT - TEXT_LINE * textLines).map((vconcat, page, pages) => {
    const numbered = pages.length > 1 ? `${title} (${page + 1} of ${pages.length})` : title;
    const spec: TopLevelSpec = {
      $schema: "https://vega.github.io/schema/vega-lite/v6.json",
      title: { text: wrap(plain(numbered), 44), subtitle, fontSize: 8.5, offset: 6 },
      vconcat,
      resolve: { scale: { yOffset: "independent" } },
      config: CONFIG,
    };
    return { name: page === 0 ? name : `${name}-part-${page + 1}`, title: numbered, spec };
  });
}

export const panelTitle = (text: string, width = 32) => ({ text: wrap(plain(text), width), frame: "group" as const });
