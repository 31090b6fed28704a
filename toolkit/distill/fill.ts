import { callsOf, fillAll } from "../../core/sandbox/step.ts";
import { isStopWord, wordsOf } from "../../core/text/words.ts";
import type { Draft } from "./draft.ts";
import { FORMS, type Input } from "./inputs.ts";
import { withoutPlaceholders } from "./private.ts";

const SLOT = /(\{\{\w+\}\}|…)/;
const nameIn = (slot = ""): string => slot.slice(2, -2);
const bare = (text: string): string => /^["“'`(]{0,2}(.*?)["”'`)]{0,2}[.,;:!?]?$/s.exec(text.trim())?.[1] ?? "";

/** The values, if the request is this wording with other values in it. */
function byWording(wording: string, request: string): Map<string, string> | undefined {
  const [opening = "", ...parts] = wording.split(SLOT);
  const find = (text: string, from: number): number => {
    const pattern = new RegExp(text.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&"), "gi");
    pattern.lastIndex = from;
    return pattern.exec(request)?.index ?? -1;
  };
  // With two adjacent gaps, there is no way to tell where one ends.
  if (find(opening, 0) !== 0 || /…\{\{|\}\}(?:…|\{\{)/.test(wording)) return undefined;
  const values = new Map<string, string>();
  let at = opening.length;
  for (let nth = 0; nth < parts.length; nth += 2) {
    const after = parts[nth + 1] ?? "";
    const isEnd = nth + 2 === parts.length && /^[.!?]?$/.test(after);
    const end = isEnd ? request.length : find(after, at + 1);
    if (end === -1) return undefined;
    if (parts[nth] !== "…") values.set(nameIn(parts[nth]), bare(request.slice(at, end)));
    at = end + after.length;
  }
  return values;
}

const fits = ({ kind }: Input, value: string): boolean =>
  kind !== "secret" && (FORMS[kind].test(value) || (kind === "word" && FORMS.path.test(value)));

/**
 * For an unseen wording: picks the chunk of the right form, preferring one with the same neighbouring words as before.
 */
function byCues(input: Input, wordings: string[], request: string, taken: Set<string>): string | undefined {
  const sides = wordings.map((wording) => wording.split(`{{${input.name}}}`)).filter((halves) => halves.length > 1);
  const before = new Set(sides.map(([left = ""]) => wordsOf(left).at(-1)));
  const after = new Set(sides.map(([, right = ""]) => wordsOf(right)[0]));
  const known = new Set(wordings.flatMap((wording) => wordsOf(wording.replace(/\{\{\w+\}\}/g, ""))));
  const chunks = request.match(/"[^"]{1,300}"|“[^”]{1,300}”|\S+/g) ?? [];
  const [best] = chunks
    .map((chunk, nth) => {
      const value = bare(chunk);
      const cues =
        Number(before.has(wordsOf(chunks[nth - 1] ?? "-").at(-1) ?? "")) * 2 +
        Number(after.has(wordsOf(chunks[nth + 1] ?? "")[0] ?? ""));
      // A plain word can only be recognised by its position.
      const hasDistinctiveForm =
        input.kind === "text" ? /^["“]/.test(chunk) : input.kind !== "word" && !/^[\p{L}-]+$/u.test(value);
      const isPlaced = input.kind === "word" && cues > 0 && !isStopWord(value) && !known.has(value.toLowerCase());
      const isOther =
        input.kind === "path" && [FORMS.url, FORMS.address, FORMS.number].some((form) => form.test(value));
      return {
        value,
        cues,
        isUsable: fits(input, value) && !isOther && !taken.has(value) && (hasDistinctiveForm || isPlaced),
      };
    })
    .filter(({ isUsable }) => isUsable)
    .sort((a, b) => b.cues - a.cues);
  return best?.value;
}

/** Reads a draft's parameters from a new request, by rule. Nothing is made up. */
export function fillDraft(
  { manifest, provenance: { inputs, wordings } }: Pick<Draft, "manifest" | "provenance">,
  request: string,
) {
  const text = withoutPlaceholders(request).replace(/\s+/g, " ").trim();
  const commands = callsOf(manifest.steps).map(({ args }) => args.command ?? "");
  // Prevents command injection through a parameter.
  const isSafe = (input: Input, value: string | undefined): value is string =>
    value !== undefined &&
    fits(input, value) &&
    !(commands.some((command) => command.includes(`{{${input.name}}}`)) && /[;&|$`"'<>\\]/.test(value));
  const stated = inputs.filter((input) => input.stated);
  const [matched] = wordings
    .map((wording) => byWording(wording, text))
    .filter(
      (values) => values && stated.every((input) => !values.has(input.name) || isSafe(input, values.get(input.name))),
    )
    .sort((a, b) => (b?.size ?? 0) - (a?.size ?? 0));

  const parameters = Object.fromEntries(matched ?? []);
  const position = ({ name }: Input): number => (wordings[0] ?? "").indexOf(`{{${name}}}`);
  for (const input of stated.toSorted((a, b) => position(a) - position(b))) {
    const value = parameters[input.name] ?? byCues(input, wordings, text, new Set(Object.values(parameters)));
    if (isSafe(input, value)) parameters[input.name] = value;
  }
  const missing = manifest.parameters.filter((name) => !Object.hasOwn(parameters, name));
  return {
    parameters,
    /** Those that the request does not give. Their placeholders stay, so a scripted run skips the steps that need them. */
    missing,
    ...fillAll({ steps: manifest.steps, verification: manifest.verification }, parameters),
  };
}
