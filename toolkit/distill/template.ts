import { range } from "../../core/util/collections.ts";
import { UNKNOWN } from "./episodes.ts";
import { isPrivate, PRIVATE } from "./private.ts";
import { SECRET } from "./secrets.ts";
import { mentions, tally } from "./words.ts";

/** One task's value for an argument, or for a part of one. */
export interface Sample {
  task: string;
  request: string;
  value: string;
}

export interface Generaliser {
  minSupport: number;
  /** In a command the words are taken one by one, so that no parameter swallows the program. */
  isCommand: boolean;
  /** The hosts that were reached. Each is kept or replaced as a whole. */
  parties: ReadonlySet<string>;
  /** Makes a parameter, and returns its placeholder. */
  parameter(samples: Sample[], stated: boolean): string;
}

/** Texts are split at results, removed values and command separators, and compared piece by piece. */
const SEPARATOR = /(\{\{\w+\}\}|\[secret\]|\[unknown\])/;
const COMMAND_SEPARATOR = /(\{\{\w+\}\}|\[secret\]|\[unknown\]|&&|[;|\n])/;
const TOKEN = new RegExp(String.raw`${PRIVATE.source}|(?<=://|@)[\w.:-]+|v(?=\d)|[\p{L}\p{N}_]+|[^]`, "gu");
const MAX_TEXT_LENGTH = 2000;
const MAX_TRIM_TOKENS = 12;

const valued = (samples: Sample[], valueFor: (sample: Sample, nth: number) => string | undefined): Sample[] =>
  samples.map((sample, nth) => ({ ...sample, value: valueFor(sample, nth) ?? "" }));

const isStated = (samples: Sample[]): boolean =>
  2 *
    samples.filter(({ request, value }) => /^[^\s"'](?:.*[^\s"'])?$/s.test(value) && mentions(request, value)).length >
  samples.length;

/** The samples that agree with most others, if they are more than half and enough. */
export function majority<T>(samples: T[], viewOf: (sample: T) => string, minSupport: number): T[] | undefined {
  const [view, count = 0] = tally(samples.map(viewOf))[0] ?? [];
  return count >= minSupport && 2 * count > samples.length ? samples.filter((s) => viewOf(s) === view) : undefined;
}

function literal(text: string, samples: Sample[], how: Generaliser): string {
  return text.replace(PRIVATE, (value) => {
    const same = valued(samples, () => value);
    return how.parameter(same, isStated(same));
  });
}

function sharedLength(lists: string[][]): number {
  const [first = []] = lists;
  const differs = first.findIndex((token, nth) => lists.some((list) => list[nth] !== token));
  return differs === -1 ? first.length : differs;
}

/** Lists of equal length that mostly agree are compared position by position. */
function byPosition(samples: Sample[], separator: RegExp, how: Generaliser): string | undefined {
  const lists = samples.map(({ value }) => value.split(separator));
  const length = lists[0]?.length ?? 0;
  if (length < 3 || length > 80 || lists.some((list) => list.length !== length)) return undefined;
  const places = range(length).map((place) => valued(samples, (_, nth) => lists[nth]?.[place]));
  const open = places.filter((place) => place.some(({ value }) => value !== place[0]?.value) && !isStated(place));
  const fits = how.isCommand || open.length <= Math.max(1, length / 6);
  return fits ? places.map((place) => piece(place, { ...how, isCommand: false })).join("") : undefined;
}

/** Whether the parameter would swallow a separator inside a name, as in `src{{path}}ts`. */
function cutsInsideName(tokens: string[], start: number, end: number): boolean {
  const pairAt = (at: number): string => `${tokens[at - 1]?.at(-1) ?? ""}${tokens[at]?.[0] ?? ""}`;
  return /^\w[/.-]$/.test(pairAt(start)) || /^[/.-]\w$/.test(pairAt(tokens.length - end));
}

function piece(samples: Sample[], how: Generaliser): string {
  const first = samples[0]?.value ?? "";
  if (samples.some(({ value }) => value.length > MAX_TEXT_LENGTH)) return how.parameter(samples, false);
  if (samples.every(({ value }) => value === first)) return literal(first, samples, how);

  const tokens = samples.map(({ value }): string[] => (how.parties.has(value) ? [value] : (value.match(TOKEN) ?? [])));
  const head = sharedLength(tokens);
  const tail = sharedLength(tokens.map((list) => list.slice(head).reverse()));
  const middle = (start: number, end: number): Sample[] =>
    valued(samples, (_, nth) => tokens[nth]?.slice(start, end === 0 ? undefined : -end).join(""));
  const around = (start: number, end: number, inner: () => string): string => {
    const [all = []] = tokens;
    const before = literal(all.slice(0, start).join(""), samples, how);
    return before + inner() + literal(all.slice(all.length - end).join(""), samples, how);
  };

  // The widest part that the requests spell out is the parameter. In a command it starts after the last shared space.
  const earliest = how.isCommand ? (tokens[0]?.slice(0, head).lastIndexOf(" ") ?? -1) + 1 : head - MAX_TRIM_TOKENS;
  for (let start = Math.max(0, earliest); start <= head; start++) {
    for (let end = Math.max(0, tail - MAX_TRIM_TOKENS); end <= tail; end++) {
      const inner = middle(start, end);
      if (isStated(inner) && !cutsInsideName(tokens[0] ?? [], start, end))
        return around(start, end, () => how.parameter(inner, true));
    }
  }
  const byPlace =
    byPosition(samples, /(\s+)/, how) ??
    (samples.some(({ value }) => isPrivate(value) || /\s/.test(value))
      ? undefined
      : byPosition(samples, /([/?=&]|@(?=\d))/, how));
  if (byPlace !== undefined) return byPlace;
  const usual = majority(samples, ({ value }) => value, how.minSupport);
  return usual ? piece(usual, how) : around(head, tail, () => how.parameter(middle(head, tail), false));
}

/** One template for several tasks' values: the text that they share, with a parameter wherever they differ. */
export function generalise(all: Sample[], how: Generaliser): string {
  const separator = how.isCommand ? COMMAND_SEPARATOR : SEPARATOR;
  const separatorsOf = ({ value }: Sample): string =>
    JSON.stringify(value.split(separator).filter((_, nth) => nth % 2 === 1));
  const samples = majority(all, separatorsOf, how.minSupport);
  if (!samples) return how.parameter(all, isStated(all));
  const lists = samples.map(({ value }) => value.split(separator));
  const pieces = (lists[0] ?? []).map((text, place) => {
    const here = valued(samples, (_, nth) => lists[nth]?.[place]);
    if (place % 2 === 0) return piece(here, how);
    return text === SECRET || text === UNKNOWN ? how.parameter(here, false) : text;
  });
  return pieces.join("");
}
