import type { Scope, Value } from "./state.ts";
import type { Reach } from "./syntax.ts";
import { either } from "./values.ts";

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
export function bind(name: string, value: Value, scope: Scope, reach: Reach, isCertain: boolean): void {
  const isOuter = reach === "outer" || functionOf(scope).globals?.has(name);
  const holder = isOuter ? (holderOf(name, scope) ?? rootOf(scope)) : reach === "local" ? functionOf(scope) : scope;
  const old = isCertain || reach === "declare" ? undefined : holder.names.get(name);
  holder.names.set(name, old ? either([value, old]) : value);
}

export function declareGlobal(names: string[], scope: Scope): void {
  const owner = functionOf(scope);
  owner.globals = new Set([...(owner.globals ?? []), ...names.slice(0, 100)]);
}
