import { createRequire } from "node:module";
import { setFlagsFromString } from "node:v8";
import type * as TreeSitter from "@vscode/tree-sitter-wasm";
import { required } from "../../core/util/collections.ts";
import { once } from "../../core/util/memo.ts";

/** The grammar of TypeScript with JSX reads JavaScript too, but takes a cast such as `<any>x` for a tag. */
const GRAMMARS = {
  shell: "bash",
  powershell: "powershell",
  python: "python",
  javascript: "tsx",
  casts: "typescript",
} as const;
export type Language = Exclude<keyof typeof GRAMMARS, "casts">;

/** A syntax tree as plain objects, since each look at the parser's own tree is a call into WebAssembly. */
export interface Node {
  type: string;
  field: string | null;
  start: number;
  end: number;
  children: Node[];
}

interface Tree {
  root: Node;
  hasErrors: boolean;
  /** False if the text was nested too deeply or took too many steps, so that the tree shows only part of it. */
  isWhole: boolean;
}

export type Parse = (text: string, language: Language) => Tree;

const MAX_DEPTH = 250;
/** The parser reports progress every hundred steps. Counting those, and not time, keeps results repeatable. */
const REPORTS_PER_CHARACTER = 0.2;
/** The steps of one long syntax error grow ever slower, so time has a limit too: some 15 times what real code takes. */
const MICROS_PER_CHARACTER = 10;

function copyOf(tree: TreeSitter.Tree, grammar: TreeSitter.Language, types: Map<number, string>): Tree {
  const cursor = tree.walk();
  const root: Node = { type: "", field: null, start: 0, end: cursor.endIndex, children: [] };
  const parents = [root];
  let isWhole = true;
  for (let isDone = !cursor.gotoFirstChild(); !isDone; ) {
    const id = cursor.nodeTypeId;
    if (!types.has(id)) types.set(id, cursor.nodeIsNamed ? cursor.nodeType : "");
    const [type = "", field = null] = [types.get(id), grammar.fields[cursor.currentFieldId]];
    // Punctuation and keywords have no type. Of those, only operators have a field.
    if (type !== "" || field !== null) {
      const node: Node = { type, field, start: cursor.startIndex, end: cursor.endIndex, children: [] };
      parents[Math.min(parents.length - 1, MAX_DEPTH)]?.children.push(node);
      if (cursor.gotoFirstChild()) {
        if (parents.push(node) > MAX_DEPTH) isWhole = false;
        continue;
      }
    }
    while (!isDone && !cursor.gotoNextSibling()) isDone = !cursor.gotoParent() || parents.pop() === root;
  }
  cursor.delete();
  return { root, hasErrors: tree.rootNode.hasError, isWhole };
}

/** Loads the grammars, once. */
export const loadParsers: () => Promise<Parse> = once(async (): Promise<Parse> => {
  // Optimising the PowerShell grammar stalls Node for a minute, and optimising the others gains nothing.
  setFlagsFromString("--liftoff-only");
  const require = createRequire(import.meta.url);
  const { Parser, Language }: typeof TreeSitter = require("@vscode/tree-sitter-wasm");
  await Parser.init();
  const parsers = new Map<string, [TreeSitter.Parser, TreeSitter.Language, Map<number, string>]>();
  for (const [language, name] of Object.entries(GRAMMARS)) {
    const grammar = await Language.load(require.resolve(`@vscode/tree-sitter-wasm/wasm/tree-sitter-${name}.wasm`));
    parsers.set(language, [new Parser().setLanguage(grammar), grammar, new Map()]);
  }
  const parse = (text: string, language: keyof typeof GRAMMARS): Tree => {
    const [parser, grammar, types] = required(parsers.get(language), "parser");
    const allowedReports = 100 + text.length * REPORTS_PER_CHARACTER;
    let [reports, startedMicros] = [0, 0];
    const isLate = (): boolean => {
      const { user } = process.cpuUsage();
      startedMicros ||= user;
      return user - startedMicros > 2e6 + MICROS_PER_CHARACTER * text.length;
    };
    const tree = parser.parse(text, null, {
      progressCallback: () => ++reports > allowedReports || (reports % 16 === 0 && isLate()),
    });
    if (!tree) {
      parser.reset();
      return { root: { type: "", field: null, start: 0, end: 0, children: [] }, hasErrors: true, isWhole: false };
    }
    const copy = copyOf(tree, grammar, types);
    tree.delete();
    return copy;
  };
  return (text, language) => {
    const tree = parse(text, language);
    const other = language === "javascript" && tree.hasErrors && /<\w/.test(text) ? parse(text, "casts") : undefined;
    return other?.hasErrors === false ? other : tree;
  };
});
