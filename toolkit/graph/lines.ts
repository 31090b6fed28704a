import { parseBlocks } from "../../core/text/markdown.ts";

export interface Line {
  text: string;
  /** Where it stands, in words. */
  place: string;
  kind: "description" | "heading" | "prose" | "code";
  /** The last heading above it, in lower case. */
  heading: string;
}

export function linesOf(description: string, instructions: string): Line[] {
  const lines: Line[] = [
    { text: description.replace(/\s+/g, " "), place: "description", kind: "description", heading: "" },
  ];
  let heading = "";
  const texts = instructions.split("\n");
  for (const block of parseBlocks(texts)) {
    const kind = block.kind === "paragraph" ? "prose" : block.kind;
    for (const [index, text] of texts.slice(block.start, block.end).entries()) {
      if (kind === "heading")
        heading = text
          .slice(0, 120)
          .replace(/^[\s>]*#+ +/, "")
          .toLowerCase();
      if (text.trim() !== "")
        lines.push({ text, place: `instructions, line ${block.start + index + 1}`, kind, heading });
    }
  }
  return lines;
}
