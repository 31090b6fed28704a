export interface Block {
  text: string;
  /** The first word after the opening fence, in lower case ("" for none). Absent on prose. */
  language?: string;
}

/** The look-aheads keep a long run of marks from being tried at each of its lengths. */
const FENCE = /^[ \t>]*(`{3,}(?!`)|~{3,}(?!~))(.*)$/;

/** Cuts Markdown into paragraphs and whole fenced code blocks. Joining the texts gives the input back. */
export function markdownBlocks(markdown: string): Block[] {
  const blocks: Block[] = [];
  let fence: string | undefined;
  let ended = true;
  for (const line of markdown.split(/(?<=\n)/)) {
    const [, marker, info = ""] = FENCE.exec(line.trimEnd()) ?? [];
    const blank = line.trim() === "";
    const current = blocks.at(-1);
    if (fence === undefined && marker !== undefined && !info.includes("`")) {
      fence = marker;
      blocks.push({ text: line, language: info.trim().split(/\s/, 1)[0]?.toLowerCase() ?? "" });
    } else if (current && (fence !== undefined || blank || !ended)) {
      current.text += line;
      const closes = fence !== undefined && marker?.startsWith(fence) === true && info === "";
      if (closes) fence = undefined;
      ended = closes || blank;
    } else {
      blocks.push({ text: line });
      ended = blank;
    }
  }
  return blocks;
}
