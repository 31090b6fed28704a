import { type Alias, type Document, isAlias, isMap, isScalar, isSeq, type ParsedNode, parseDocument } from "yaml";
import { enforce, LimitError } from "./limits.ts";

export interface Text {
  kind: "text";
  /** Never converted to a number, boolean or date: `1.10` is not `1.1`. */
  text: string;
  /** Whether YAML's core schema would read null. */
  isNull: boolean;
  /** What YAML took for syntax although the author may have meant it as text. */
  dropped?: "comment" | "prefix";
}

export type Entry = [key: string, value: Value];

/** A map keeps its repeated keys, in order. */
export type Value = Text | { kind: "list"; items: Value[] } | { kind: "map"; entries: Entry[]; source: string };

export type Parsed = { ok: true; value: Value; anchors: string[] } | { ok: false; message: string; offset: number };

const OPTIONS = { schema: "failsafe", resolveKnownTags: false, uniqueKeys: false, prettyErrors: false };
const NOTHING: Text = { kind: "text", text: "", isNull: true };
const KNOWN_TAG = /^(?:!|tag:yaml\.org,2002:(?:str|int|float|bool|null|timestamp|binary|map|seq|set|omap|pairs))$/;

/** The library runs out of stack on very deep nesting, and either reports that or throws. */
function parseWithDepthLimit(source: string): Document.Parsed {
  try {
    const document = parseDocument(source, OPTIONS);
    if (document.errors.every((error) => error.code !== "RESOURCE_EXHAUSTION")) return document;
  } catch (error) {
    if (!(error instanceof RangeError)) throw error;
  }
  throw new LimitError("yamlDepth");
}

function textOf(node: ParsedNode, source: string): Text {
  if (!isScalar(node)) return NOTHING;
  const text = node.source;
  const plain = node.type === "PLAIN";
  const comment = /[ \t]+#/y;
  comment.lastIndex = node.range[1];
  return {
    kind: "text",
    text: node.type?.startsWith("BLOCK") ? text.trim() : text,
    isNull: plain && !node.tag && /^(?:~|null|Null|NULL)?$/.test(text),
    dropped: plain && comment.test(source) ? "comment" : node.anchor || node.tag === "!" ? "prefix" : undefined,
  };
}

/**
 * Strict YAML, but for repeated keys. An alias with no anchor and an unknown tag are faults, as the specification has it.
 * For a fragment, `outerAnchors` are those that the text before it defines.
 */
export function parseYaml(source: string, outerAnchors?: ReadonlySet<string>): Parsed {
  const document = parseWithDepthLimit(source);
  const [error] = document.errors;
  if (error) return { ok: false, message: error.message, offset: error.pos[0] };

  const anchors = new Map<string, ParsedNode>();
  const targets = new Map<Alias, ParsedNode | undefined>();
  let fault: Parsed | undefined;
  let aliases = 0;
  let bytes = 0;

  function convert(node: ParsedNode | null, depth: number, isCopy: boolean): Value {
    if (node === null) return NOTHING;
    enforce("yamlDepth", depth);
    const offset = node.range[0];
    if (isAlias(node)) {
      if (!isCopy) targets.set(node, anchors.get(node.source));
      const target = targets.get(node);
      if (target) enforce("yamlAliases", ++aliases);
      else if (!outerAnchors?.has(node.source)) fault ??= { ok: false, message: "Alias without an anchor", offset };
      return convert(target ?? null, depth, true);
    }
    bytes += 1 + (isScalar(node) ? node.source.length : 0);
    enforce("expandedFrontmatterBytes", bytes);
    if (node.tag && !KNOWN_TAG.test(node.tag)) fault ??= { ok: false, message: "Unknown tag", offset };
    if (node.anchor && !isCopy) anchors.set(node.anchor, node);

    const child = (item: ParsedNode | null): Value => convert(item, depth + 1, isCopy);
    if (isSeq(node)) return { kind: "list", items: node.items.map(child) };
    if (!isMap(node)) return textOf(node, source);
    const entries = node.items.map((pair): Entry => [keyText(child(pair.key)), child(pair.value)]);
    return { kind: "map", entries: withMerged(entries), source: source.slice(offset, node.range[1]).trim() };
  }

  const value = convert(document.contents, 0, false);
  return fault ?? { ok: true, value, anchors: [...anchors.keys()] };
}

function keyText(key: Value): string {
  return key.kind === "text" ? key.text : `(${key.kind})`;
}

/** Many loaders honour YAML 1.1's `<<`, so a grant that arrives through it counts. */
function withMerged(entries: Entry[]): Entry[] {
  const merged = entries.filter(([key]) => key !== "<<");
  const taken = new Set(merged.map(([key]) => key));
  for (const [key, value] of entries) {
    if (key !== "<<") continue;
    for (const base of value.kind === "list" ? value.items : [value]) {
      const added = base.kind === "map" ? base.entries.filter(([name]) => !taken.has(name)) : [];
      for (const entry of added) {
        merged.push(entry);
        taken.add(entry[0]);
      }
    }
  }
  return merged;
}
