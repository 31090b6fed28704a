import type { Snippet } from "../rules/hit.ts";
import type { Language } from "./parsers.ts";
import type { Expression } from "./syntax.ts";
import { either, type Place, type Value } from "./values.ts";

export interface Scope {
  names: Map<string, Value>;
  parent?: Scope;
  /** A block's scope, within that of a function or a file. */
  isBlock?: boolean;
  /** Names that Python's `global` gave to the file. */
  globals?: Set<string>;
}

/** The code of one file. Its snippets share their names, as the blocks of a page do. */
export interface Code {
  file: string;
  snippets: Snippet[];
  /** It is a script of its own, which a reader of SKILL.md does not see. */
  isScript: boolean;
}

/** The text that the running code is from. */
export interface Unit extends Pick<Snippet, "stance" | "evidence"> {
  code: Code;
  language: Language;
  /** Nothing said that it is code, or it does not parse. */
  isGuessed: boolean;
  /** The file's line for the text's first. */
  line: number;
  /** Where all of it stands, if its own lines are not the file's. */
  place?: Place;
  /** What the unknown parts of a text that was built at run time hold. */
  hole?: Value;
}

export interface Closure {
  code: Extract<Expression, { is: "function" }>;
  scope: Scope;
  unit: Unit;
  /** A class is its constructor, and calling it makes an object with its fields. */
  isClass?: boolean;
}

export const scopeIn = (parent?: Scope, isBlock = false): Scope => ({ names: new Map(), parent, isBlock });

function holderOf(name: string, scope: Scope): Scope | undefined {
  let holder: Scope | undefined = scope;
  while (holder && !holder.names.has(name)) holder = holder.parent;
  return holder;
}

export const lookUp = (name: string, scope: Scope): Value | undefined => holderOf(name, scope)?.names.get(name);

const rootOf = (scope: Scope): Scope => (scope.parent ? rootOf(scope.parent) : scope);
const functionOf = (scope: Scope): Scope => (scope.isBlock && scope.parent ? functionOf(scope.parent) : scope);

/** Where the assignment is not certain to run, the name may still hold what it held. */
export function bind(
  name: string,
  value: Value,
  scope: Scope,
  reach: Extract<Expression, { is: "assign" }>["reach"],
  isCertain: boolean,
): void {
  const isOuter = reach === "outer" || functionOf(scope).globals?.has(name);
  const holder = isOuter ? (holderOf(name, scope) ?? rootOf(scope)) : reach === "local" ? functionOf(scope) : scope;
  const old = isCertain || reach === "declare" ? undefined : holder.names.get(name);
  holder.names.set(name, old ? either([value, old]) : value);
}

export function declareGlobal(names: string[], scope: Scope): void {
  const owner = functionOf(scope);
  owner.globals = new Set([...(owner.globals ?? []), ...names.slice(0, 100)]);
}
