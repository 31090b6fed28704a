import { markdownBlocks } from "../../core/text/markdown.ts";

export interface Line {
  text: string;
  /** Where it stands, in words. */
  place: string;
  kind: "description" | "heading" | "prose" | "code";
  /** The last heading above it, in lower case. */
  heading: string;
}

/** A skill's description and the lines of its instructions, without the blank ones. */
export function linesOf(description: string, instructions: string): Line[] {
  const lines: Line[] = [
    { text: description.replace(/\s+/g, " "), place: "description", kind: "description", heading: "" },
  ];
  let heading = "";
  let number = 1;
  for (const block of markdownBlocks(instructions)) {
    const texts = block.text.split("\n");
    for (const [index, text] of texts.entries()) {
      if (text.trim() === "") continue;
      const kind = block.language !== undefined ? "code" : /^#{1,6} /.test(text) ? "heading" : "prose";
      if (kind === "heading") heading = text.slice(0, 120).replace(/^#+ +/, "").toLowerCase();
      lines.push({ text, place: `instructions, line ${number + index}`, kind, heading });
    }
    number += texts.length - 1;
  }
  return lines;
}
