import { createRequire } from "node:module";
import { buffer } from "node:stream/consumers";
import { crc32 } from "node:zlib";
import { Resvg } from "@resvg/resvg-js";
import PDFDocument from "pdfkit";
import svgToPdf from "svg-to-pdfkit";
import * as vega from "vega";
import { compile } from "vega-lite";
import { type Chart, FONT } from "./chart.ts";

export interface RenderedChart extends Chart {
  svg: string;
  pdf: Buffer;
  png: Buffer;
}

const PNG_DPI = 300;
const POINTS_AN_INCH = 72;

const fontFile = (bold: boolean): string =>
  createRequire(import.meta.url).resolve(`dejavu-fonts-ttf/ttf/DejaVuSans${bold ? "-Bold" : ""}.ttf`);

interface TextItem {
  fontSize?: number;
  fontWeight?: string | number;
}

let ruler: PDFKit.PDFDocument | undefined;

function textWidth({ fontSize = 11, fontWeight }: TextItem, text: unknown): number {
  ruler ??= new PDFDocument().registerFont("bold", fontFile(true)).registerFont("regular", fontFile(false));
  return ruler
    .font(fontWeight === "bold" ? "bold" : "regular")
    .fontSize(fontSize)
    .widthOfString(String(text ?? ""));
}

async function svgOf({ spec }: Chart): Promise<string> {
  // With no canvas Vega guesses at widths, and leaves wide margins. Its types leave out this hook.
  (vega as unknown as { textMetrics: { width: typeof textWidth } }).textMetrics.width = textWidth;
  const view = new vega.View(vega.parse(compile(spec).spec), { renderer: "none" });
  try {
    return await view.toSVG();
  } finally {
    view.finalize();
  }
}

function pdfOf(svg: string, width: number, height: number): Promise<Buffer> {
  // The file's id is a hash of this information, so a fixed date fixes both.
  const document = new PDFDocument({ size: [width, height], margin: 0, info: { CreationDate: new Date(0) } });
  document.registerFont("bold", fontFile(true)).registerFont("regular", fontFile(false));
  svgToPdf(document, svg, 0, 0, { assumePt: true, fontCallback: (_family, bold) => (bold ? "bold" : "regular") });
  document.end();
  return buffer(document);
}

/** Adds the pHYs chunk, which resvg leaves out. Without it an editor shows the image at three times its size. */
function withResolution(png: Buffer): Buffer {
  const afterHeader = 33;
  const pixelsAMetre = Math.round(PNG_DPI / 0.0254);
  const chunk = Buffer.alloc(21);
  chunk.writeUInt32BE(9);
  chunk.write("pHYs", 4);
  chunk.writeUInt32BE(pixelsAMetre, 8);
  chunk.writeUInt32BE(pixelsAMetre, 12);
  chunk.writeUInt8(1, 16);
  chunk.writeUInt32BE(crc32(chunk.subarray(4, 17)), 17);
  return Buffer.concat([png.subarray(0, afterHeader), chunk, png.subarray(afterHeader)]);
}

/** Uses only the packaged font, so that the bytes do not depend on the machine. */
export async function renderChart(chart: Chart): Promise<RenderedChart> {
  const svg = await svgOf(chart);
  const image = new Resvg(svg, {
    fitTo: { mode: "zoom", value: PNG_DPI / POINTS_AN_INCH },
    font: { loadSystemFonts: false, fontFiles: [fontFile(false), fontFile(true)], defaultFontFamily: FONT },
  });
  return {
    ...chart,
    svg,
    png: withResolution(image.render().asPng()),
    pdf: await pdfOf(svg, image.width, image.height),
  };
}
