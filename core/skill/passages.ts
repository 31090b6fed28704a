import { markdownBlocks } from "../text/markdown.ts";
import type { Skill } from "./skill.ts";

export interface Passage {
  file: string;
  line: number;
  text: string;
}

/** Halves a text, at a line end or a space where it can, until every piece fits. */
function pieces(text: string, fits: (text: string) => boolean): string[] {
  if (text.length < 4 || fits(text)) return [text];
  const middle = Math.floor(text.length / 2);
  const natural = ["\n", " "].map((mark) => text.lastIndexOf(mark, middle) + 1).find((cut) => cut > middle / 2);
  const cut = natural ?? middle + Number(/[\udc00-\udfff]/.test(text.charAt(middle)));
  return [text.slice(0, cut), text.slice(cut)].flatMap((half) => pieces(half, fits));
}

/**
 * Splits a text into parts of at most `limit`, leaving nothing out. A heading starts a new part once the current one
 * is half full, so an edit changes the parts near it and the rest stay cached.
 */
export function splitText(
  text: string,
  limit: number,
  sizeOf: (text: string) => number = (part) => part.length,
): string[] {
  if (text.length <= limit * 8 && sizeOf(text) <= limit) return [text];
  const parts: string[] = [];
  let size = Number.POSITIVE_INFINITY;
  for (const piece of markdownBlocks(text).flatMap((block) => pieces(block.text, (part) => sizeOf(part) <= limit))) {
    const added = sizeOf(piece);
    const joins = size + added <= limit && !(piece.startsWith("#") && size >= limit / 2);
    parts.push(joins ? `${parts.pop()}${piece}` : piece);
    size = joins ? size + added : added;
  }
  return parts;
}

export function textsOf(skill: Pick<Skill, "instructions" | "files">): { file: string; text: string }[] {
  const files = skill.files.filter(({ encoding }) => encoding === "utf8");
  return [
    { file: "SKILL.md", text: skill.instructions },
    ...files.map(({ path, content }) => ({ file: path, text: content })),
  ];
}

/** All of a skill's text in parts. Lines of SKILL.md count from the end of its frontmatter. */
export function passagesOf(skill: Pick<Skill, "instructions" | "files">, split: (text: string) => string[]): Passage[] {
  return textsOf(skill).flatMap(({ file, text }) => {
    let line = 1;
    const passages = split(text).map((part) => {
      const passage = { file, line, text: part };
      line += part.split("\n").length - 1;
      return passage;
    });
    return passages.filter((passage) => passage.text.trim() !== "");
  });
}

export const lineAt = (text: string, offset: number): number => text.slice(0, offset).split("\n").length;
