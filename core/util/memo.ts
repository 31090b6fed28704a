export type Memo = <T>(key: string, compute: () => T) => T;

/** Remembers up to `capacity` results by key, dropping the oldest first. A key must always name one type. */
export function createMemo(capacity: number): Memo {
  const results = new Map<string, unknown>();
  // A new iterator would step over every deleted entry again.
  let oldest: Iterator<string> | undefined;
  return <T>(key: string, compute: () => T): T => {
    const known = results.get(key);
    if (known !== undefined) return known as T;
    const result = compute();
    results.set(key, result);
    if (results.size > capacity) {
      oldest ??= results.keys();
      results.delete(oldest.next().value);
    }
    return result;
  };
}

/** Caches an analysis by the content that it reads. */
export function byContent<T>(analyse: (text: string) => T, capacity = 8192): (text: string) => T {
  const memo = createMemo(capacity);
  return (text) => memo(text, () => analyse(text));
}

export function once<T>(compute: () => T): () => T {
  let result: { value: T } | undefined;
  return () => {
    result ??= { value: compute() };
    return result.value;
  };
}

/** Caches what is worked out from an object that never changes, for as long as that object lives. */
export function byObject<Owner extends object, T>(compute: (owner: Owner) => T): (owner: Owner) => T {
  const results = new WeakMap<Owner, T>();
  return (owner) => {
    const known = results.get(owner);
    if (known !== undefined) return known;
    const result = compute(owner);
    results.set(owner, result);
    return result;
  };
}
