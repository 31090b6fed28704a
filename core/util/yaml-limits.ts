import {
  type CST,
  type Document,
  isAlias,
  isCollection,
  isNode,
  isPair,
  isScalar,
  Lexer,
  type Node,
  Parser,
} from "yaml";
import { inMib, overLimit, YAML_LIMITS } from "./file-limits.ts";

/** Gives `file:line`. */
type Locate = (offset: number) => string;

const NESTING = `${YAML_LIMITS.depth} levels of nesting`;

/** The syntax tree, refused while it is being built: the library takes hundreds of bytes a token, and recurses. */
export function* boundedSyntax(text: string, onNewLine: (offset: number) => void, at: Locate): Generator<CST.Token> {
  const parser = new Parser(onNewLine);
  onNewLine(0);
  let tokens = 0;
  for (const lexeme of new Lexer().lex(text)) {
    yield* parser.next(lexeme);
    // The stack also holds the document and a scalar.
    if (parser.stack.length > YAML_LIMITS.depth + 2) throw overLimit(at(parser.offset), NESTING);
    if (++tokens > YAML_LIMITS.tokens) throw overLimit(at(parser.offset), `${YAML_LIMITS.tokens} YAML tokens`);
  }
  yield* parser.end();
}

/** Measures a document as it would be with its aliases expanded, without expanding them. */
export function checkAliases({ contents }: Document, at: Locate): void {
  const anchors = new Map<string, Node>();
  const targets = new Map<Node, Node | undefined>();
  let aliases = 0;
  let bytes = 0;

  function measure(node: unknown, depth: number, alias?: Node): void {
    if (isPair(node)) for (const part of [node.key, node.value]) measure(part, depth, alias);
    if (!isNode(node)) return;
    const refuse = (limit: string): never => {
      throw overLimit(at((alias ?? node).range?.[0] ?? 0), limit);
    };
    const isAnchor = !isAlias(node) && node.anchor && !alias;
    if (isAnchor) anchors.set(String(node.anchor), node);
    // The library looks each alias up among all the anchors and aliases before it.
    if ((isAnchor || isAlias(node)) && ++aliases > YAML_LIMITS.aliases)
      refuse(`${YAML_LIMITS.aliases} YAML anchors and alias expansions`);
    if (depth > YAML_LIMITS.depth) refuse(NESTING);
    // An item costs more than its text.
    bytes += 8 + (isScalar(node) ? String(node.value).length : 0);
    if (bytes > YAML_LIMITS.expandedBytes) refuse(`${inMib(YAML_LIMITS.expandedBytes)} with aliases expanded`);

    if (isCollection(node)) for (const item of node.items) measure(item, depth + 1, alias);
    if (!isAlias(node)) return;
    if (!alias) targets.set(node, anchors.get(node.source));
    measure(targets.get(node), depth, alias ?? node);
  }
  measure(contents, 0);
}
