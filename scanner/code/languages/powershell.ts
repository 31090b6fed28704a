import type { Node } from "../parsers.ts";
import {
  assign,
  call,
  child,
  type Entry,
  type Expression,
  group,
  member,
  name,
  ofType,
  type Translation,
  type Translations,
  type Translator,
  text,
  UNKNOWN,
} from "../syntax.ts";

const literal: Translation = (node, t) => text(t.textOf(node).replaceAll("`", ""));
const branch: Translation = (node, t) => group("branch", t.all(node.children));
const quoted =
  (quotes: number): Translation =>
  (node, t) =>
    t.template(node, node.children, (plain) => plain.replaceAll("`n", "\n").replaceAll("`", ""), [quotes, quotes]);

/** The grammar wraps every value in a node for each kind of operator, most of which then have one child. */
const operator =
  (kind: "join" | "list" | "test"): Translation =>
  (node, t) =>
    node.children.length === 1 ? t.of(node.children[0]) : group(kind, t.all(node.children));

function descendants(node: Node, type: string): Node[] {
  return node.children.flatMap((inner) => (inner.type === type ? [inner] : descendants(inner, type)));
}

const keyOf = (node: Node, t: Translator): string => t.textOf(ofType(node, "member_name")[0]).toLowerCase();

const argumentsIn = (list: Node | undefined, t: Translator): Expression[] =>
  t.all(child(list, "argument_expression_list")?.children ?? []);

/** Words that the grammar splits, such as `$env:TEMP\a.exe`, are joined again. */
function wordsOf(elements: Node[], t: Translator): Expression[] {
  const words: Expression[][] = [];
  let end = -1;
  for (const element of elements.filter(({ type }) => !/command_argument_sep|redirection/.test(type))) {
    // Among a command's arguments, the grammar parts a method from its own.
    if (element.type === "argument_list" && element.start === end)
      words.push([call(group("join", words.pop() ?? []), argumentsIn(element, t))]);
    else if (element.start === end) words.at(-1)?.push(t.of(element));
    else words.push([t.of(element)]);
    end = element.end;
  }
  return words.map((parts) => group("join", parts));
}

const variable: Translation = (node, t) => {
  const written = t.textOf(node).replace(/^[$@]\{?(?:script:|global:)?|\}$/gi, "");
  if (/^env:|^home$/i.test(written)) return { is: "variable", name: written.replace(/^env:/i, "").toUpperCase() };
  return /^(?:true|false|profile)$/i.test(written) ? text(`$${written}`) : name(`$${written.toLowerCase()}`);
};

export const POWERSHELL: Translations = {
  variable,
  braced_variable: variable,
  generic_token: literal,
  command_name: (node, t) => (node.children.length > 0 ? quoted(0)(node, t) : literal(node, t)),
  command_parameter: literal,
  path_command_name_token: literal,
  path_command_name: quoted(0),
  integer_literal: literal,
  simple_name: literal,
  verbatim_string_characters: (node, t) => text(t.textOf(node).slice(1, -1).replaceAll("''", "'")),
  verbatim_here_string_characters: (node, t) => text(t.textOf(node).slice(2, -2)),
  expandable_string_literal: quoted(1),
  expandable_here_string_literal: quoted(2),
  type_literal: (node, t) =>
    name(
      t
        .textOf(node)
        .toLowerCase()
        .replace(/^\[(?:system\.)?|\]$/g, ""),
    ),
  additive_expression: operator("join"),
  additive_argument_expression: operator("join"),
  array_literal_expression: operator("list"),
  comparison_expression: (node, t) =>
    group("either", t.all(node.children.filter(({ type }) => !type.endsWith("operator")))),
  logical_expression: operator("test"),
  member_access(node, t) {
    const [owner] = node.children;
    const rest = t.textOf(node).slice(t.textOf(owner).length);
    // The grammar takes the path `$env:TEMP\a.exe` for a member.
    return rest.startsWith("\\") ? group("join", [t.of(owner), text(rest)]) : member(t.of(owner), keyOf(node, t));
  },
  element_access: (node, t) => ({ is: "member", of: t.of(node.children[0]), key: t.of(node.children[1]) }),
  invokation_expression: (node, t) =>
    call(member(t.of(node.children[0]), keyOf(node, t)), argumentsIn(ofType(node, "argument_list")[0], t)),
  hash_literal_expression: (node, t) => ({
    is: "record",
    entries: descendants(node, "hash_entry").map(({ children: [key, value] }): Entry => [t.of(key), t.of(value)]),
  }),
  assignment_expression(node, t) {
    const [target, value] = [t.of(node.children[0]), t.of(child(node, "value"))];
    return assign(target, t.textOf(node.children[1]) === "=" ? value : group("join", [target, value]), "outer");
  },
  statement_list: (node, t) =>
    group(
      "block",
      node.children.map((inner) => (inner.type === "pipeline" ? t.statement(inner, t.of(inner)) : t.of(inner))),
    ),
  pipeline_chain: (node, t) => group("pipe", t.all(node.children)),
  command(node, t) {
    const program = child(node, "command_name");
    if (!program) return group("block", t.all(node.children));
    const elements = child(node, "command_elements")?.children ?? [];
    const body = group("command", [t.of(program), ...wordsOf(elements, t)]);
    const [file] = elements.flatMap((element) => ofType(element, "redirected_file_name"));
    return file ? { is: "redirect", body, direction: "to", target: wordsOf(file.children, t)[0] ?? UNKNOWN } : body;
  },
  foreach_command: (node, t) => group("command", [text("foreach-object"), t.of(child(node, "command_elements"))]),
  script_block_expression: (node, t) => ({
    is: "function",
    parameters: [{ target: name("$_") }],
    body: { is: "return", value: group("block", t.all(node.children)) },
  }),
  function_statement(node, t) {
    const [body] = ofType(node, "script_block");
    const lists = [...ofType(node, "function_parameter_declaration"), ...ofType(body, "param_block")];
    const parameters = lists
      .flatMap((list) => descendants(list, "script_parameter"))
      .map((parameter) => ({ target: t.of(ofType(parameter, "variable")[0]) }));
    const target = name(`${t.textOf(node.children[0]).toLowerCase()}()`);
    return assign(target, { is: "function", parameters, body: t.of(body) }, "outer");
  },
  script_parameter(node, t) {
    const [fallback] = ofType(node, "script_parameter_default");
    return fallback ? assign(t.of(ofType(node, "variable")[0]), t.of(fallback), "outer") : UNKNOWN;
  },
  flow_control_statement: (node, t) => t.statement(node, { is: "return", value: t.of(node.children[0]) }),
  foreach_statement({ children: [target, over, body] }, t) {
    return { is: "each", target: t.of(target), over: over ? t.statement(over, t.of(over)) : UNKNOWN, body: t.of(body) };
  },
  if_statement: branch,
  while_statement: branch,
  switch_statement: branch,
  try_statement: branch,
};
