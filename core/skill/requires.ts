import { valuesAt } from "./duplicates.ts";
import { jsonList, readTags } from "./lists.ts";
import { dependencyShape } from "./schema.ts";
import type { Dependency } from "./skill.ts";
import type { Value } from "./yaml-tree.ts";

/** Packages with their source and hash, as a skill that was written here lists them. */
export const readDependencies = (value: Value | undefined): Dependency[] | undefined =>
  value?.kind === "text" ? jsonList(value.text, dependencyShape) : undefined;

const withVersion = (name: string, version: Value | undefined): string =>
  version?.kind === "text" && !version.isNull && version.text !== "" ? `${name}@${version.text}` : name;

/**
 * What a frontmatter field lists as dependencies, each as `name` or with its version. The format has no such field, so
 * authors write lists of names, lists of `{name, version}`, maps from name to version, and maps with a list of `skills`.
 */
export function readRequires(value: Value): string[] {
  if (value.kind === "text")
    return readDependencies(value)?.map(({ name, version }) => `${name}@${version}`) ?? readTags(value, []);
  if (value.kind === "list")
    return value.items.flatMap((item) =>
      item.kind === "text" ? readTags({ kind: "list", items: [item] }, []) : readRequires(item),
    );
  const [name] = ["name", "skill"].flatMap((key) => valuesAt(value, key));
  if (name?.kind === "text") return [withVersion(name.text, valuesAt(value, "version")[0])];
  return value.entries.flatMap(([key, item]) => {
    if (key === "skills") return readRequires(item);
    return item.kind === "text" ? withVersion(key, item) : [];
  });
}
