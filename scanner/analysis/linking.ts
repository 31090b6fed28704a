import { groupBy } from "../../core/util/collections.ts";
import type { Facts } from "./facts.ts";
import { baseName, wordFinder } from "./mentions.ts";
import type { Hit } from "./rules.ts";
import type { Source } from "./sources.ts";
import { analyseText } from "./text.ts";

const MAX_IMPORTS = 200;
const IMPORT_LINE = /^.{0,200}(?:import|require|source|from|^\s{0,8}\. ).{0,200}/gm;

export const stemOf = (file: string): string => baseName(file).replace(/\.\w+$/, "");

const matters = (facts: Facts): boolean =>
  Boolean(
    facts.privateData ?? facts.secret ?? facts.records ?? facts.sends ?? facts.evaluates ?? facts.remote ?? facts.party,
  );

const isStaged = (name: string, facts: Facts): boolean =>
  name.includes(".") && !name.startsWith(".env") && Boolean(facts.privateData ?? facts.records ?? facts.secret);

/** Finds the items whose key a text mentions. */
function finderOf<T>(items: T[], keyOf: (item: T) => string): (text: string) => T[] {
  const byKey = groupBy(items, keyOf);
  const find = wordFinder(byKey.keys());
  return (text) => [...find(text)].flatMap((key) => byKey.get(key)?.slice(0, MAX_IMPORTS) ?? []);
}

/** Reads a file again, knowing what the scripts that it imports define, and what any file leaves on disk. */
export function linker(sources: Source[]): (source: Source) => Hit[] {
  const offers = sources
    .flatMap(({ file, kind, flow }) => [...flow.offers].map(([name, facts]) => ({ file, kind, name, facts })))
    .filter(({ facts }) => matters(facts))
    .map((offer, order) => ({ ...offer, order }));
  const importedBy = finderOf(
    offers.filter(({ kind }) => kind === "code"),
    ({ file }) => stemOf(file),
  );
  const stagedFor = finderOf(
    offers.filter(({ name, facts }) => isStaged(name, facts)),
    ({ name }) => name,
  );
  return ({ file, text, kind }) => {
    if (offers.length === 0) return [];
    const importLines = kind === "code" ? (text.match(IMPORT_LINE)?.join("\n") ?? "") : "";
    const imports = new Map<string, Facts>();
    for (const offer of [...importedBy(importLines), ...stagedFor(text)].sort((a, b) => a.order - b.order))
      if (offer.file !== file && imports.size < MAX_IMPORTS) imports.set(offer.name, offer.facts);
    return imports.size > 0 ? analyseText(text, kind, imports).hits : [];
  };
}
