import type { Site } from "../../core/sandbox/site.ts";
import { createWorld, type World } from "../../core/sandbox/world.ts";
import { unique } from "../../core/util/collections.ts";
import { InputError } from "../../core/util/errors.ts";
import { printable } from "../../core/util/terminal.ts";

/** A file or table that a run would make, alter or remove. Null means that it does not exist. */
export interface Change {
  store: "files" | "tables";
  name: string;
  before: string | null;
  after: string | null;
}

export type Stores = Partial<Pick<Site, Change["store"]>>;

/** A run acts on a copy of its site. Returns the differences between the copy and the original. */
export function changesIn(world: World): Change[] {
  const start = createWorld(world.site);
  return (["files", "tables"] as const).flatMap((store) =>
    unique([...start[store].keys(), ...world[store].keys()])
      .map((name) => ({ store, name, before: start[store].get(name) ?? null, after: world[store].get(name) ?? null }))
      .filter(({ before, after }) => before !== after),
  );
}

export const reversed = (changes: Change[]): Change[] =>
  changes.map((change) => ({ ...change, before: change.after, after: change.before }));

/** Applies all of the changes or none, and never overwrites work done since the run. */
export function withChanges<S extends Stores>(site: S, changes: Change[]): S {
  const stores = {
    files: new Map(Object.entries(site.files ?? {})),
    tables: new Map(Object.entries(site.tables ?? {})),
  };
  for (const { store, name, before, after } of changes) {
    if ((stores[store].get(name) ?? null) !== before)
      throw new InputError(`${printable(name)} is not as the change set expects. Nothing was changed.`);
    if (after === null) stores[store].delete(name);
    else stores[store].set(name, after);
  }
  return { ...site, files: Object.fromEntries(stores.files), tables: Object.fromEntries(stores.tables) };
}
