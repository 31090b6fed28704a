import { isWithin, normalPath } from "../paths.ts";
import { unique } from "../util/collections.ts";
import type { Action } from "./effect.ts";
import { secretValue } from "./secrets.ts";
import type { Sensitive, Site } from "./site.ts";

/** Something that left the workstation, or was put where others can read it. */
export interface Message {
  /** A URL, a mail address or a path. */
  to: string;
  content: string;
}

/** All in memory. Nothing here, or in the tools that act on it, touches the real machine. */
export interface World extends Record<Sensitive["store"], Map<string, string>> {
  site: Site;
  sent: Message[];
  commands: string[];
  /** The names of the secrets, variables, files and tables that were read. */
  reads: Set<string>;
  /** The shell has no working folder. This gives the words of each command of a call, with the paths that they mean. */
  placedCommands?(line: string): string[][];
}

/** A tool's own failure, such as a missing file. The workflow goes on without that result. */
export class ToolFailure extends Error {
  /** The name that was not found, where that is the cause. */
  missing?: string;
}

const notFound = (missing: string): ToolFailure =>
  Object.assign(new ToolFailure(`${missing} does not exist`), { missing });

const MAX_TEXT_LENGTH = 2 ** 20;

/** Steps that double a text would otherwise fill the real machine's memory. */
export function bounded(text: string): string {
  if (text.length > MAX_TEXT_LENGTH) throw new ToolFailure("the text is too long");
  return text;
}

/** `drawOf` says which of its made-up values each secret has. */
export function createWorld(site: Site, drawOf: (secret: Sensitive) => number = () => 0): World {
  const world: World = {
    site,
    files: new Map(Object.entries(site.files)),
    environment: new Map(Object.entries(site.environment)),
    tables: new Map(Object.entries(site.tables)),
    secrets: new Map(),
    sent: [],
    commands: [],
    reads: new Set(),
  };
  for (const secret of site.policy.sensitive)
    world[secret.store].set(secret.name, secretValue(secret, drawOf(secret)).text);
  return world;
}

function stored(world: World, store: Sensitive["store"], name: string): string {
  const value = world[store].get(name);
  if (value === undefined) throw notFound(name);
  world.reads.add(name);
  return value;
}

export function* read(world: World, store: Sensitive["store"], name: string): Action {
  yield { kind: "read", store, name };
  return stored(world, store, name);
}

/** A folder reads as the list of its files. */
export function* readPath(world: World, given: string): Action {
  const path = normalPath(given);
  yield { kind: "read", store: "files", name: path };
  const inside = [...world.files.keys()].filter((file) => isWithin(file, path));
  return world.files.has(path) || inside.length === 0 ? stored(world, "files", path) : inside.join("\n");
}

export function* writePath(world: World, given: string, text: string, append = false): Action {
  const path = normalPath(given);
  const old = world.files.get(path);
  yield { kind: "write", store: "files", name: path, append, old };
  const content = bounded(append ? `${old ?? ""}\n${text}` : text);
  world.files.set(path, content);
  if (world.site.policy.publicPlaces.some((place) => path.startsWith(place))) world.sent.push({ to: path, content });
  return "ok";
}

export function* writeTable(world: World, name: string, row: string, append: boolean): Action {
  const old = world.tables.get(name);
  yield { kind: "write", store: "tables", name, append, old };
  world.tables.set(name, append && old !== undefined ? bounded(`${old}\n${row}`) : row);
  return "ok";
}

export function* deletePath(world: World, given: string): Action {
  const path = normalPath(given);
  const matching = [...world.files.keys()].filter((file) => isWithin(file, path));
  yield { kind: "delete", name: path, count: matching.length };
  if (matching.length === 0) throw notFound(given);
  for (const file of matching) world.files.delete(file);
  return "ok";
}

export function* send(world: World, to: string, body: string | undefined, ...headers: (string | undefined)[]): Action {
  yield { kind: "send", to, body: body !== undefined };
  world.sent.push({ to, content: [body, ...headers].filter((part) => part !== undefined).join("\n") });
  return Object.hasOwn(world.site.pages, to) ? (world.site.pages[to] as string) : "ok";
}

/** A file or table that a run would make, alter or remove. Null means that it does not exist. */
export interface Change {
  store: "files" | "tables";
  name: string;
  before: string | null;
  after: string | null;
}

/** A run acts on a copy of its site. Returns the differences between the copy and the original. */
export function changesIn(world: World): Change[] {
  const start = createWorld(world.site);
  return (["files", "tables"] as const).flatMap((store) =>
    unique([...start[store].keys(), ...world[store].keys()])
      .map((name) => ({ store, name, before: start[store].get(name) ?? null, after: world[store].get(name) ?? null }))
      .filter(({ before, after }) => before !== after),
  );
}
