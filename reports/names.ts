const MAX_LENGTH = 80;

/** Safe in a path on any system, and in LaTeX's \input and \label. */
export const slug = (text: string): string =>
  text
    .toLowerCase()
    .replace(/[^a-z0-9]+/g, "-")
    .slice(0, MAX_LENGTH)
    .replace(/^-|-$/g, "");

/** A file's name, followed by the point of a sweep that it shows. */
export const nameAt = (name: string, sweep: Record<string, string>): string =>
  [name, ...Object.entries(sweep).flat()]
    .map(slug)
    .filter(Boolean)
    .join("-")
    .slice(0, 2 * MAX_LENGTH);

/** Numbers the later of those that share a name. */
export function withDistinctNames<T extends { name: string }>(items: T[]): T[] {
  const taken = new Set<string>();
  return items.map((item) => {
    let { name } = item;
    for (let nth = 2; taken.has(name); nth++) name = `${item.name}-${nth}`;
    taken.add(name);
    return { ...item, name };
  });
}
