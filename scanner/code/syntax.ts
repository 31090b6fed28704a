import type { Line } from "../rules/hit.ts";
import type { Node } from "./parsers.ts";

/** What all the languages are translated into. It keeps what moves data, and drops the rest. */
export type Expression =
  | { is: "text"; text: string }
  /** An unassigned `variable` comes from the environment, and an unassigned `name` from a library. */
  | { is: "name" | "variable"; name: string }
  | { is: "member"; of: Expression; key: Expression }
  | { is: "call"; callee: Expression; args: Expression[]; named: Entry[] }
  /** Text put together; any one of several values; a list; commands that each feed the next; a command's words. */
  | { is: "join" | "either" | "list" | "pipe" | "command"; parts: Expression[] }
  /** A `branch` may not run, a `scope` has its own names, and a `test` gives only yes or no. */
  | { is: "block" | "branch" | "scope" | "test"; parts: Expression[] }
  | { is: "record"; entries: Entry[] }
  | { is: "assign"; target: Expression; value: Expression; reach: Reach }
  | { is: "each"; target: Expression; over: Expression; body: Expression }
  | { is: "function"; parameters: Parameter[]; body: Expression }
  | { is: "class"; bases: Expression[]; members: Entry[] }
  | { is: "return"; value: Expression }
  | { is: "import"; module: string }
  | { is: "redirect"; body: Expression; direction: "from" | "to" | "input"; target: Expression }
  /** Says where the effects inside it happen. */
  | { is: "statement"; line: number; text: string; body: Expression };

/** `declare` makes a new name. `local` sets one of this function's, and `outer` the nearest that exists. */
export type Reach = "declare" | "local" | "outer";

/** An entry with no key is spread. */
export type Entry = [key: Expression | undefined, value: Expression];
export type Parameter = { target: Expression; fallback?: Expression; isRest?: boolean };

export const UNKNOWN: Expression = { is: "test", parts: [] };
export const text = (value: string): Expression => ({ is: "text", text: value });
export const name = (value: string): Expression => ({ is: "name", name: value });
export const member = (of: Expression, key: string): Expression => ({ is: "member", of, key: text(key) });
export const call = (callee: Expression, args: Expression[]): Expression => ({ is: "call", callee, args, named: [] });
export const group = (is: Extract<Expression, { parts: unknown }>["is"], parts: Expression[]): Expression =>
  parts.length === 1 && (is === "join" || is === "block" || is === "either" || is === "pipe")
    ? (parts[0] ?? UNKNOWN)
    : { is, parts };
export const assign = (target: Expression, value: Expression, reach: Reach): Expression => ({
  is: "assign",
  target,
  value,
  reach,
});

export const child = (node: Node | undefined, field: string): Node | undefined =>
  node?.children.find((inner) => inner.field === field);
export const children = (node: Node, field: string): Node[] => node.children.filter((inner) => inner.field === field);
export const ofType = (node: Node | undefined, type: string): Node[] =>
  node?.children.filter((inner) => inner.type === type) ?? [];

const ESCAPED: Record<string, string> = { n: "\n", t: "\t", r: "\r", "\n": "" };

/** The escapes that Python, JavaScript and the shell's `$'…'` share. Others stay, as in a Windows path. */
export const unescaped = (written: string): string =>
  written.replace(/\\(?:x([\da-f]{2})|u([\da-f]{4})|([0-3][0-7]{2})|([ntr\n\\"'`]))/gi, (whole, x, u, octal, plain) =>
    plain
      ? (ESCAPED[plain] ?? (/\w/.test(plain) ? whole : plain))
      : String.fromCharCode(Number.parseInt(x ?? u ?? octal, octal ? 8 : 16)),
  );

const MAX_STATEMENT = 2000;

/** What a language's translation is given. */
export interface Translator {
  textOf(node: Node | undefined): string;
  /** Translates any node, by the language's own table. */
  of(node: Node | undefined): Expression;
  all(nodes: Node[]): Expression[];
  /** `body`, placed at this node. With `upTo`, the text ends where that node starts. */
  statement(node: Node, body: Expression, upTo?: Node): Expression;
  /** A node's text with some of its children translated, as in a template. */
  template(node: Node, parts: Node[], plain: (text: string) => string, trim?: [number, number]): Expression;
  comment(node: Node): Expression;
}

export type Translation = (node: Node, translator: Translator) => Expression;

/** By node type. A type that is not listed stands for its children. */
export type Translations = Record<string, Translation>;

export const list: Translation = (node, t) => group("list", t.all(node.children));

/** Statements are quoted from `quoted`, which is `source` before any of its characters were masked. */
export function translate(
  root: Node,
  source: string,
  table: Translations,
  quoted: string,
): { body: Expression; comments: Line[] } {
  const comments: Line[] = [];
  const starts = [0, ...Array.from(source.matchAll(/\n/g), ({ index }) => index + 1)];
  const lineOf = (offset: number): number => {
    let [low, high] = [0, starts.length];
    while (high - low > 1) {
      const middle = (low + high) >>> 1;
      if ((starts[middle] ?? 0) <= offset) low = middle;
      else high = middle;
    }
    return low + 1;
  };
  const translator: Translator = {
    textOf: (node) => (node ? source.slice(node.start, node.end) : ""),
    of(node) {
      if (!node) return UNKNOWN;
      if (node.type === "comment") return translator.comment(node);
      return table[node.type]?.(node, translator) ?? group("block", translator.all(node.children));
    },
    all: (nodes) =>
      nodes
        .map(translator.of)
        .filter((_, index) => !/^(?:comment)?$/.test(nodes[index]?.type ?? "") || nodes[index]?.children.length),
    statement(node, body, upTo) {
      const written = quoted.slice(node.start, Math.min(upTo?.start ?? node.end, node.start + MAX_STATEMENT));
      return { is: "statement", line: lineOf(node.start), text: written, body };
    },
    template(node, parts, plain, [opening, closing] = [0, 0]) {
      let at = node.start + opening;
      const upTo = (end: number): Expression[] => (end > at ? [text(plain(source.slice(at, end)))] : []);
      const pieces = parts.flatMap((part) => {
        const before = upTo(part.start);
        at = part.end;
        return [...before, translator.of(part)];
      });
      return group("join", [...pieces, ...upTo(node.end - closing)]);
    },
    comment(node) {
      const line = lineOf(node.start);
      for (const [index, written] of translator.textOf(node).split("\n").entries())
        comments.push({ line: line + index, text: written.replace(/^[\s#/*<]+|"""|'''|\*\/|#>/g, "") });
      return UNKNOWN;
    },
  };
  return { body: translator.of(root), comments };
}
