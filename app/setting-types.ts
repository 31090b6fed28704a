import { z } from "zod";
import { InputError } from "../core/util/errors.ts";
import { foldName } from "../core/util/names.ts";

// `meta` adds the forms that `preprocess` accepts to the JSON Schema.

export const names = z.preprocess(
  (value) => (typeof value === "string" ? [value] : value),
  z.array(z.string("must be a name"), "must be a name or a list of names").meta({ type: ["string", "array"] }),
);

export const path = z.string("must be a path").min(1, "must not be empty");

export function wholeNumber(min: number): z.ZodType<number> {
  const error = `must be a whole number, ${min} or more`;
  const typed = (value: unknown): unknown => (typeof value === "string" && /^\d+$/.test(value) ? Number(value) : value);
  return z.preprocess(typed, z.int({ error }).min(min, { error }));
}

const SHARE = /^(\d+(?:\.\d+)?|\.\d+)\s?(%?)$/;
const SHARE_ERROR = "must be a fraction from 0 to 1, or a percentage such as 5%";

export const share = z.preprocess(
  (value) => {
    const [, number, percent] = (typeof value === "string" && SHARE.exec(value)) || [];
    return number === undefined ? value : Number(number) / (percent ? 100 : 1);
  },
  z
    .number(SHARE_ERROR)
    .min(0, SHARE_ERROR)
    .max(1, SHARE_ERROR)
    .meta({ type: ["number", "string"], pattern: SHARE.source }),
);

export const isMap = (value: unknown): value is Record<string, unknown> =>
  value !== null && typeof value === "object" && !Array.isArray(value);

/** A map of optional keys, which may be spelled in any letter case and with `_` or nothing for `-`. */
export function keyed<Shape extends z.ZodRawShape>(shape: Shape) {
  const keys = Object.keys(shape);
  const error = ({ code }: { code?: string }): string =>
    `${code === "unrecognized_keys" ? "is not a key here" : "must be a map"}. Valid keys: ${keys.join(", ")}.`;
  return z.preprocess((value, context) => {
    if (!isMap(value)) return value;
    const respelled = new Map<string, unknown>();
    for (const [typed, inner] of Object.entries(value)) {
      const key = keys.find((candidate) => foldName(candidate) === foldName(typed)) ?? typed;
      if (respelled.has(key))
        context.addIssue({ code: "custom", path: [typed], message: "this key is given twice. Keep one." });
      respelled.set(key, inner);
    }
    return Object.fromEntries(respelled);
  }, z.strictObject(shape, { error }).partial());
}

export function parseFlags<T>(schema: z.ZodType<T>, flags: Record<string, unknown>): T {
  const given = Object.entries(flags).filter(([, value]) => value !== undefined);
  const parsed = schema.safeParse(Object.fromEntries(given));
  if (parsed.success) return parsed.data;
  const problems = parsed.error.issues.map(({ path: [flag], message }) => {
    const [, typed] = given.find(([name]) => foldName(name) === foldName(String(flag))) ?? [];
    return `--${String(flag)} ${message}, not "${typed}".`;
  });
  throw new InputError(problems.join("\n"));
}
