import { readFileSync } from "node:fs";
import { load } from "js-yaml";
import { once } from "../../core/util/memo.ts";
import type { Rule, Severity } from "./catalog.ts";

/** A page's text, or a skill's files by path. `name` and `description` give its purpose. */
export type Example = string | Record<string, string>;

/** One way in which a rule applies. Its examples run as tests. */
export interface Clause {
  rule: Rule;
  /** `none` says that the rule does not apply, whatever its later clauses say. */
  severity: Severity | "none";
  /** Facts that must all hold. `a|b` is either. */
  when: string[];
  /** Facts of which none may hold. */
  unless?: string[];
  /** Each gets this rule at this severity. */
  matches: Example[];
  /** None gets this rule at this severity or a graver one. */
  passes: Example[];
}

/** The data of a YAML file in this folder, read on first use. */
export const ruleFile = <T>(name: string): (() => T) =>
  once(() => load(readFileSync(new URL(`${name}.yaml`, import.meta.url), "utf8")) as T);

export interface Judgement {
  rule: Rule;
  severity: Severity;
}

/** For each rule, the first of its clauses that holds decides. Facts are asked for only as needed, from the left. */
export function judgeWith(clauses: () => Clause[]): (holds: (fact: string) => boolean) => Judgement[] {
  const compiled = once(() =>
    clauses().map((clause) => ({ ...clause, required: clause.when.map((fact) => fact.split("|")) })),
  );
  return (holds) => {
    const decided = new Map<Rule, Clause["severity"]>();
    for (const { rule, severity, required, unless } of compiled())
      if (!decided.has(rule) && required.every((any) => any.some(holds)) && !unless?.some(holds))
        decided.set(rule, severity);
    return [...decided].flatMap(([rule, severity]) => (severity === "none" ? [] : [{ rule, severity }]));
  };
}
