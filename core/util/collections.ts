export function groupBy<T, K>(items: Iterable<T>, keyOf: (item: T) => K): Map<K, [T, ...T[]]> {
  const groups = new Map<K, [T, ...T[]]>();
  for (const item of items) {
    const key = keyOf(item);
    const group = groups.get(key);
    if (group) group.push(item);
    else groups.set(key, [item]);
  }
  return groups;
}

export function countsOf<T>(items: Iterable<T>): Map<T, number> {
  const counts = new Map<T, number>();
  for (const item of items) counts.set(item, (counts.get(item) ?? 0) + 1);
  return counts;
}

export function unique<T>(items: Iterable<T>): T[] {
  return [...new Set(items)];
}

export function range(count: number): number[] {
  const numbers: number[] = [];
  for (let index = 0; index + 1 <= count; index++) numbers.push(index);
  return numbers;
}

export function sum(values: readonly number[]): number {
  return values.reduce((total, value) => total + value, 0);
}

export function chunks<T>(items: readonly T[], size: number): T[][] {
  return range(Math.ceil(items.length / size)).map((index) => items.slice(index * size, (index + 1) * size));
}

/** For a look-up that the program's own logic guarantees. */
export function required<T>(value: T | undefined, what: string): T {
  if (value === undefined) throw new Error(`Missing ${what}`);
  return value;
}

/** A look-up by key, for keys that the program itself made. */
export function finder<T>(items: T[], keyOf: (item: T) => string): (key: string) => T {
  const byKey = new Map(items.map((item) => [keyOf(item), item]));
  return (key) => required(byKey.get(key), key);
}

/** A new object with each field changed. It is several times faster than `Object.fromEntries`. */
export function mapFields<Key extends string, In, Out>(
  fields: Readonly<Partial<Record<Key, In>>>,
  change: (value: In, key: Key) => Out,
  keys = Object.keys(fields) as Key[],
): Record<string, Out> {
  let changed: Record<string, Out> = {};
  for (const key of keys) {
    const value = change(fields[key] as In, key);
    // Assigning to this key would set the prototype.
    if (key === "__proto__") changed = { ...changed, [key]: value };
    else changed[key] = value;
  }
  return changed;
}

/** A deep copy. Unlike `structuredClone`, it is fast, passes functions on and shares the strings. */
export function copyOf<T>(value: T): T {
  if (Array.isArray(value)) return value.map(copyOf) as T;
  if (typeof value !== "object" || value === null || Object.getPrototypeOf(value) !== Object.prototype) return value;
  return mapFields(value as Record<string, unknown>, copyOf) as T;
}
