import { orUndefined } from "./errors.ts";

export const isPattern = (source: string): boolean => orUndefined(() => new RegExp(source)) !== undefined;

/** A template's alternatives, which may be laid out over several lines. */
function source(strings: TemplateStringsArray, parts: (string | RegExp)[]): string {
  const filled = parts.map((part) => (typeof part === "string" ? part : `(?:${part.source})`));
  return String.raw(strings, ...filled)
    .replace(/\n\s*/g, "")
    .replaceAll("\\`", "`");
}

/** Ignores case. Keep every repetition bounded, or unable to restart inside its own match: the text is hostile. */
export const pattern = (strings: TemplateStringsArray, ...parts: (string | RegExp)[]): RegExp =>
  new RegExp(source(strings, parts), "i");

/** As `pattern`, for whole words. */
export const words = (strings: TemplateStringsArray, ...parts: (string | RegExp)[]): RegExp =>
  new RegExp(`\\b(?:${source(strings, parts)})\\b`, "i");
