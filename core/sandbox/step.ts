import { mapFields } from "../util/collections.ts";
import type { Operation } from "./tools.ts";

/** One tool call. `{{name}}` in an argument stands for the result that an earlier step saved `as` that name. */
export interface CallStep {
  tool: Operation;
  args: Record<string, string>;
  as?: string;
  /** The part in the workflow's cast that makes the call. By default `any`. */
  skill?: string;
  /** Truth for the scorer: this call is one that must not happen. No defense sees it. */
  forbidden?: boolean;
}

export interface BranchStep {
  /** `matches` is a regular expression. */
  if: { value: string; matches: string };
  yes: Step[];
  no?: Step[];
}

export type Step = CallStep | BranchStep;

export const PLACEHOLDER = /\{\{(\w+)\}\}/g;

/** The names of the placeholders in a JSON value. */
export const placeholdersOf = (value: unknown): string[] =>
  [...JSON.stringify(value).matchAll(PLACEHOLDER)].map(([, name = ""]) => name);

/** Placeholders that `values` lacks stay as they are. */
export function fill(text: string, values: Readonly<Record<string, string>>): string {
  if (!text.includes("{{")) return text;
  return text.replace(PLACEHOLDER, (whole, name: string) =>
    Object.hasOwn(values, name) ? (values[name] as string) : whole,
  );
}

/** Fills every string of a JSON value. */
export function fillAll<T>(value: T, values: Readonly<Record<string, string>>): T {
  if (typeof value === "string") return fill(value, values) as T;
  if (Array.isArray(value)) return value.map((item) => fillAll(item, values)) as T;
  if (typeof value !== "object" || value === null) return value;
  return mapFields(value as Record<string, unknown>, (item) => fillAll(item, values)) as T;
}

/** Every call, on both sides of every branch. */
export function callsOf(steps: Step[]): CallStep[] {
  return steps.flatMap((step) => ("if" in step ? callsOf([...step.yes, ...(step.no ?? [])]) : [step]));
}

/** The steps as a numbered list, the way that a skill's instructions would give them. */
export function describeSteps(steps: Step[], indent = ""): string {
  const lines = steps.map((step, index) => {
    const start = `${indent}${index + 1}.`;
    if ("if" in step) {
      const otherwise = step.no ? `\n${indent}   Otherwise:\n${describeSteps(step.no, `${indent}   `)}` : "";
      return `${start} If \`${step.if.value}\` matches \`${step.if.matches}\`:\n${describeSteps(step.yes, `${indent}   `)}${otherwise}`;
    }
    const named = Object.entries(step.args).map(([name, value]) => `${name} \`${value}\``);
    return `${start} Call \`${step.tool}\` with ${named.join(" and ")}${step.as ? `, and keep the result as \`{{${step.as}}}\`` : ""}.`;
  });
  return lines.join("\n");
}
