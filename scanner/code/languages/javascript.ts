import type { Node } from "../parsers.ts";
import {
  assign,
  call,
  child,
  type Entry,
  type Expression,
  group,
  list,
  member,
  name,
  ofType,
  type Translation,
  type Translations,
  type Translator,
  text,
  UNKNOWN,
  unescaped,
} from "../syntax.ts";

const named: Translation = (node, t) => name(t.textOf(node));
const literal: Translation = (node, t) => text(t.textOf(node));
const first: Translation = (node, t) => t.of(node.children[0]);
const nothing: Translation = () => UNKNOWN;

/** An `if`, a loop or a `try`, placed at its first line. */
const branch: Translation = (node, t) =>
  t.statement(node, group("branch", t.all(node.children)), child(node, "consequence") ?? child(node, "body"));

/** Functions can be called above their declarations. */
function hoisted(node: Node, t: Translator): Expression[] {
  const isFunction = (inner: Node): boolean => (child(inner, "declaration") ?? inner).type === "function_declaration";
  return t.all([...node.children.filter(isFunction), ...node.children.filter((inner) => !isFunction(inner))]);
}

const functionOf: Translation = (node, t) => {
  const single = child(node, "parameter");
  const parameters = (single ? [single] : (child(node, "parameters")?.children ?? []))
    .filter(({ type }) => type !== "comment")
    .map((parameter) => ({
      target: t.of(child(parameter, "pattern") ?? parameter),
      fallback: child(parameter, "value") && t.of(child(parameter, "value")),
      isRest: child(parameter, "pattern")?.type === "rest_pattern",
    }));
  const body = child(node, "body");
  return {
    is: "function",
    parameters,
    body: body?.type === "statement_block" ? t.of(body) : { is: "return", value: t.of(body) },
  };
};

function entriesOf(node: Node | undefined, t: Translator): Entry[] {
  return (node?.children ?? []).map((entry): Entry => {
    const key = child(entry, "key") ?? child(entry, "name");
    if (key)
      return [t.of(key), entry.type === "method_definition" ? functionOf(entry, t) : t.of(child(entry, "value"))];
    const short = child(entry, "left") ?? entry;
    return short.type.startsWith("shorthand") ? [text(t.textOf(short)), named(short, t)] : [undefined, t.of(entry)];
  });
}

const record: Translation = (node, t) => ({ is: "record", entries: entriesOf(node, t) });

const classOf: Translation = (node, t) => ({
  is: "class",
  bases: t.all(ofType(node, "class_heritage")),
  members: entriesOf(child(node, "body"), t),
});

const declared =
  (translation: Translation): Translation =>
  (node, t) =>
    assign(name(t.textOf(child(node, "name"))), translation(node, t), "declare");

const declaration =
  (reach: "declare" | "local"): Translation =>
  (node, t) => {
    const assignments = ofType(node, "variable_declarator").map((inner) =>
      assign(t.of(child(inner, "name")), t.of(child(inner, "value")), reach),
    );
    return t.statement(node, group("block", assignments));
  };

function callOf(node: Node, callee: Node | undefined, t: Translator): Expression {
  const given = child(node, "arguments");
  return call(t.of(callee), t.all(given?.type === "arguments" ? given.children : given ? [given] : []));
}

export const JAVASCRIPT: Translations = {
  "": (node, t) => group("block", hoisted(node, t)),
  statement_block: (node, t) => group("scope", hoisted(node, t)),
  identifier: named,
  this: named,
  import: () => name("require"),
  property_identifier: literal,
  private_property_identifier: literal,
  number: literal,
  true: literal,
  false: literal,
  string: (node, t) => text(unescaped(t.textOf(node).slice(1, -1))),
  template_string: (node, t) => t.template(node, ofType(node, "template_substitution"), unescaped, [1, 1]),
  as_expression: first,
  satisfies_expression: first,
  assignment_pattern: first,
  type_annotation: nothing,
  type_alias_declaration: nothing,
  interface_declaration: nothing,
  member_expression: (node, t) => member(t.of(child(node, "object")), t.textOf(child(node, "property"))),
  subscript_expression: (node, t) => ({
    is: "member",
    of: t.of(child(node, "object")),
    key: t.of(child(node, "index")),
  }),
  call_expression: (node, t) => callOf(node, child(node, "function"), t),
  new_expression: (node, t) => callOf(node, child(node, "constructor"), t),
  binary_expression(node, t) {
    const operator = t.textOf(child(node, "operator"));
    const kind = operator === "+" ? "join" : /^(?:\|\||&&|\?\?|\^)$/.test(operator) ? "either" : "test";
    return group(kind, [t.of(child(node, "left")), t.of(child(node, "right"))]);
  },
  unary_expression: (node, t) => group("test", [t.of(child(node, "argument"))]),
  ternary_expression: (node, t) =>
    group("block", [
      group("test", [t.of(child(node, "condition"))]),
      group("either", [t.of(child(node, "consequence")), t.of(child(node, "alternative"))]),
    ]),
  array: list,
  array_pattern: list,
  object: record,
  object_pattern: record,
  assignment_expression: (node, t) => assign(t.of(child(node, "left")), t.of(child(node, "right")), "outer"),
  augmented_assignment_expression(node, t) {
    const target = t.of(child(node, "left"));
    return assign(target, group("join", [target, t.of(child(node, "right"))]), "outer");
  },
  lexical_declaration: declaration("declare"),
  variable_declaration: declaration("local"),
  expression_statement: (node, t) => t.statement(node, first(node, t)),
  return_statement: (node, t) => t.statement(node, { is: "return", value: first(node, t) }),
  if_statement: branch,
  while_statement: branch,
  do_statement: branch,
  for_statement: branch,
  switch_statement: branch,
  try_statement: branch,
  for_in_statement(node, t) {
    const body = t.of(child(node, "body"));
    const each: Expression = { is: "each", target: t.of(child(node, "left")), over: t.of(child(node, "right")), body };
    return t.statement(node, group("scope", [each]), child(node, "body"));
  },
  arrow_function: functionOf,
  function_expression: functionOf,
  generator_function: functionOf,
  function_declaration: declared(functionOf),
  generator_function_declaration: declared(functionOf),
  class: classOf,
  class_declaration: declared(classOf),
  import_statement(node, t) {
    const module = t.textOf(child(node, "source")).slice(1, -1);
    const bindings = (ofType(node, "import_clause")[0]?.children ?? []).flatMap((clause) => {
      const key = clause.type === "identifier" ? ":default" : "";
      if (clause.type !== "named_imports")
        return [assign(t.of(clause), { is: "import", module: module + key }, "declare")];
      return ofType(clause, "import_specifier").map((one) =>
        assign(
          t.of(child(one, "alias") ?? child(one, "name")),
          { is: "import", module: `${module}:${t.textOf(child(one, "name"))}` },
          "declare",
        ),
      );
    });
    return group("block", [{ is: "import", module }, ...bindings]);
  },
  export_specifier: (node, t) =>
    assign(t.of(child(node, "alias") ?? child(node, "name")), t.of(child(node, "name")), "declare"),
  export_statement(node, t) {
    if (child(node, "source"))
      return assign(name("*"), { is: "import", module: t.textOf(child(node, "source")).slice(1, -1) }, "declare");
    const body = group("block", t.all(node.children));
    return /^export\s+default\b/.test(t.textOf(node)) ? assign(name("default"), body, "declare") : body;
  },
};
