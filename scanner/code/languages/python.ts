import type { Node } from "../parsers.ts";
import {
  assign,
  call,
  child,
  children,
  type Entry,
  type Expression,
  group,
  list,
  member,
  name,
  ofType,
  type Parameter,
  type Translation,
  type Translations,
  type Translator,
  text,
  UNKNOWN,
  unescaped,
} from "../syntax.ts";

const test: Translation = (node, t) => group("test", t.all(node.children));

/** An `if`, `while` or `try`, placed at its first line. */
const branch: Translation = (node, t) =>
  t.statement(node, group("branch", t.all(node.children)), ofType(node, "block")[0]);

function parametersOf(node: Node | undefined, t: Translator): Parameter[] {
  return (node?.children ?? [])
    .filter(({ type }) => !/comment|separator/.test(type))
    .map((parameter) => ({
      target: name(/\w+/.exec(t.textOf(parameter))?.[0] ?? ""),
      fallback: child(parameter, "value") && t.of(child(parameter, "value")),
      isRest: t.textOf(parameter).startsWith("*"),
    }));
}

function entriesOf(nodes: Node[], t: Translator): Entry[] {
  return nodes.flatMap((node): Entry[] => {
    if (node.type === "dictionary_splat") return [[undefined, t.of(node)]];
    if (node.type === "pair") return [[t.of(child(node, "key")), t.of(child(node, "value"))]];
    return node.type === "keyword_argument" ? [[text(t.textOf(child(node, "name"))), t.of(child(node, "value"))]] : [];
  });
}

const comprehension: Translation = (node, t) =>
  group("scope", [
    ofType(node, "for_in_clause").reduceRight(
      (body, clause): Expression => ({
        is: "each",
        target: t.of(child(clause, "left")),
        over: t.of(child(clause, "right")),
        body,
      }),
      group("block", [group("test", t.all(ofType(node, "if_clause"))), t.of(child(node, "body"))]),
    ),
  ]);

function imported(node: Node, t: Translator, from?: string): Expression {
  const module = t.textOf(child(node, "name") ?? node);
  const alias = t.textOf(child(node, "alias"));
  if (from !== undefined) return assign(name(alias || module), { is: "import", module: `${from}:${module}` }, "local");
  const [top = ""] = module.split(".");
  return assign(name(alias || top), { is: "import", module: alias ? module : top }, "local");
}

export const PYTHON: Translations = {
  identifier: (node, t) => name(t.textOf(node)),
  integer: (node, t) => text(t.textOf(node)),
  true: () => text("true"),
  false: () => text("false"),
  type: () => UNKNOWN,
  string(node, t) {
    const [opening = "", closing = ""] = [node.children[0], node.children.at(-1)].map(t.textOf);
    const plain = /r/i.test(opening) ? (raw: string): string => raw : unescaped;
    return t.template(node, ofType(node, "interpolation"), plain, [opening.length, closing.length]);
  },
  interpolation: (node, t) => t.of(child(node, "expression")),
  concatenated_string: (node, t) => group("join", t.all(node.children)),
  attribute: (node, t) => member(t.of(child(node, "object")), t.textOf(child(node, "attribute"))),
  subscript(node, t) {
    const [of, key] = [t.of(child(node, "value")), child(node, "subscript")];
    if (key?.type !== "slice") return { is: "member", of, key: t.of(key) };
    return t.textOf(key) === "::-1" ? call(name("reversed"), [of]) : of;
  },
  call(node, t) {
    const given = child(node, "arguments");
    const all = given?.type === "argument_list" ? given.children : given ? [given] : [];
    const args = t.all(all.filter(({ type }) => type !== "keyword_argument" && type !== "dictionary_splat"));
    return { is: "call", callee: t.of(child(node, "function")), args, named: entriesOf(all, t) };
  },
  binary_operator(node, t) {
    const [left, right] = [t.of(child(node, "left")), t.of(child(node, "right"))];
    const operator = t.textOf(child(node, "operator"));
    if (operator === "/") return call(name("os.path.join"), [left, right]);
    return operator === "%"
      ? call(member(left, "format"), [right])
      : group(operator === "+" ? "join" : "either", [left, right]);
  },
  boolean_operator: (node, t) => group("either", t.all(node.children)),
  conditional_expression(node, t) {
    const [yes = UNKNOWN, condition = UNKNOWN, no = UNKNOWN] = t.all(node.children);
    return group("block", [group("test", [condition]), group("either", [yes, no])]);
  },
  comparison_operator: test,
  not_operator: test,
  list,
  tuple: list,
  set: list,
  expression_list: list,
  pattern_list: list,
  tuple_pattern: list,
  dictionary: (node, t) => ({ is: "record", entries: entriesOf(node.children, t) }),
  pair: (node, t) => ({ is: "record", entries: entriesOf([node], t) }),
  list_comprehension: comprehension,
  set_comprehension: comprehension,
  dictionary_comprehension: comprehension,
  generator_expression: comprehension,
  assignment: (node, t) => assign(t.of(child(node, "left")), t.of(child(node, "right")), "local"),
  augmented_assignment(node, t) {
    const target = t.of(child(node, "left"));
    return assign(target, group("join", [target, t.of(child(node, "right"))]), "outer");
  },
  named_expression: (node, t) => assign(t.of(child(node, "name")), t.of(child(node, "value")), "local"),
  as_pattern: (node, t) => assign(t.of(child(node, "alias")), t.of(node.children[0]), "declare"),
  global_statement: (node, t) =>
    call(
      name("global"),
      node.children.map((inner) => text(t.textOf(inner))),
    ),
  expression_statement: (node, t) =>
    node.children[0]?.type === "string" ? t.comment(node) : t.statement(node, group("block", t.all(node.children))),
  return_statement: (node, t) => t.statement(node, { is: "return", value: t.of(node.children[0]) }),
  yield: (node, t) => ({ is: "return", value: t.of(node.children[0]) }),
  with_statement: (node, t) => t.statement(node, group("block", t.all(node.children)), child(node, "body")),
  if_statement: branch,
  while_statement: branch,
  try_statement: branch,
  match_statement: branch,
  for_statement(node, t) {
    const body = t.of(child(node, "body"));
    const each: Expression = { is: "each", target: t.of(child(node, "left")), over: t.of(child(node, "right")), body };
    return t.statement(node, each, child(node, "body"));
  },
  lambda: (node, t) => ({
    is: "function",
    parameters: parametersOf(child(node, "parameters"), t),
    body: { is: "return", value: t.of(child(node, "body")) },
  }),
  function_definition(node, t) {
    const [parameters, body] = [parametersOf(child(node, "parameters"), t), t.of(child(node, "body"))];
    return assign(t.of(child(node, "name")), { is: "function", parameters, body }, "declare");
  },
  decorated_definition: (node, t) => t.of(child(node, "definition")),
  class_definition(node, t) {
    const members = t.all(child(node, "body")?.children ?? []).map((written): Entry => {
      const step = written.is === "statement" ? written.body : written;
      if (step.is !== "assign" || step.target.is !== "name") return [undefined, written];
      const { target, value } = step;
      const [first] = value.is === "function" ? value.parameters : [];
      if (value.is !== "function" || first?.target.is !== "name" || !/^(?:self|cls)$/.test(first.target.name))
        return [text(target.name), value];
      const body = group("block", [assign(first.target, name("this"), "declare"), value.body]);
      return [
        text(target.name.replace("__init__", "constructor")),
        { ...value, parameters: value.parameters.slice(1), body },
      ];
    });
    const bases = t.all(child(node, "superclasses")?.children ?? []);
    return assign(t.of(child(node, "name")), { is: "class", bases, members }, "declare");
  },
  import_statement: (node, t) =>
    group(
      "block",
      children(node, "name").map((inner) => imported(inner, t)),
    ),
  import_from_statement(node, t) {
    const module = t.textOf(child(node, "module_name"));
    if (ofType(node, "wildcard_import").length > 0) return assign(name("*"), { is: "import", module }, "local");
    return group(
      "block",
      children(node, "name").map((inner) => imported(inner, t, module)),
    );
  },
};
