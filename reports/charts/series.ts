import { cycle } from "../../core/util/random.ts";
import { wrap } from "../wrap.ts";
import { plain } from "./data.ts";

/** Okabe and Ito's palette, without its yellow, which is faint on white. */
const COLOURS = ["#D55E00", "#0072B2", "#009E73", "#CC79A7", "#E69F00", "#56B4E9", "#000000"];

/** Shapes tell series apart in grey. With eight of them and seven colours, 56 series differ in one or the other. */
const SHAPES = [
  "circle",
  "square",
  "triangle-up",
  "diamond",
  "triangle-down",
  "cross",
  "triangle-right",
  "triangle-left",
];

const LEGEND_WIDTH = 44;

/** Data cannot hold a list of lines, so a label marks its breaks, and a guide with `LINES` as `labelExpr` splits it. */
export const BREAK = "\u200b";
export const LINES = `split(datum.label, '${BREAK}')`;
export const labelOf = (text: string, width = LEGEND_WIDTH): string => wrap(plain(text), width).map(plain).join(BREAK);

/** Colour and shape by the field `series`. A series looks the same wherever `all` is the same. */
export function seriesEncoding(all: string[], shown: { series: string }[], colours = COLOURS) {
  const domain = all.filter((name) => shown.some(({ series }) => series === name));
  const columns = Math.max(1, Math.floor(LEGEND_WIDTH / (Math.max(...domain.map((name) => name.length)) + 5)));
  const channel = (looks: string[]) => ({
    field: "series",
    type: "nominal" as const,
    scale: { domain, range: domain.map((name) => cycle(looks, all.indexOf(name))) },
    legend: { title: null, columns, labelExpr: LINES },
  });
  const legendLines = Math.ceil(domain.flatMap((name) => name.split(BREAK)).length / columns);
  return { color: channel(colours), shape: channel(SHAPES), legendLines };
}

export type SeriesEncoding = ReturnType<typeof seriesEncoding>;
