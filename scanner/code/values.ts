import { isSecretName } from "../../core/secrets/names.ts";
import { unique } from "../../core/util/collections.ts";
import type { Loss, Place, Taint, TaintKind, Value } from "./state.ts";

/** Stands in a text for a part that is known only at run time. */
export const HOLE = "\uFFFC";

const MAX_TEXTS = 8;
const MAX_TEXT = 200_000;
const MAX_TAINTS_OF_KIND = 8;
const MAX_TRACE = 5;
const MAX_FLATTENED = 1000;
export const MAX_ITEMS = 100;

export const known = (text: string, taints: Taint[] = []): Value => ({ texts: [text], taints });
export const unknown = (taints: Taint[] = []): Value => known(HOLE, taints);
export const textOf = (value: Value | undefined): string => value?.texts[0] ?? HOLE;
export const has = ({ taints }: Value, ...kinds: TaintKind[]): boolean =>
  taints.some(({ kind }) => kinds.includes(kind));

export const withTexts = (value: Value, change: (text: string) => string): Value => ({
  texts: value.texts.map(change),
  taints: value.taints,
});

const lost = (name: Loss): Taint => ({ kind: "lost", name, trace: [] });
export const hasLost = ({ taints }: Value, ...losses: Loss[]): boolean =>
  taints.some(({ kind, name }) => kind === "lost" && losses.includes(name as Loss));

/** Stands for the rest of a text that is too long to follow. */
export const lostEnding = (): Value => unknown([lost("ending")]);

/** The kinds whose rules depend on the name, so that one taint cannot stand for another. */
const LOSSES: Partial<Record<TaintKind, Loss>> = {
  secret: "secrets",
  "secret-file": "secrets",
  "key-store": "secrets",
  remote: "replies",
};

export function taintsOf(values: Value[]): Taint[] {
  const tainted = values.filter(({ taints }) => taints.length > 0);
  if (tainted.length < 2) return tainted[0]?.taints ?? [];
  const kept: Taint[] = [];
  for (const { taints } of tainted)
    for (const taint of taints) {
      const alike = kept.filter(({ kind }) => kind === taint.kind);
      const isKnown = alike.some(
        ({ name, isCredential }) => name === taint.name && isCredential === taint.isCredential,
      );
      if (isKnown) continue;
      const loss = LOSSES[taint.kind];
      if (alike.length < MAX_TAINTS_OF_KIND) kept.push(taint);
      else if (loss && !kept.some(({ kind, name }) => kind === "lost" && name === loss)) kept.push(lost(loss));
    }
  return kept;
}

export function passedAt(value: Value, place: Place): Value {
  if (value.items ?? value.fields) return { ...value, via: [...(value.via ?? []).slice(0, MAX_TRACE), place] };
  if (value.taints.length === 0) return value;
  const extended = (taint: Taint): Taint =>
    taint.trace.length >= MAX_TRACE || taint.trace.at(-1) === place
      ? taint
      : { ...taint, trace: [...taint.trace, place] };
  return { ...value, taints: value.taints.map(extended) };
}

export const asCredential = (value: Value, ...kinds: TaintKind[]): Value => ({
  ...value,
  taints: value.taints.map((taint) => (kinds.includes(taint.kind) ? { ...taint, isCredential: true } : taint)),
});

/** One entry of a file of secrets is a secret, and no longer the whole file. */
export const picked = ({ taints }: Value): Value =>
  unknown(taints.map((taint) => (taint.kind === "secret-file" ? { ...taint, kind: "secret" } : taint)));

/** An address, or a path in the home folder. */
export const namesPlace = (text: string): boolean => /:\/\/|~/.test(text);

/** Texts that say something come first, so that a limit drops those that say least. */
function likeliest(texts: string[]): string[] {
  if (texts.length === 1) return texts;
  const rank = (text: string): number => (text === "" ? 3 : text === HOLE ? 2 : namesPlace(text) ? 0 : 1);
  return unique(texts).sort((a, b) => rank(a) - rank(b));
}

/** Whether the texts past the limit name a host, or a whole path in the home folder, that those within it do not. */
function dropsPlace(texts: string[]): boolean {
  if (texts.length <= MAX_TEXTS) return false;
  const places = texts.map((text) => /:\/\/[^/\s]+|~\/[^\s\uFFFC]+$/.exec(text.slice(0, 1000))?.[0]);
  return places.some((place) => place !== undefined && places.indexOf(place) >= MAX_TEXTS);
}

/** Any one of these. */
export function either(values: Value[]): Value {
  const [first = unknown()] = values;
  if (values.length < 2) return first;
  const texts = likeliest(values.flatMap((value) => value.texts));
  const isCut = dropsPlace(texts);
  const merged: Value = {
    texts: texts.slice(0, MAX_TEXTS),
    taints: taintsOf(isCut ? [...values, unknown([lost("texts")])] : values),
  };
  for (const { symbol, items, fields, closure, target } of values) {
    merged.symbol ??= symbol;
    merged.closure ??= closure;
    merged.target ??= target;
    if (items) merged.items = merged.items && merged.items !== items ? bounded([...merged.items, ...items]) : items;
    if (fields && merged.fields && merged.fields !== fields) {
      merged.fields = new Map(merged.fields);
      for (const [key, value] of fields) setField(merged, key, value, false);
    } else merged.fields ??= fields;
  }
  return merged;
}

export const bounded = (items: Value[], most = MAX_ITEMS): Value[] =>
  items.length > most ? [...items.slice(0, most - 1), either(items.slice(most - 1).map(flat))] : items;

export const listOf = (items: Value[]): Value => ({ ...unknown(), items: bounded(items) });

/** With `replaces` false, or under a key that is not known, the field may still hold what it held. */
export function setField(owner: Value, written: string, value: Value, replaces = true): void {
  owner.fields ??= new Map();
  const key = owner.fields.size < 3 * MAX_ITEMS || owner.fields.has(written) ? written : HOLE;
  const old = owner.fields.get(key);
  if (!old || (replaces && key !== HOLE)) owner.fields.set(key, value);
  else if (old !== value)
    owner.fields.set(key, old.fields && value.fields ? either([value, flat(old)]) : either([value, old]));
}

const NAMES_CREDENTIAL = /(?:bearer|basic|key|token|secret|password|auth\w{0,10}|appid)[\\"' ]{0,3}[:= ][\\"' ]{0,4}$/i;

/** The values written one after another. */
export function joined(given: Value[], separator = ""): Value {
  let [texts, isCut] = [[""], false];
  const losses: Value[] = [];
  const values = given.map((part, index) => {
    const value = flat(part);
    const [first = ""] = texts;
    const gap = index === 0 ? "" : separator;
    if (first.length >= MAX_TEXT || textOf(value).length > MAX_TEXT) losses[0] = lostEnding();
    if (first.length < MAX_TEXT) {
      const all = value.texts.flatMap((text) => texts.map((start) => start + gap + text.slice(0, MAX_TEXT)));
      isCut ||= value.texts.length > 1 && dropsPlace(all);
      texts = all.slice(0, MAX_TEXTS);
    }
    const before = value.taints.length > 0 ? textOf(given[index - 1]).slice(-30) + gap : "";
    return NAMES_CREDENTIAL.test(before) ? asCredential(value, "secret") : value;
  });
  if (isCut) losses.push(unknown([lost("texts")]));
  return { texts, taints: taintsOf(values.concat(losses)) };
}

/** A list or a record as text, much as JSON would write it, with the taints of all that it holds. */
export function flat(value: Value): Value {
  if (!value.items && !value.fields) return value;
  const [seen, leaves] = [new Set<unknown>(), [] as Value[]];
  const written = (inner: Value, key: string, depth: number): string => {
    leaves.push(isSecretName(key) ? asCredential(inner, "secret") : inner);
    const content = inner.items ?? inner.fields;
    if (!content) return JSON.stringify(textOf(inner).slice(0, 2000));
    if (seen.has(content)) return HOLE;
    if (leaves.length > MAX_FLATTENED || depth > 20) {
      leaves.push(unknown([lost("secrets")]));
      return HOLE;
    }
    seen.add(content);
    const items = inner.items?.map((item) => written(item, key, depth + 1));
    const fields = [...(inner.fields ?? [])].map(([name, field]) => `"${name}": ${written(field, name, depth + 1)}`);
    return items ? `[${[...items, ...fields].join(", ")}]` : `{${fields.join(", ")}}`;
  };
  const text = written(value, "", 0);
  const whole: Value = { texts: textOf(value) === HOLE ? [text] : value.texts, taints: taintsOf(leaves) };
  return (value.via ?? []).reduce(passedAt, whole);
}

/** A list's items, or else the value alone. */
export const itemsOf = (value: Value): Value[] => value.items ?? [value];

/** The values that a loop over this one gives. */
export function elementsOf(value: Value): Value[] {
  const rest: Value = { texts: value.texts, taints: value.taints };
  if (value.items?.length) return value.taints.length > 0 ? [...value.items, rest] : value.items;
  return value.fields?.size ? [...value.fields.keys()].map((key) => known(key, value.taints)) : [rest];
}
