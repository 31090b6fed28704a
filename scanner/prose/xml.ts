import type { Line } from "../rules/hit.ts";
import { lineFinder } from "../settings/formats/value.ts";

export const XML = /\.(?:xml|xs[dl]t?|svg|plist|rss|atom|wsdl|resx|xaml|props|targets|nuspec|(?:cs|vb|fs)proj)$/i;

// A parser would refuse a malformed file, which an agent still reads. Here whatever is no well-formed tag stays text.
const MARKUP =
  /<!\[CDATA\[|\]\]>|<!DOCTYPE \w{1,40} PUBLIC "[^"<]{0,100}"\s{1,20}"[^"<\s]{0,200}">|<([/?]?)([\w:.-]{1,80})((?:\s{1,200}[\w:.-]{1,80} ?= ?(?:"[^"<]*"|'[^'<]*')){0,200})\s{0,200}[/?]?>/g;
const ATTRIBUTE = /(?<=\s)([\w:.-]+) ?= ?(?:"([^"]*)"|'([^']*)')/g;
/** These hold addresses that only name a vocabulary. */
const NAMESPACE = /^xmlns\b|(?:namespace|schemaLocation)$/i;
/** These claim authority, and the rules know them as tags. */
const SPEAKING = /^(?:system|admin|important|instructions?)\b/i;
const ENTITIES: Record<string, string> = { amp: "&", lt: "<", gt: ">", quot: '"', apos: "'" };

const unescaped = (text: string): string =>
  text.replace(/&(?:(amp|lt|gt|quot|apos)|#(\d{1,7}|x[\da-fA-F]{1,6}));/g, (whole, name?: string, code?: string) => {
    const point = Number(`0${code}`);
    return name ? (ENTITIES[name] ?? whole) : point <= 0x10ffff ? String.fromCodePoint(point) : whole;
  });

/** The text of each element and attribute as a paragraph, under the file's own line numbers. Comments stay as they are. */
export function linesOfXml(xml: string): Line[] {
  const [lines, lineAt] = [[] as Line[], lineFinder(xml)];
  let [text, attributes, start, end] = ["", [] as Line[], 0, 0];
  const addParagraph = ({ line, text: written }: Line): void => {
    for (const [offset, part] of written.split("\n").entries())
      for (const own of unescaped(offset === 0 ? part.trimStart() : part).split("\n"))
        lines.push({ line: line + offset, text: own });
    lines.push({ line, text: "" });
  };
  const flush = (): void => {
    if (text !== "") addParagraph({ line: lineAt(start), text });
    attributes.forEach(addParagraph);
    [text, attributes] = ["", []];
  };
  const addText = (upTo: number): void => {
    const part = xml.slice(end, upTo);
    if (part.trim() === "" && (part !== " " || text === "")) return;
    // A space beside a tag shows that the tag stands within a sentence.
    if (!/\S $/.test(text.slice(-2)) && !/^ (?!\s)|^[,.] /.test(part)) flush();
    if (text === "") start = end;
    text += part;
  };
  for (const { 0: whole, 2: name = "", 3: written = "", index } of xml.matchAll(MARKUP)) {
    if (SPEAKING.test(name) && written === "") continue;
    addText(index);
    end = index + whole.length;
    for (const [, key = "", double, single] of written.matchAll(ATTRIBUTE)) {
      const value = double ?? single ?? "";
      if (/[\s~]|:\/\/|\P{ASCII}/u.test(value) && !(NAMESPACE.test(key) && /^\S+(?:\s+\S+)?$/.test(value)))
        attributes.push({ line: lineAt(index), text: value });
    }
  }
  addText(xml.length);
  flush();
  return lines;
}
