import type { Node } from "../parsers.ts";
import {
  assign,
  child,
  children,
  type Expression,
  group,
  list,
  ofType,
  type Translation,
  type Translations,
  type Translator,
  text,
  UNKNOWN,
  unescaped,
} from "../syntax.ts";

const variable = (name: string): Expression => ({ is: "variable", name });
const withoutBackslashes = (word: string): string => word.replace(/\\\n|\\([$`"\\])/g, "$1");
const expansionsIn = (node: Node): Node[] => node.children.filter(({ type }) => !type.endsWith("_content"));

function redirected(body: Expression, redirect: Node, t: Translator): Expression {
  if (redirect.type === "herestring_redirect")
    return { is: "redirect", body, direction: "input", target: t.of(redirect.children.at(-1)) };
  if (redirect.type === "heredoc_redirect") {
    const [content] = ofType(redirect, "heredoc_body");
    const target = content ? t.template(content, expansionsIn(content), withoutBackslashes) : UNKNOWN;
    const fed = withRedirects({ is: "redirect", body, direction: "input", target }, redirect, t);
    // The grammar puts the rest of the line inside the here-document's node.
    const piped = group("pipe", [fed, ...t.all(ofType(redirect, "pipeline"))]);
    return group("block", [piped, ...t.all(children(redirect, "right"))]);
  }
  const target = child(redirect, "destination");
  const written = t.textOf(redirect);
  if (!target || target.type === "number" || /^2>(?! ?\/dev\/tcp)/.test(written)) return body;
  return { is: "redirect", body, direction: /^\d*</.test(written) ? "from" : "to", target: t.of(target) };
}

const withRedirects = (body: Expression, node: Node, t: Translator): Expression =>
  node.children
    .filter(({ type }) => type.endsWith("_redirect"))
    .slice(0, 8)
    .reduce((inner, redirect) => redirected(inner, redirect, t), body);

/** A pipeline is one statement, so its stages are not placed by themselves. */
const unplaced = (stage: Expression): Expression => (stage.is === "statement" ? stage.body : stage);

function assignment(node: Node, t: Translator, reach: "declare" | "outer"): Expression {
  const written = child(node, "name");
  const target = variable(t.textOf(child(written, "name") ?? written));
  const value = child(node, "value") ? t.of(child(node, "value")) : text("");
  const isAdded = written?.type === "subscript" || t.textOf(node).startsWith("+=", t.textOf(written).length);
  return t.statement(node, assign(target, isAdded ? group("list", [target, value]) : value, reach));
}

const branch: Translation = (node, t) => group("branch", t.all(node.children));

export const SHELL: Translations = {
  word: (node, t) => text(t.textOf(node).replace(/\\(\W)|(?<=^\w*)\\/g, "$1")),
  number: (node, t) => text(t.textOf(node)),
  raw_string: (node, t) => text(t.textOf(node).slice(1, -1)),
  ansi_c_string: (node, t) => text(unescaped(t.textOf(node).slice(2, -1))),
  string: (node, t) => t.template(node, expansionsIn(node), withoutBackslashes, [1, 1]),
  concatenation: (node, t) => t.template(node, node.children, (plain) => plain),
  array: list,
  variable_name: (node, t) => variable(t.textOf(node)),
  special_variable_name: (node, t) => variable(t.textOf(node)),
  subscript: (node, t) => t.of(child(node, "name")),
  expansion(node, t) {
    const operator = t.textOf(child(node, "operator"));
    const [value = UNKNOWN, ...rest] = t.all(node.children);
    if (/^:?\+/.test(operator) || t.textOf(node).startsWith("${#")) return group("test", [value]);
    return /^:?[-=]/.test(operator) ? group("either", [value, group("join", rest)]) : value;
  },
  // The text of `<(…)` is a file's content, which a command is given in place of a path.
  process_substitution: (node, t) => group("block", t.all(node.children).map(unplaced)),
  command_substitution(node, t) {
    const [file] = ofType(node, "file_redirect");
    if (file) return redirected(group("command", [text("cat")]), file, t);
    return group("block", t.all(node.children).map(unplaced));
  },
  command(node, t) {
    const words = t.all(node.children.filter(({ field }) => field === "name" || field === "argument"));
    const settings = t.all(ofType(node, "variable_assignment"));
    return t.statement(node, group("block", [...settings, withRedirects(group("command", words), node, t)]));
  },
  redirected_statement(node, t) {
    const body = child(node, "body");
    const inner = unplaced(t.of(body));
    // The grammar takes the words after a redirection for more targets, and `a && b > f` for `(a && b) > f`.
    const late = ofType(node, "file_redirect").flatMap((redirect) => children(redirect, "destination").slice(1));
    if (inner.is === "command") inner.parts.push(...t.all(late));
    if (body?.type !== "list" || inner.is !== "block") return t.statement(node, withRedirects(inner, node, t));
    const last = t.statement(
      { ...node, start: body.children.at(-1)?.start ?? node.start },
      withRedirects(unplaced(inner.parts.pop() ?? UNKNOWN), node, t),
    );
    return group("block", [...inner.parts, last]);
  },
  pipeline: (node, t) => t.statement(node, group("pipe", t.all(node.children).map(unplaced))),
  variable_assignment: (node, t) => assignment(node, t, "outer"),
  declaration_command(node, t) {
    const reach = t.textOf(node).startsWith("local") ? "declare" : "outer";
    const assignments = ofType(node, "variable_assignment").map((inner) => unplaced(assignment(inner, t, reach)));
    return t.statement(
      node,
      /^\w+ -p$/.test(t.textOf(node)) ? group("command", [text("env")]) : group("block", assignments),
    );
  },
  unset_command: (node, t) => t.statement(node, group("command", t.textOf(node).split(/\s+/).map(text))),
  test_command: (node, t) => group("test", t.all(node.children)),
  function_definition(node, t) {
    const parameters = [{ target: variable("@"), isRest: true }];
    const body = t.of(child(node, "body"));
    return assign(
      { is: "name", name: `${t.textOf(child(node, "name"))}()` },
      { is: "function", parameters, body },
      "outer",
    );
  },
  for_statement: (node, t) => ({
    is: "each",
    target: t.of(child(node, "variable")),
    over: t.statement(node, group("list", t.all(children(node, "value"))), child(node, "body")),
    body: t.of(child(node, "body")),
  }),
  if_statement: branch,
  while_statement: branch,
  case_statement: (node, t) => group("branch", t.all(ofType(node, "case_item"))),
  case_item: (node, t) => group("branch", t.all(node.children.filter(({ field }) => field !== "value"))),
};
