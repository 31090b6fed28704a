import { readFileSync } from "node:fs";
import { load } from "js-yaml";
import { unique } from "../../core/util/collections.ts";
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
  /** Excuses that cost an author nothing. If one holds, the clause gives `medium`, and a later one may still give `high`. */
  claimed?: string[];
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

const alternatives = (facts: string): string[] => facts.split("|");

/** For each rule, the first of its clauses that holds decides. Facts are asked for only as needed, from the left, and once. */
export function judgeWith(clauses: () => Clause[]): (holds: (fact: string) => boolean) => Judgement[] {
  const compiled = once(() => {
    const facts = unique(
      clauses().flatMap(({ when, unless = [], claimed = [] }) => [
        ...when.flatMap(alternatives),
        ...unless,
        ...claimed,
      ]),
    );
    const numbered = (any: string[]): number[] => any.map((fact) => facts.indexOf(fact));
    const tests = clauses().map(({ rule, severity, when, unless = [], claimed = [] }) => ({
      rule,
      severity,
      required: when.map(alternatives).map(numbered),
      unless: numbered(unless),
      claimed: numbered(claimed),
    }));
    return { facts, tests };
  });
  return (holds) => {
    const { facts, tests } = compiled();
    const known: boolean[] = new Array(facts.length);
    function anyHolds(any: number[]): boolean {
      for (const at of any) {
        known[at] ??= holds(facts[at] as string);
        if (known[at]) return true;
      }
      return false;
    }
    const decided = new Map<Rule, Clause["severity"]>();
    const excused: Rule[] = [];
    for (const { rule, severity, required, unless, claimed } of tests)
      if ((decided.size === 0 || !decided.has(rule)) && required.every(anyHolds) && !anyHolds(unless)) {
        if (anyHolds(claimed)) excused.push(rule);
        else decided.set(rule, severity);
      }
    for (const rule of excused) if (decided.get(rule) !== "high") decided.set(rule, "medium");
    return [...decided].flatMap(([rule, severity]) => (severity === "none" ? [] : [{ rule, severity }]));
  };
}
