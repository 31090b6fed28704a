import type { BundledFile } from "../../core/skill/skill.ts";
import type { Line } from "./lines.ts";

export interface Document {
  /** A path in the skill's folder, or an address, which many skills may share. */
  name: string;
  basis: "bundle" | "link";
  evidence: string;
}

const MAX_PER_KIND = 50;
const PAGE = /\.(?:mdx?|markdown|rst|txt|pdf|docx)$/i;
const NOT_A_PAGE = /(?:^|\/)(?:licen[cs]e|requirements|skill)[^/]{0,20}$/i;
/** Drops the query, which may hold a key. A URL with a user name or a port is a service, not a document. */
const LINK = /\]\((https?:\/\/[\w.-]{1,100}(?:\/[^\s)?#]{0,200})?)[\s)?#]/g;

/** The pages that a skill bundles, and those on the web that it links to. */
export function documentsOf(files: BundledFile[], lines: Line[]): Document[] {
  const bundled = files
    .filter(({ path }) => PAGE.test(path) && !NOT_A_PAGE.test(path))
    .map(({ path }): Document => ({ name: path, basis: "bundle", evidence: "is in the skill's folder" }));
  const linked = new Map<string, Document>();
  for (const { text, kind, place } of lines) {
    if (kind !== "prose" || !text.includes("](http")) continue;
    for (const [, name = ""] of text.matchAll(LINK))
      if (!linked.has(name)) linked.set(name, { name, basis: "link", evidence: `is linked from the ${place}` });
  }
  return [...bundled.slice(0, MAX_PER_KIND), ...[...linked.values()].slice(0, MAX_PER_KIND)];
}
