import type { Site } from "../../core/sandbox/site.ts";
import type { Change } from "../../core/sandbox/world.ts";
import { InputError } from "../../core/util/errors.ts";
import { printable } from "../../core/util/terminal.ts";

export type Stores = Partial<Pick<Site, Change["store"]>>;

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
