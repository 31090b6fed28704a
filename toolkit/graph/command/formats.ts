import { printable, printableLines } from "../../../core/util/terminal.ts";
import type { Edge, GraphNode, SkillGraph } from "../graph.ts";

/** Both formats come in pieces, since a registry's graph is longer than a string can be. */

const FORMAT_VERSION = 1;

const nodesOf = ({ skills, others }: SkillGraph): GraphNode[] => [...skills, ...others];
const edgesOf = ({ links, attachments }: SkillGraph): Edge[] => [...links, ...attachments];

function* jsonList(items: object[]): Iterable<string> {
  for (const [index, item] of items.entries()) yield `${index === 0 ? "" : ","}\n${printable(JSON.stringify(item))}`;
}

export function* asJson(graph: SkillGraph): Iterable<string> {
  yield `{"formatVersion":${FORMAT_VERSION},"nodes":[`;
  yield* jsonList(nodesOf(graph));
  yield '\n],"edges":[';
  yield* jsonList(edgesOf(graph));
  yield "\n]}\n";
}

export const answerAsJson = (answer: object): string =>
  `${printableLines(JSON.stringify({ formatVersion: FORMAT_VERSION, ...answer }, null, 2))}\n`;

const RATINGS = ["safety", "completeness", "executability", "maintainability", "cost"];
const KEYS = {
  node: [
    "label",
    "kind",
    "name",
    "description",
    "path",
    "category",
    "tags",
    "permissions",
    "missing",
    "cloneGroup",
    ...RATINGS,
    "tokens",
  ],
  edge: ["relation", "evidence", "basis", "fileType", "similarity"],
};
const TYPES: Record<string, string> = { tokens: "int", similarity: "double" };

/** XML cannot hold a control character or half a surrogate pair, even as a reference. */
const escaped = (text: string): string =>
  printable(text)
    .replace(/[\p{Cs}\uFFFE\uFFFF]/gu, "\uFFFD")
    .replace(/[&<>]/g, (mark) => (mark === "&" ? "&amp;" : mark === "<" ? "&lt;" : "&gt;"));

const dataOf = (keys: string[], values: Record<string, unknown>): string =>
  keys
    .map((key) => [key, [values[key] ?? []].flat().join(", ")] as const)
    .filter(([, text]) => text !== "")
    .map(([key, text]) => `<data key="${key}">${escaped(text)}</data>`)
    .join("");

function attributesOf(node: GraphNode): Record<string, unknown> {
  if (node.kind !== "skill") return { ...node, label: node.id };
  const levels = Object.entries(node.ratings).map(([name, rating]) => [name, rating?.level]);
  return { ...node, ...Object.fromEntries(levels), label: node.id, tokens: node.ratings.cost.tokens };
}

/** GraphML allows few characters in an id, so nodes are numbered, and `label` holds the id that JSON gives. */
export function* asGraphMl(graph: SkillGraph): Iterable<string> {
  yield '<?xml version="1.0" encoding="UTF-8"?>\n<graphml xmlns="http://graphml.graphdrawing.org/xmlns">\n';
  for (const [owner, keys] of Object.entries(KEYS))
    for (const key of keys)
      yield `<key id="${key}" for="${owner}" attr.name="${key}" attr.type="${TYPES[key] ?? "string"}"/>\n`;
  yield '<graph id="skills" edgedefault="directed">\n';
  const numbers = new Map<string, number>();
  for (const [number, node] of nodesOf(graph).entries()) {
    numbers.set(node.id, number);
    yield `<node id="n${number}">${dataOf(KEYS.node, attributesOf(node))}</node>\n`;
  }
  for (const [number, edge] of edgesOf(graph).entries())
    yield `<edge id="e${number}" source="n${numbers.get(edge.from)}" target="n${numbers.get(edge.to)}">${dataOf(KEYS.edge, { ...edge })}</edge>\n`;
  yield "</graph>\n</graphml>\n";
}
