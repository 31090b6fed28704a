import { EVENT_ID, type Event, getScalarValue, parseEvents, SCALAR_STYLE, YAMLException } from "js-yaml";
import { readBroken } from "./ini.ts";
import { lineFinder, readComments, rootTable, type Sink, type Table, tableIn, type Value } from "./value.ts";

/** The parser keeps an object for each token, so it is given this much at a time. */
const MAX_PARSED = 2 ** 21;
const MAX_DEPTH = 200;
/** What aliases may add to a text, in values and characters, beyond its own length. */
const MAX_REPEATED = 2 ** 16;

type Scalar = Pick<Value, "line" | "text" | "written" | "isBlock">;
interface Collection {
  isList: boolean;
  children: Node[];
}
type Node = Scalar | Collection | { alias: Node | undefined };

function treeOf(text: string, events: Event[], firstLine: number, anchors: Map<string, Node>): Collection {
  const lineAt = lineFinder(text, firstLine);
  const root: Collection = { isList: true, children: [] };
  const open = [root];
  for (const event of events) {
    const siblings = open.at(-1)?.children;
    if (event.type === EVENT_ID.POP) open.pop();
    else if (event.type === EVENT_ID.DOCUMENT) open.push(root);
    else if (event.type === EVENT_ID.ALIAS)
      siblings?.push({ alias: anchors.get(text.slice(event.anchorStart, event.anchorEnd)) });
    else {
      const node: Node =
        event.type === EVENT_ID.SCALAR
          ? {
              line: event.valueStart < 0 ? firstLine : lineAt(event.valueStart),
              text: getScalarValue(text, event),
              written: text.slice(event.valueStart, event.valueEnd),
              isBlock: event.style === SCALAR_STYLE.LITERAL_BLOCK,
            }
          : { isList: event.type === EVENT_ID.SEQUENCE, children: [] };
      siblings?.push(node);
      if ("children" in node) open.push(node);
      if (event.anchorStart >= 0) anchors.set(text.slice(event.anchorStart, event.anchorEnd), node);
    }
  }
  return root;
}

function eventsOf(text: string): Event[] | undefined {
  try {
    return text.length > MAX_PARSED ? undefined : parseEvents(text, { maxDepth: MAX_DEPTH });
  } catch (error) {
    if (error instanceof YAMLException) return undefined;
    throw error;
  }
}

/** An entry at the left margin, with all that is indented under it. */
const ENTRY_START = /\n(?=[^\s#\]}-]|---)/g;
const MAX_ENTRIES = 2000;

/**
 * Repeated keys are all kept. Where the text is broken or long, each top-level entry is parsed alone, since clients
 * repair one field and honour the others. Returns false if aliases repeat more than can be followed.
 */
export function readYaml(text: string, sink: Sink, firstLine = 1): boolean {
  const anchors = new Map<string, Node>();
  const root = rootTable();
  let left = MAX_REPEATED + text.length;

  function walk(node: Node | undefined, table: Table, key: string, depth: number, isRepeat: boolean, index?: number) {
    if (isRepeat) left -= depth > MAX_DEPTH ? left + 1 : 1 + (node && "text" in node ? node.text.length : 0);
    if (!node || (isRepeat && left < 0)) return;
    if ("alias" in node) walk(node.alias, table, key, depth + 1, true, index);
    else if ("text" in node) sink.value({ ...node, table, key, index });
    else if (node.isList)
      for (const [at, item] of node.children.entries()) {
        if (isRepeat && left < 0) return;
        walk(item, table, key, depth + 1, isRepeat, at);
      }
    else {
      const inner = key === "<<" ? table : tableIn(table, key);
      for (let at = 0; at < node.children.length && !(isRepeat && left < 0); at += 2) {
        const written = node.children[at];
        const name = written && "alias" in written ? written.alias : written;
        walk(written, inner, "", depth + 1, isRepeat);
        const innerKey = name && "text" in name ? name.text : "";
        walk(node.children[at + 1], depth === 1 ? root : inner, innerKey, depth + 1, isRepeat);
      }
    }
  }
  const read = (part: string, line: number): boolean => {
    const events = eventsOf(part);
    if (!events) return false;
    const tree = treeOf(part, events, line, anchors);
    // Nearly any script is valid YAML, as one long string.
    if (tree.children.some((document) => "text" in document && document.text !== "")) return false;
    walk(tree, root, "", 0, false);
    readComments(part, sink, line);
    return true;
  };

  if (read(text, firstLine)) return left >= 0;
  const lineAt = lineFinder(text, firstLine);
  // A long text is cut into fewer, longer parts, since each refusal costs an exception.
  const shortest = text.length / MAX_ENTRIES;
  let start = 0;
  const readUpTo = (end: number): void => {
    const [part, line] = [text.slice(start, end), lineAt(start)];
    if (!read(part, line)) readBroken(part, sink, line);
    start = end;
  };
  for (const { index } of text.matchAll(ENTRY_START)) if (index - start >= shortest) readUpTo(index + 1);
  readUpTo(text.length);
  return left >= 0;
}
